"""Prints what rules/ does with fixed input. CI compares CPython's output with MicroPython's.

The arguments are the files of rules/. It fails if one of them is not used here.
"""

import sys

from fingerprint import fingerprint

from rules import (
    IllegalMove,
    dice,
    lessons,
    opponent,
    rainbow_dice,
    roll_a_rainbow,
    scoring,
    strategy,
    sums,
)
from rules.check_up import Check
from rules.path import Place

LESSONS = "build_number count make_ten mix_colours number_race quick_look tally which_is_more"
LESSONS += " add stories take_away trade multiply divide number_line"


def seeded(state):
    """Works like os.urandom, alike on both."""

    def random_bytes(size):
        nonlocal state
        made = bytearray(size)
        for index in range(size):
            state = state * 48271 % 2147483647
            made[index] = state >> 8 & 255
        return bytes(made)

    return random_bytes


def sorted_rolls(size, lowest=0):
    if not size:
        return [()]
    return [(die,) + rest for die in range(lowest, 6) for rest in sorted_rolls(size - 1, die)]


def trace_scoring():
    for size in range(7):
        for roll in sorted_rolls(size):
            best = scoring.best_keep(roll)
            keeps = sorted(scoring.keeps(roll).items())
            print(roll, scoring.score(roll), keeps, best, scoring.working(best))


def trace_roll_a_rainbow():
    source = seeded(4)
    for number in range(24):
        game = roll_a_rainbow.Game(1 + number % 6, 50, 10 ** (number % 3), number >= 12, ["easy"])
        while game.winner is None:
            kept = game.best_keep() if game.phase == roll_a_rainbow.CHOOSING else ()
            try:
                if game.phase == roll_a_rainbow.THUNDERSTORM:
                    game.pass_turn()
                elif dice.below(2, source):
                    game.bank(kept)
                else:
                    game.roll(source, kept)
            except IllegalMove as refusal:
                print(refusal)
            print(kept, game.turns_left, game.banking_wins(5), game.banked(1, 0), game.pack().hex())
            game = roll_a_rainbow.unpack(game.pack())


def trace_rainbow_dice():
    source = seeded(5)
    for number, length in enumerate(rainbow_dice.LENGTHS + (1, 2, 3)):
        choice = rainbow_dice.COLOUR_CHOICES[number % 3]
        game = rainbow_dice.Game(length, 1 + number % 2, "spots", choice, ["Zoë", "Bo"], "dishes")
        while game.winner is None:
            if game.phase == rainbow_dice.THROWN:
                game.award()
            elif game.rounds == 30:
                red, green = game.scores
                game.skip(*rainbow_dice.fast_forward(red, green, game.target, game.tie, source))
            else:
                game.throw(source)
            print(rainbow_dice.show_points(game.scores[0]), game.sheet(), game.pack().hex())
            game = rainbow_dice.unpack(game.pack())


def trace_strategy():
    source = seeded(1)
    for _ in range(60):
        roll = dice.roll(1 + dice.below(6, source), source)
        position = [1 + dice.below(limit, source) for limit in (40, 100, 100)]
        print(roll, position, strategy.weigh(roll, *position), strategy.advise(roll, *position))
    print(fingerprint())


def trace_opponent():
    source = seeded(2)
    for level in opponent.LEVELS:
        player = opponent.Opponent(level, source)
        for players in range(1, 7):
            for final_round, turns_left in ((False, None), (True, None), (True, players - 2)):
                scores = [dice.below(50, source) for _ in range(players)]
                if turns_left is not None:
                    if players == 1:
                        continue
                    scores[-1] += 50
                roll, turn = dice.roll(6, source), dice.below(30, source)
                slices = list(player.think(roll, turn, 0, scores, 50, final_round, turns_left))
                print(level, scores, roll, turn, len(slices), player.choice)


def trace_fast_forward():
    source = seeded(3)
    for target in (1, 20, 200, 1_400_000, 2_000_000):
        for tie in (1, 2):
            print(rainbow_dice.fast_forward(0, 0, target, tie, source))


def trace_sums():
    source = seeded(6)
    for right in range(1, 60):
        print(sums.choices(right * 10, 10, source), sums.jumps(right))


def trace_snail_and_mat():
    race = __import__("rules.lessons.number_race", None, None, ["LEVELS"])
    print(race.snail_throws(2, lessons.chance_from(7)))
    mat = __import__("rules.lessons.trade", None, None, ["LEVELS"]).Mat(302, -157)
    while not mat.finished:
        mat.trade() if mat.due else mat.move(mat.next_column)
        print(mat.blocks, mat.to_move)


def trace_path():
    source, place = seeded(7), Place()
    for _ in range(300):
        place = Place(*place.after(10 - dice.below(1 + dice.below(7, source), source)).pack())
        print(place.next_step, list(place.pack()))


def trace_check_up():
    source = seeded(8)
    for own in range(0, 63, 9):
        check = Check()
        while check.step is not None:
            check.answer(check.step < own or not dice.below(3, source))
        print(check.asked, check.result)


def trace_lessons():
    for name in LESSONS.split():
        lesson = __import__("rules.lessons." + name, None, None, ["LEVELS"])
        for level in range(1, len(lesson.LEVELS) + 1):
            progress = lessons.Progress(0xABCDEF - level)
            for question in lesson.questions(level, lessons.chance_from(progress.seed)):
                if progress.done % 3 == 0:
                    progress.mark(question, -1)
                print(progress.cards(question, 0, 999, (7,)))
                marks = [progress.mark(question, each) for each in question.answers]
                print(name, question.given, question.answers, marks, list(progress.pack()))
                progress = lessons.unpack(progress.pack())


for name, trace in sorted(globals().items(), key=lambda item: item[0]):
    if name.startswith("trace_"):
        trace()

for path in sys.argv[1:]:
    if path[:-3].replace("/__init__", "").replace("/", ".") not in sys.modules:
        raise SystemExit(path + " needs a trace in tests/support/rules_trace.py")
