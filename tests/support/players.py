"""Players who see only what a child sees (`colours`, `text`, `icons`), and keep their own tally.

They know the rules from trials/rolls.csv and from this file, and import nothing from `rules`.
"""

import re
from collections import Counter
from fractions import Fraction

from desktop.driving.answers import number_keys
from trials.onlooker import (
    LETTERS,
    dice_on_keys,
    face,
    is_explaining,
    keeps,
    lit,
    pale_dice,
    settle,
    wait_until,
)

KEYS = "123456"
CARDS_TOP = 36
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
SHAPES = ("Circle", "Triangle", "Square", "Star", "Diamond", "Moon")
WORKING = re.compile(r"^[A-Z][a-z ]+ ([ROYGBP]*) +\+?(\d+)( each)?$", re.M)  # "Short arc ROY  +5"


def best_keep(roll):
    options = keeps(roll)
    return min(options, key=lambda kept: (-options[kept], len(kept) < len(roll), len(kept), kept))


def phrases(device):
    """The separate pieces of text on the screen, in reading order."""
    return re.split("\n|  ", device.text)


def parts_on_screen(device):
    [question] = re.findall(r"^([\d +]+) = \?$", device.text, re.M)
    return [int(part) for part in question.split("+")]


def kept_on_screen(device):
    letters = "".join(letters for letters, *_ in WORKING.findall(device.text))
    return tuple(sorted(map(LETTERS.index, letters)))


def play(device, *keys):
    """Presses each key in turn, and sits through whatever follows."""
    for key in keys:
        device.press(key)
        settle(device)


def cut_the_power(device):
    """And sits through whatever follows."""
    device.power()
    settle(device)


def off_and_on(device):
    device.power()
    device.wait(200)


def written(points):
    """A Fraction as the scoresheet has it: 999,999½."""
    return (f"{int(points):,}" if points >= 1 or not points else "") + "½" * (points % 1 > 0)


def cards(device):
    """The answers to pick from, by key, from left to right."""
    marks = sorted((mark.x, mark.caption) for mark in device.texts if mark.y >= CARDS_TOP)
    return {"456"[x // 43]: Fraction(label.replace("½", ".5")) for x, label in marks}


def miss(device, right):
    device.wait(600)  # long enough to be heard
    play(device, next(key for key, worth in cards(device).items() if worth != right))


def give(device, number):
    """By picking its card or, from all noughts, by entering its whole part."""
    if lit(device, "3"):
        device.press(*number_keys(int(number)))
    else:
        [key] = [key for key, worth in cards(device).items() if worth == number]
        assert lit(device, key)
        device.press(key)


def answer(device, number):
    give(device, number)
    settle(device)


class RainbowPlayers:
    """Everyone at a game of Roll a Rainbow, from its roll-off on. Fails if the device disagrees.

    With `chance` they set aside any legal keep. Without, they use only Roll and Bank.
    """

    def __init__(
        self,
        device,
        players=2,
        target=50,
        times=1,
        final_round=False,
        names=(),
        seats=(),
        chance=None,
    ):
        self.device, self.target, self.times, self.chance = device, target, times, chance
        self.final_round = final_round
        self.names = [*names, *SHAPES[len(names) :]][:players]
        self.roles = [*seats, *["device"] * players]
        self.scores = [0] * players
        self.reached = [0] * players  # the turn on which each score was reached
        self.seat = self.turns = 0
        self.closer = None
        self.seen = Counter()

    def whole_game(self):
        self.roll_off()
        while not self.over:
            self.turn()
        return self.check_winner()

    @property
    def over(self):
        return self.closer is not None and (not self.final_round or self.seat == self.closer)

    def roll_off(self):
        device, leaders = self.device, list(range(len(self.scores)))
        settle(device)
        while len(leaders) > 1:
            points = {}
            for seat in leaders:
                assert "Who starts?" in device.text and SHAPES[seat].lower() in device.icons
                points[seat] = max(keeps(self._roll(6)).values(), default=0)
                assert str(points[seat] * self.times) in phrases(device)
            leaders = [seat for seat in leaders if points[seat] == max(points.values())]
            self.seen["roll-off"] += 1
        self.seat = leaders[0]
        assert len(self.scores) == 1 or f"{self.names[self.seat]} starts!" in device.text

    def turn(self, enough=12):
        device, stake, roll = self.device, 0, self._roll(6)
        while keeps(roll):
            kept = self._choose(roll)
            points = keeps(roll)[kept]
            self._add_up(stake, points)
            self._check_working(kept, stake + points)
            wins = self._banking_wins(stake + points)
            assert ("Bank wins!" in device.text) == wins
            if wins or stake + points >= enough and len(kept) < len(roll):
                play(device, "bank")
                self._add_to_score(stake + points)
                return self._end_turn(stake + points)
            play(device, "roll")
            self.seen["fresh hand"] += len(kept) == len(roll)
            stake, roll = stake + points, self._read(len(roll) - len(kept) or 6)
        assert "Thunderstorm!" in device.text and not lit(device, "bank")
        assert not stake or f"loses {stake * self.times}" in device.text
        self.seen["thunderstorm"] += 1
        play(device, "roll")
        return self._end_turn(0)

    def check_winner(self):
        device, scores = self.device, self.scores
        winner = min(range(len(scores)), key=lambda seat: (-scores[seat], self.reached[seat]))
        news = f"{self.names[winner]} wins!" if scores[1:] else f"Done in {self.turns} turn"
        assert news in device.text and str(scores[winner] * self.times) in phrases(device)
        assert {"trophy", SHAPES[winner].lower()} <= set(device.icons)
        return winner

    def _roll(self, count):
        play(self.device, "roll")
        return self._read(count)

    def _read(self, count):
        roll = tuple(dice_on_keys(self.device).values())
        marks = [icon for icon in self.device.icons if icon.endswith(("_letter", "_shape"))]
        assert len(roll) == count
        assert [mark.partition("_")[0] for mark in marks] == [COLOURS[face] for face in roll]
        return roll

    def _choose(self, roll):
        best = best_keep(roll)
        if not self.chance:
            return best
        kept = self.chance.choice(list(keeps(roll)))
        self.device.press(*sorted(self._keys_of(best) ^ self._keys_of(kept)))
        self.seen["own choice"] += kept != best
        return kept

    def _keys_of(self, kept):
        free, keys = dice_on_keys(self.device), set()
        for wanted in kept:
            keys.add(next(key for key in free if free[key] == wanted and key not in keys))
        return keys

    def _check_working(self, kept, total):
        shown = phrases(self.device)
        pale = [dice_on_keys(self.device)[key] for key in pale_dice(self.device)]
        assert tuple(sorted(pale)) == kept
        if self.times < 100:  # the letters give way to long numbers
            assert kept_on_screen(self.device) == kept, self.device.text
        worths = [int(worth) for _, worth, _ in WORKING.findall(self.device.text)]
        assert sum(worths) == keeps(kept)[kept] * self.times
        assert str(total * self.times) in shown

    def _banking_wins(self, points):
        score, players = self.scores[self.seat] + points, len(self.scores)
        if self.final_round and players > 1:
            return (self.seat + 1) % players == self.closer and score > max(self.scores)
        return score >= self.target

    def _add_up(self, stake, points):
        """A child's own total comes before the choice, unless there is nothing to add."""
        device, adds = self.device, self.roles[self.seat] != "device"
        assert ("?" in phrases(device)) != lit(device, "bank")
        if lit(device, "bank"):
            assert not adds or not stake and len(WORKING.findall(device.text)) == 1
            return
        play(device, "roll")
        assert adds and sum(parts_on_screen(device)) == (stake + points) * self.times
        self._answer(stake + points)

    def _add_to_score(self, banked):
        score = self.scores[self.seat]
        if score and self.roles[self.seat] != "device":
            assert parts_on_screen(self.device) == [score * self.times, banked * self.times]
            self._answer(score + banked)

    def _answer(self, total):
        assert lit(self.device, "3") == (self.roles[self.seat] == "digits")
        answer(self.device, total * self.times)
        self.seen["sum"] += 1

    def _end_turn(self, points):
        device, seat = self.device, self.seat
        self.turns += 1
        self.scores[seat] += points
        self.reached[seat] = self.turns if points else self.reached[seat]
        self.seat = (seat + 1) % len(self.scores)
        if self.closer is None and self.scores[seat] >= self.target:
            self.closer = seat
            if not self.over:
                assert "Final round!" in device.text
                play(device, "roll")
        if not self.over:
            row_ends = iter(line.split()[-1] for line in device.text.splitlines())
            assert all(str(score * self.times) in row_ends for score in self.scores), device.text
            assert SHAPES[self.seat].lower() in device.icons


class DicePlayers:
    """Both players at a game of Rainbow Dice. For You add, the faces must be numerals."""

    def __init__(self, device, target=10, tie="half", names=(), seats=(), scores=(0, 0)):
        self.device, self.target = device, target
        self.tie = Fraction(1, 2) if tie == "half" else Fraction(1)
        self.names = [*names, *SHAPES[len(names) :]][:2]
        self.roles = [*seats, "device", "device"]
        self.scores = [Fraction(score) for score in scores]  # red's, then green's
        self.red_seat = 0
        self.seen = Counter()

    def whole_game(self):
        while not self.over:
            self.round()
        return self.check_winner()

    @property
    def over(self):
        return max(self.scores) >= self.target and self.scores[0] != self.scores[1]

    def colour_throw(self):
        settle(self.device)
        while "takes red" not in self.device.text:
            play(self.device, "roll")
            self.seen["tied throw"] += "throws again" in self.device.text
        left, right = self._values()
        assert left != right
        self.red_seat = int(right > left)
        assert f"{self.names[self.red_seat]}\ntakes red" in self.device.text
        assert face(self.device.colours["13"[self.red_seat]]) == COLOURS.index("red")

    def round(self):
        device = self.device
        settle(device)
        device.press("roll")
        assert not set("<=>") & set(phrases(device)), "a Value was shown with the dice in the air"
        wait_until(device, lambda: lit(device, "roll") or set("<=>") & set(phrases(device)))
        if is_explaining(device):
            settle(device)
        children = [side for side in (0, 1) if self._role(side) in ("child", "digits")]
        values = self._add_the_dice() if children else self._values()
        lead = values[0] - values[1]
        gains = [Fraction(lead > 0), Fraction(lead < 0)] if lead else [self.tie] * 2
        before, self.scores = self.scores, [a + b for a, b in zip(self.scores, gains, strict=True)]
        self.seen["tie" if not lead else "win"] += 1
        if children:
            play(device, "roll")
            for side in children:
                assert lit(device, "3") == (self._role(side) == "digits")
                answer(device, values[side])
            for side in (side for side in children if gains[side]):
                assert f"{written(before[side])} + {written(gains[side])} = ?" in device.text
                answer(device, self.scores[side])
                self.seen["sum"] += 1
        if not (children and self.over):  # by then the Winner is on show
            self._check_round(values)
        settle(device)

    def check_winner(self):
        side = int(self.scores[1] > self.scores[0])
        shown = phrases(self.device)
        assert "Winner" in shown and self.names[side ^ self.red_seat] in shown
        assert set(dice_on_keys(self.device).values()) == {COLOURS.index(("red", "green")[side])}
        self._check_scores()
        return side ^ self.red_seat

    def _role(self, side):
        return self.roles[side ^ self.red_seat]

    def _values(self):
        return [int(each) for each in phrases(self.device)[:2]]

    def _add_the_dice(self):
        shown = phrases(self.device)
        assert shown[:2] == ["?", "?"]
        dice = [int(each) for each in shown[2:6]]  # across, then down
        return [dice[0] + dice[2], dice[1] + dice[3]]

    def _check_round(self, values):
        device, lead = self.device, values[0] - values[1]
        assert self._values() == values and all(2 <= value <= 12 for value in values)
        assert (">" if lead > 0 else "<" if lead else "=") in phrases(device)
        assert ("Tie" in device.text) == (not lead)
        on_keys = {key: COLOURS[each] for key, each in dice_on_keys(device).items()}
        assert on_keys == {"1": "red", "4": "red", "3": "green", "6": "green"}
        self._check_scores()

    def _check_scores(self):
        both = "  ".join(written(score) for score in self.scores)
        assert both in self.device.text.splitlines()[-2:], (both, self.device.text)
