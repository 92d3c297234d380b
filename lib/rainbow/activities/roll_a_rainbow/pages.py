"""The rules in pictures, and the scoresheet."""

from rainbow import dice
from rainbow.activities.roll_a_rainbow import combinations
from rainbow.app import App
from rainbow.font import MEDIUM, SMALL
from rainbow.games import names_in_play, player_name, small_mark
from rainbow.games.pages import Pages
from rainbow.lights import Lights
from rainbow.screen import CENTRE, LINE, RIGHT, Screen
from rainbow.words import translate, translate_in
from rules.dice import LETTERS, RED
from rules.roll_a_rainbow import SHEET_TURNS, Game
from rules.scoring import TABLE

# Messages in context "score"
ALIKE = ("Three alike", "Four alike", "Five alike")
# Messages in context "score"
NEIGHBOURS = ("Three neighbours", "Four neighbours", "Five neighbours")
_TOTALS = 100  # the line before the scoresheet's last column


class HowToPlay(Pages):
    """The whole game in one picture, then a page for each way to score, shown on the keys too."""

    pages = 1 + len(TABLE)

    def tell(self) -> None:
        game, say = self.game, self.app.sound.say
        if self.page:
            combinations.explain(say, -self.page, game.times)
        else:
            say("Roll, and set aside the dice that score. Then bank your points, or roll for more.")
            say("But if no dice score, you lose them.")
            say("Try to get {n}.", n=game.target * game.times)

    def light(self, lights: Lights) -> None:
        super().light(lights)
        dice.light_block(lights, self._example())

    def draw(self, screen: Screen) -> None:
        if not self.page:
            self._draw_overview(screen)
            return
        name, points, examples = TABLE[-self.page]
        faces = self._example()
        dice.draw_block(screen, self.app, faces + [None] * (6 - len(faces)), range(6))
        screen.number(points * self.game.times, 98, 9, 60)
        screen.text(translate_in("score", name), 64, 45, CENTRE)
        if len(faces) == 1:
            screen.text(translate("Any red or purple"), 64, 54, CENTRE)
        elif " " in examples:
            rule = (ALIKE if len(set(faces)) == 1 else NEIGHBOURS)[len(faces) - 3]
            screen.text(translate_in("score", rule), 64, 54, CENTRE)

    def _example(self) -> "list[int | None]":
        if not self.page:
            return []
        examples = TABLE[-self.page][2].split()
        return [LETTERS.index(letter) for letter in examples[len(examples) // 2]]

    def _draw_overview(self, screen: Screen) -> None:
        screen.picture("roll", 14, 10)
        dice.draw_die(screen, dice.mark(self.app, RED), 52, 0, True)
        screen.picture("bank", 112, 10)
        screen.text(translate_in("key", "Roll"), 16, 20, CENTRE)
        screen.text(translate("Keep"), 62, 20, CENTRE)
        bank = translate_in("key", "Bank")
        screen.text(bank, min(112, 127 - SMALL.width(bank) // 2), 20, CENTRE)
        screen.picture("right", 40, 6)
        screen.picture("left", 40, 15)
        screen.picture("right", 85, 10)
        screen.picture("storm_small", 7, 47)
        screen.text("=0", 16, 40, font=MEDIUM)
        screen.fill(40, 34, 1, 28)
        screen.picture("flag_small", 74, 37)
        screen.text(str(self.game.target * self.game.times), 74, 44, CENTRE, MEDIUM)
        screen.picture("right", 101, 48)
        screen.picture("trophy", 116, 47)


class Scoresheet(Pages):
    """A row for each player, with what they banked. The first page has the latest rounds."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        everyone, names = range(game.players), names_in_play(app)
        named = any(names[: game.players])
        self.names = [player_name(names, game.roles, seat) * named for seat in everyone]
        self.left = 10 + max(SMALL.width(name) for name in self.names)
        first = max(0, game.turns - SHEET_TURNS) // game.players
        self.rounds = range(first, (game.turns + game.players - 1) // game.players)
        most = max([0] + [game.banked(r, seat) or 0 for r in self.rounds for seat in everyone])
        self.pitch = SMALL.width(str(max(most * game.times, self.rounds.stop, 10))) + 5
        self.columns = max(1, (_TOTALS - self.left) // self.pitch)
        self.pages = max(1, (len(self.rounds) + self.columns - 1) // self.columns)

    def draw(self, screen: Screen) -> None:
        game = self.game
        end = len(self.rounds) - self.page * self.columns
        rounds = self.rounds[max(0, end - self.columns) : end]
        screen.fill(0, 8, 128, 1)
        screen.fill(_TOTALS, 0, 1, 64)
        # Translators: it is on the top edge, where an accent does not fit.
        screen.text(translate("Total"), 128, -1, RIGHT)
        for column, round_ in enumerate(rounds):
            screen.text(str(round_ + 1), self._right(column), -1, RIGHT)
        pitch = min(12, 54 // game.players)
        for seat in range(game.players):
            y = pitch + seat * pitch
            screen.picture(small_mark(game.roles, seat), 3, y + LINE // 2)
            screen.text(self.names[seat], 9, y)
            screen.text(str(game.scores[seat] * game.times), 128, y, RIGHT)
            for column, round_ in enumerate(rounds):
                points = game.banked(round_, seat)
                if points:
                    screen.text(str(points * game.times), self._right(column), y, RIGHT)
                elif points == 0:
                    screen.picture("bolt", self._right(column) - 3, y + LINE // 2)

    def _right(self, column: int) -> int:
        return self.left + (column + 1) * self.pitch - 2
