"""The rules in pictures, and the scoresheet."""

from rainbow.activities.rainbow_dice import views
from rainbow.app import App
from rainbow.font import MEDIUM, SMALL
from rainbow.games import small_mark
from rainbow.games.pages import Pages
from rainbow.games.teaching import draw_aim
from rainbow.screen import CENTRE, LEFT, LINE, RIGHT, Screen
from rainbow.words import translate
from rules.rainbow_dice import GREEN, POINT, RED, Game

THROWS = ([5, 4, 1, 2], [3, 4, 6, 1])


class HowToPlay(Pages):
    """The higher Value earns a point, a Tie, and the end."""

    pages = len(THROWS) + 1

    def tell(self) -> None:
        say = self.app.sound.say
        if not self.page:
            say("Add up your two dice.")
            say("The bigger number gets a point.")
        elif self.page < len(THROWS):
            say("When the numbers are the same, you both score.")
        else:
            say("The first to get {n} points wins.", n=self.game.target // POINT)

    def draw(self, screen: Screen) -> None:
        game = self.game
        if self.page == len(THROWS):
            draw_aim(screen, views.points(game.target), translate("Get there first to win"))
            return
        counts = THROWS[self.page]
        for index, count in enumerate(counts):
            views.draw_die(screen, game, count, *views.centre(game, index))
        views.draw_values(screen, game, sum(counts[:2]), sum(counts[2:]))
        screen.text("+" + (views.points(game.tie) if self.page else "1"), 0, 48, font=MEDIUM)
        if self.page:
            screen.text("+" + views.points(game.tie), 110, 48, font=MEDIUM)
        tie = self.page
        rule = translate("Equal Values\nare a Tie" if tie else "The higher Value\nearns a point")
        screen.text(rule, 64, 45, CENTRE)


class Scoresheet(Pages):
    """The latest rounds, newest first, between the two players' names."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.lines = game.sheet()
        self.rows = 4 if game.stake else 5
        self.pages = max(1, (len(self.lines) + self.rows - 1) // self.rows)

    def draw(self, screen: Screen) -> None:
        game = self.game
        for colour, shape_x, x, align in ((RED, 3, 9, LEFT), (GREEN, 124, 119, RIGHT)):
            screen.picture(small_mark(game.roles, game.seat(colour)), shape_x, 4)
            screen.text(views.name(game, colour), x, 0, align)
            screen.text(views.points(game.scores[colour]), x, LINE, align)
        screen.fill(0, 18, 128, 1)
        first = self.page * self.rows
        for row, (round_, rounds, red, green) in enumerate(self.lines[first : first + self.rows]):
            y = 19 + row * LINE
            number = views.grouped(f"{round_ if red else rounds:,}")
            line = translate("Round {number}" if red else "Fast-forward {number}", number=number)
            screen.text(line, 64, y, CENTRE)
            if not red:
                continue
            for value, rival, x, align in ((red, green, 9, LEFT), (green, red, 119, RIGHT)):
                screen.text(str(value), x, y, align)
                if value >= rival:
                    mark = "tick_small" if value > rival else "tie"
                    screen.picture(mark, 3 + 121 * align // 2, y + 4)
        if game.stake:
            line = translate("Stake: {stake}", stake=views.stake(game))
            screen.text(line if SMALL.fits(line, 128) else views.stake(game), 64, 54, CENTRE)
