"""Before a game: a dice key picks its length."""

from rainbow.app import App
from rainbow.controls import DICE
from rainbow.font import MEDIUM, SMALL
from rainbow.games import player_name
from rainbow.games.set_up import SetUp
from rainbow.lights import FAINT, WHITE, Lights
from rainbow.screen import CENTRE, RIGHT, Screen
from rainbow.words import translate, translate_in
from rules.rainbow_dice import JUNIOR, LENGTHS, Game
from rules.type_names import Callable

_POINTS_A_DAY = 14_400  # at three seconds a round, of which a player wins about half


class HowLong(SetUp):
    options = "rainbow.activities.rainbow_dice.options"
    pages = "rainbow.activities.rainbow_dice.pages"

    def __init__(self, app: App, new_game: "Callable[[App], Game]", last: "Game | None") -> None:
        super().__init__(app, new_game)
        self.loser = ""
        if last and last.name_loser and last.winner is not None:
            self.loser = player_name(last.names, last.roles, last.seat(1 - last.winner))

    @property
    def days(self) -> int:
        """Of rolling by day and night, for the game that is chosen. A short one has none."""
        return int(self.app.settings.dice_target + _POINTS_A_DAY // 2) // _POINTS_A_DAY

    def shown(self) -> None:
        if self.days:
            say = self.app.sound.say
            say("The first to get {n} points wins.", n=self.app.settings.dice_target)
            say("That takes {n} days of rolling! Menu has a fast forward.", n=self.days)

    def choose(self, key: int) -> None:
        if key < len(LENGTHS):
            self.app.change("dice_target", LENGTHS[key])
            self.shown()
        else:
            self.how_to_play()

    def turn(self, clicks: int) -> None:
        index = LENGTHS.index(self.app.settings.dice_target) + clicks
        self.app.change("dice_target", LENGTHS[index % len(LENGTHS)])
        self.shown()

    def light(self, lights: Lights) -> None:
        for key in DICE:
            lights[key] = FAINT
        lights[LENGTHS.index(self.app.settings.dice_target)] = WHITE
        super().light(lights)

    def draw(self, screen: Screen) -> None:
        badge = translate("Loser: {name}", name=self.loser)
        title = translate_in("title", "Rainbow Dice")
        if self.days and not self.loser:
            title = translate("{count} days of rolling!", count=self.days)
        if self.loser and not SMALL.fits(badge, 120 - SMALL.width(title)):
            title = translate_in("menu", "Dice")
        screen.text(title, 0, 0)
        if self.loser:
            screen.text(badge, 128, 0, RIGHT)
        else:
            screen.picture("sun_small" if self.days else "flag_small", 123, 4)
        for key, length in enumerate(LENGTHS):
            x, y = key % 3 * 43, 10 + key // 3 * 22
            if length == self.app.settings.dice_target:
                screen.box(x, y, 42, 22)
            if length < JUNIOR:
                screen.text(str(length), x + 21, y + 4, CENTRE, MEDIUM)
            else:
                # Translators: two lines of about 8 letters.
                caption = translate("Junior\n700,000" if length == JUNIOR else "Full\n1 million")
                screen.text(caption, x + 21, y + 2, CENTRE)
        screen.picture("help", 107, 43)
        super().draw(screen)
