"""You add: each child works out their own Value, and their new score if it grows."""

from rainbow.activities.rainbow_dice import views
from rainbow.answers import Answer, Pick
from rainbow.controls import ROLL
from rainbow.digits import Digits
from rainbow.font import MEDIUM
from rainbow.games import SHAPES, you_add
from rainbow.screen import Screen
from rainbow.sound import Say
from rules import seats, sums
from rules.rainbow_dice import FULL, GREEN, POINT, RED, show_points
from rules.type_names import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from rainbow.activities.rainbow_dice.table import DiceTable


def ask(table: "DiceTable", then: "Callable[[], None]") -> None:
    game = table.game
    children = [colour for colour in (RED, GREEN) if seats.adds(game.roles[game.seat(colour)])]
    questions: list[you_add.Sum] = [Value(table, colour) for colour in children]
    questions += [Score(table, colour) for colour in children if game.gain(colour)]
    you_add.ask(table, ROLL, questions, then)


class Value(you_add.Sum):
    def __init__(self, table: "DiceTable", colour: int) -> None:
        self.game = game = table.game
        self.pair = game.dice[2 * colour : 2 * colour + 2]
        super().__init__(table, game.seat(colour), colour, "", [max(self.pair), min(self.pair)])

    def say_question(self, say: Say) -> None:
        say("What is {a} plus {b}?", a=self.pair[0], b=self.pair[1])

    def draw_question(self, screen: Screen) -> None:
        screen.picture(SHAPES[self.seat] + "_small", 4, 4)
        views.draw_die(screen, self.game, self.pair[0], 26, 20)
        screen.text("+", 45, 13, font=MEDIUM)
        views.draw_die(screen, self.game, self.pair[1], 70, 20)
        screen.number("= ?", 109, 8, 38)


class Score(you_add.Sum):
    """In half points. A child who enters digits is given the half, and enters the whole points."""

    def __init__(self, table: "DiceTable", colour: int) -> None:
        game = table.game
        parts = [game.scores[colour], game.gain(colour)]
        super().__init__(table, game.seat(colour), 2 + colour, "bank_small", parts)
        self.jumps, self.steps = parts[1:], 1

    def written(self, number: int) -> str:
        return views.points(number)

    def say_question(self, say: Say) -> None:
        """The voice has no halves."""
        score, gain = self.parts
        if score % POINT or gain % POINT:
            say("Add up your score.")
        else:
            say("What is {a} plus {b}?", a=score // POINT, b=gain // POINT)

    def say_working(self, say: Say, step: int) -> None:
        if not sum(self.parts) % POINT:
            say("{n}", n=sum(self.parts) // POINT)

    def way_to_answer(self, role: str) -> "tuple[int, Answer]":
        score, gain = self.parts
        whole, half = divmod(score + gain, POINT)
        enters = role == seats.CHILD_ENTERS and whole  # a lone half has no digits
        if enters or whole > FULL - 11:  # and a million and a half fits on no card
            return whole, Digits(len(str(whole)), "½" * half)
        if half or gain < POINT:
            cards = sums.choices(score + gain, gain, self.tries.random_bytes)
            return score + gain, Pick(cards, [show_points(card).replace(",", "") for card in cards])
        return whole, Pick(sums.choices(whole, 1, self.tries.random_bytes))
