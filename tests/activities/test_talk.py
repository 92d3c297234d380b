"""What the lessons, the station and the games say, against what their screens show."""

import re

import pytest

from desktop.cli import main
from desktop.driving.visitor import Visitor
from rules import rainbow_dice
from tests.support.listening import hear_out, numbers_in, quick_voice, tap
from tests.support.players import COLOURS, parts_on_screen, play
from tests.support.pupil import EVERY_LEVEL, Pupil
from tests.support.saved_games import resumed, rolled
from tests.support.voices import stand_in
from trials.onlooker import wait_until

# How the child is asked. Each # is a number, and each @ a colour.
QUESTIONS = {
    "count": ["How many?", "Can you make #?"] + ["How many?"] * 2 + ["Can you make #?"],
    "quick_look": ["How many did you see?"] * 4,
    "make_ten": ["# and how many more make #?"] * 4,
    "which_is_more": ["Which is more?", "Which is more, or are they the same?"]
    + ["#, #. Which is more, or are they the same?"] * 2,
    "number_race": ["What is # plus #?"] * 4,
    "build_number": ["Can you make #?"] * 3 + ["What number is this?"],
    "mix_colours": [
        "@ plus @. What colour do we get?",
        "@. Primary, or secondary?",
        "@ plus which colour makes @?",
    ],
    "tally": ["Which colour has the most?", "How many are @?", "@. How many more to catch up?"],
    "add": ["How many altogether?"] + ["What is # plus #?"] * 4,
    "take_away": ["How many are left?"]
    + ["What is # take away #?"] * 3
    + ["# and how many more make #?"],
    "stories": ["How many (altogether|are left)?"] * 2
    + ["How many are hiding?", "How many (came|flew away)?"]
    + ["How many more ducks than frogs?", "How many did we start with?"],
    "trade": ["What is # (plus|take away) #?"] * 6,
    "multiply": ["How many altogether?", "What is double #?", "What number is missing?"]
    + ["What is # times #?"] * 3,
    "divide": ["How many are on each plate?", "What is half of #?", "What is # divided by #?"]
    + ["What number is missing?", "What is # divided by #?"],
    "number_line": ["What number is the frog on?"] * 3
    + ["What is # (plus|take away) #?", "What number is the frog on?"]
    + ["What is # (plus|take away) #?"],
}


@pytest.fixture
def speaker(power_on):
    def make(board="pico", seed=1, files=None, **settings):
        return power_on(board, seed, files=files or quick_voice(), **{"speech": True} | settings)

    return make


@pytest.fixture
def asked(speaker):
    """A pupil who has just been asked the first question."""

    def make(name, level, *args, **settings):
        pupil = Pupil(speaker(*args, lock=name, level=level, **settings), name, level)
        pupil.lead_in()
        return pupil

    return make


def sentences(heard):
    return [each.sentence for each in heard]


def fits(pattern, sentence):
    pattern = re.sub(r"[.?]", r"\\\g<0>", pattern).replace("#", r"\d+")
    return re.fullmatch(pattern.replace("@", f"({'|'.join(COLOURS)})"), sentence)


def spots_on_the_die(device):
    """Number race's, beside the sum. Each place for a spot is looked at."""
    return int(device.pixels[6:17:5, 73:84:5].sum())


def is_true(sentence):
    for words, sign in (("plus", "+"), ("take away", "-"), ("makes", "==")):
        sentence = sentence.replace(words, sign)
    for words, sign in (("more than", ">"), ("less than", "<"), ("the same as", "==")):
        sentence = sentence.replace("is " + words, sign)
    return not re.fullmatch(r"[\d +-]+(==|<|>) \d+\.", sentence) or eval(sentence[:-1])


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_the_numbers_spoken_are_those_on_the_screen(speaker, name, level):
    device = speaker(lock=name, level=level, motion="reduced")
    for opening in hear_out(device, 300):
        assert set(opening.numbers) <= {*opening.numerals, *opening.counts}
    pupil = Pupil(device, name, level)
    pupil.lead_in()
    sentence = device.said[-1]
    assert fits(QUESTIONS[name][level - 1], sentence), sentence

    if "#" in QUESTIONS[name][level - 1]:  # each numeral is used once, so none can be the answer
        (question,) = tap(device, "roll")
        assert question.sentence == sentence and pupil.progress.misses == 0
        shown = list(question.numerals)
        if name == "number_race":
            shown += [spots_on_the_die(device)]
        elif (name, level) == ("add", 2):
            shown += question.counts
        for number in question.numbers:
            assert number in shown, question
            shown.remove(number)

    pupil.give(pupil.wrong())
    hear_out(device, 250)
    assert device.said[-1] == "Let's look together."
    working = []
    while device.app.scene.is_animating():
        working += tap(device, "roll") + hear_out(device, 230)
    assert working
    for step in working:
        assert is_true(step.sentence), step
        assert set(step.numbers) <= {*step.numerals, *step.counts}, step


@pytest.mark.parametrize(("name", "level"), [("count", 1), ("count", 3), ("add", 1), ("add", 2)])
def test_it_counts_along_to_the_last_press(speaker, name, level):
    pupil = Pupil(device := speaker(lock=name, level=level), name, level)
    first = pupil.question.given[0] + 1 if level == 2 else 1
    for number in range(first, pupil.right + 1):
        assert sentences(tap(device, "roll")) == [str(number)]
    assert fits(QUESTIONS[name][level - 1], *sentences(hear_out(device, 1500)))


def test_it_counts_what_is_put_out_and_taken_back(asked):
    device = asked("count", 2).device
    assert [sentences(tap(device, key)) for key in "2542"] == [["1"], ["2"], ["3"], ["2"]]


def test_taking_away_counts_what_goes_and_never_what_is_left(asked):
    pupil = asked("take_away", 3)
    whole, part, _ = pupil.question.given
    counted = [str(number + 1) for number in range(part)]
    question = f"What is {whole} take away {part}?"
    assert pupil.device.said == [f"Take away {part}.", *counted, question]


@pytest.mark.parametrize(("name", "level"), [("quick_look", 2), ("tally", 3), ("build_number", 4)])
def test_a_number_that_is_there_to_be_seen_is_never_said(asked, name, level):
    device = asked(name, level).device
    device.press("2", "bank")
    hear_out(device, 300)
    assert device.said and not re.search(r"\d", "".join(device.said))


@pytest.mark.parametrize("level", range(2, 7))
def test_a_story_is_told_without_its_missing_number(speaker, level):
    pupil = Pupil(device := speaker(lock="stories", level=level), "stories", level)
    opening = numbers_in(device.said[0])
    told = tap(device, "roll") + hear_out(device, 4300)
    *parts, missing = pupil.question.given
    spoken = numbers_in(" ".join(sentences(told)).replace("One", "1"))
    assert opening + spoken == [abs(part) for at, part in enumerate(parts) if at != missing]
    assert all(set(each.numbers) <= set(each.numerals) for each in told)


def test_trade_says_when_to_trade_and_what_for(asked):
    said = asked("trade", 2).device.said
    at = said.index("10")
    assert said[at - 1 : at + 3] == ["9", "10", "Press Bank to trade.", "Ten ones make a ten."]


def test_breaking_up_a_ten_has_words_of_its_own(asked):
    said = asked("trade", 3).device.said
    assert "Break a ten into ten ones." in said and "Ten ones make a ten." not in said


def test_a_sum_that_begins_with_a_trade_then_says_what_to_take(speaker):
    device = speaker(seed=6, lock="trade", level=3)
    hear_out(device, 600)
    assert device.said == ["Press Bank to trade."]
    device.press("bank")
    hear_out(device, 1500)
    assert device.said[-1] == f"Take away {-device.app.scene.given[1]}."


def test_ducks_that_land_are_counted_on_from_those_on_the_water(speaker):
    pupil = Pupil(device := speaker(seed=5, lock="stories", level=1), "stories", 1)
    start, change, result, _ = pupil.question.given
    pupil.lead_in()
    counted = [str(number) for number in range(start + 1, result + 1)]
    assert device.said == [f"Add {change}.", *counted, "How many altogether?"]


@pytest.mark.parametrize(("board", "key"), [("macropad", "help"), ("pico", "roll")])
@pytest.mark.parametrize(("name", "level"), [("make_ten", 2), ("make_ten", 4), ("count", 2)])
def test_a_key_repeats_the_question_and_answers_nothing(asked, board, key, name, level):
    pupil = asked(name, level, board)
    device, before = pupil.device, pupil.device.pixels
    device.wait(2000)
    for _ in range(3):
        tap(device, key)
    assert device.said == device.said[:1] * 4
    assert (device.pixels == before).all() and pupil.progress.done == pupil.progress.misses == 0


def test_help_keeps_what_was_entered_and_roll_steps_through_digits_quietly(asked):
    device = asked("make_ten", 4, "macropad").device
    tap(device, "bank")
    before = device.pixels
    assert sentences(tap(device, "help")) == device.said[:1] and (device.pixels == before).all()
    assert tap(device, "roll") == [] and device.app.scene.answer.cursor == 1


def test_help_repeats_what_there_is_to_do(speaker):
    device = speaker("macropad", lock="count", level=1)
    hear_out(device, 300)
    assert sentences(tap(device, "help")) == ["Press and count."] == device.said[:1]


def test_a_question_comes_again_after_waking_a_power_cut_or_a_hasty_press(asked):
    device = asked("make_ten", 1, idle_minutes=1).device
    device.stall(61_000)
    device.wait(100)
    assert not device.pixels.any()
    assert len(tap(device, "5")) == 1
    device.power()
    hear_out(device, 200)
    assert len(device.said) == 3
    tap(device, "5")
    hear_out(device, 700)
    assert device.said == device.said[:1] * 4 and device.app.scene.misses == 0


def test_the_working_waits_for_the_words_but_a_press_moves_it_on(asked):
    pupil = asked("make_ten", 4, "pico", 1, stand_in(millis=1500))
    device = pupil.device
    pupil.give(pupil.wrong())
    device.wait(1400)
    assert device.app.scene.step == 0 and device.clip
    device.wait(600)
    assert device.app.scene.step == 1
    device.wait(900)
    device.press("roll")
    assert device.app.scene.step == 2


@pytest.mark.parametrize("silent", [{"sound": False}, {"speech": False}])
def test_in_silence_the_working_keeps_its_own_pace(asked, silent):
    pupil = asked("make_ten", 4, "pico", 1, stand_in(millis=1500), **silent)
    pupil.give(pupil.wrong())
    pupil.device.wait(700)
    assert pupil.device.app.scene.step == 1 and pupil.device.said == []


def test_show_prints_the_question_in_the_shipped_voice(capsys, tmp_path):
    (tmp_path / "settings.toml").write_text('RAINBOW_LOCK = "make_ten"')
    (script := tmp_path / "script.txt").write_text("wait 1500 show")
    assert main(["play", f"--drive={tmp_path}", f"--script={script}"]) == 0
    assert re.search(r"said: \d and how many more make 5\?", capsys.readouterr().out)


def test_the_station_calls_the_next_child_and_cheers_the_end_of_a_set():
    settings = {"children": 2, "lock": "make_ten", "speech": True, "motion": "reduced"}
    with Visitor(files=quick_voice(), **settings) as visitor:
        device = visitor.device
        visitor.do("wait 300 2 wait 900")
        assert device.said == ["Who is next?", "Press Roll."]
        visitor.do("roll" + " asked right still" * 10 + " wait 2500")
        assert device.said[-1] == "Your rainbow is growing!"
        visitor.do("roll wait 600")
        assert device.said[-1] == "Who is next?"


def test_roll_a_rainbow_calls_the_bank_and_the_winner(speaker):
    game = rolled("PPPPYY", stake=7, score=45, roles=["device"], times=10)
    device = resumed(speaker, game)
    device.press("bank")
    hear_out(device, 2000)
    assert device.said == ["170. Bank to win!", "170 in the bank!", "circle is the winner!"]


@pytest.mark.parametrize(
    ("seed", "call", "picture"), [(58, "Thunderstorm!", "storm"), (41, "A rainbow!", "rainbow")]
)
def test_roll_a_rainbow_calls_a_roll_once_it_has_settled(speaker, seed, call, picture):
    device = resumed(speaker, rolled("RRRRRR"), seed=seed)
    device.said.clear()
    device.press("roll")
    device.wait(300)
    assert device.said == []
    wait_until(device, lambda: device.said)
    assert device.said == [call] and picture in device.icons


def test_you_add_asks_the_sum_on_the_screen_and_keeps_its_answer(speaker):
    device = resumed(speaker, rolled("OOOGGG", 12, roles=["child"]))
    play(device, "roll")
    hear_out(device, 600)
    assert parts_on_screen(device) == [12, 5, 5]
    tap(device, "roll")
    assert device.said == ["Add up your score."] + ["What is 12 plus 5 plus 5?"] * 2


def test_rainbow_dice_calls_each_point_and_the_winner(speaker):
    game = rainbow_dice.Game()
    game.skip(game.target - 4, game.target - 4, game.target - 4)
    device = resumed(speaker, game)
    while game.winner is None:
        play(device, "roll")
        hear_out(device)
        game = device.app.scene.game
        lead = game.value(0) - game.value(1)
        call = f"A point for {'red' if lead > 0 else 'green'}!" if lead else "It's a tie!"
        assert game.winner is not None or device.said[-1] == call
    shape = device.said[-1].removesuffix(" is the winner!")
    assert shape in ("circle", "triangle") and shape in device.icons and len(device.said) > 1


def test_free_dice_says_the_total_that_it_shows(speaker):
    device = speaker(lock="free_dice", level=2)
    play(device, "roll")
    for key in "25":
        (total,) = tap(device, key)
        assert total.numbers == total.numerals[:1]
