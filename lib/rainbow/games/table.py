"""A game in play."""

from binascii import crc32

from rainbow import dice, sound
from rainbow.app import App
from rainbow.controls import HELP, ROLL, SHEET
from rainbow.games import called
from rainbow.menu import Entry
from rainbow.scene import Scene
from rules.type_names import TYPE_CHECKING

if TYPE_CHECKING:
    from rules import rainbow_dice, roll_a_rainbow

    AnyGame = rainbow_dice.Game | roll_a_rainbow.Game

# A move is made and saved at once. The table's moment is how far the show has caught up with it.
WAITING, TUMBLING, FLIPPING, ROLLING_OFF, RAINBOW, BANKING, LAST_ROUND, WON = range(8)
_CELEBRATION_MS, _PAUSE_MS = 4000, 1500
# What a game can teach is a topic, which is one bit. Each game numbers its own on from these.
FINISHED, AIM = 1, 2  # a whole game; and what it takes to win


def _checksum(game: "AnyGame") -> bytes:
    return crc32(repr(game.terms).encode()).to_bytes(4, "little")


class Table(Scene):
    reserve = 26_000  # a seat's helper, the pause menu and its pages can all be open at once
    game: "AnyGame"
    pages: str  # the game's module that has HowToPlay and Scoresheet
    teaching: str  # and the one that has Teaching
    notes: str  # the record of the topics that have been taught
    tumble: dice.Tumble  # the latest throw

    def __init__(self, app: App, game: "AnyGame", wanted: "AnyGame") -> None:
        """`wanted` is the game that the settings describe. If that has changed, it is offered."""
        super().__init__(app)
        app.loader.let_go("rainbow.menu")
        self.game = game
        self.moment = WAITING
        self.untold = True  # whether the game has reached a moment that is still to be talked about
        self._explained = False  # and whether its topics have had their turn
        self.resuming = 0  # the key that had brought up a sum, which is to come back
        stored = app.saves.get("@table." + app.activity) or b""
        if stored[:4] == self._move():
            self.resuming = stored[4]
            self.take_up(stored[5:])
        if game.winner is None and wanted.terms != game.terms and self._is_news(wanted):
            pause = app.module("rainbow.games.pause")
            app.push(pause.NewSettings(self, lambda: self._note(wanted)))
        else:
            self._note(wanted)

    def play(self, key: int) -> None:
        """A dice key, Roll or Bank was pressed."""

    def extra(self) -> Entry:
        """This game's own entry in the pause menu."""
        raise NotImplementedError

    def topics(self) -> int:
        """Those that would explain the game as it now stands."""
        return 0

    def prompt(self) -> None:
        """Says briefly what comes next. Nothing waits for it."""

    @property
    def taught(self) -> int:
        return int.from_bytes(self.app.saves.get(self.notes) or b"", "little")

    def note_taught(self, topics: int) -> None:
        self.app.saves.put(self.notes, (self.taught | topics).to_bytes(3, "little"))

    def teach_again(self) -> None:
        self.app.saves.erase(self.notes)
        self.untold, self._explained = True, False
        self.app.restart(self)

    def choices(self) -> bytes:
        """What the player has chosen towards their next move. Zeros are no choice."""
        return b""

    def take_up(self, choices: bytes) -> None:
        """Those, after a power cut."""

    def remember(self, asking: int = 0) -> None:
        """Saves those, with the key that has brought up a sum, for the game as it now is."""
        saves, record = self.app.saves, self._move() + bytes((asking,)) + self.choices()
        stored = saves.get("@table." + self.app.activity) or b""
        if any(record[4:]) or stored[:4] == record[:4]:
            saves.put("@table." + self.app.activity, record)

    def shown(self) -> None:
        if self.moment == WAITING:
            self.save()
            if self.game.winner is not None:
                self.celebrate()
            elif not self.resuming:
                self.remember()

    def work(self) -> bool:
        """Brings back the sum that was on show, or else explains what is new, and then prompts."""
        key, self.resuming = self.resuming, 0
        if key:
            self.play(key)
            self.app.redraw()
        elif not self.untold or self.is_animating() or self.game.winner is not None:
            return False
        elif not self._explained and (due := self.topics() & ~self.taught):
            self._explained = True
            self.app.push(self.app.module(self.teaching).Teaching(self, due))
        else:
            self.untold = self._explained = False
            self.prompt()
        return True

    def skip_animation(self, key: int) -> None:
        if self.moment == WON:  # a hand that is still tapping must not run on past the winner
            self.length = self.age + _PAUSE_MS
        else:
            super().skip_animation(key)

    def press(self, key: int) -> None:
        if key == SHEET:
            self.scoresheet()
        elif key == HELP:
            self.help()
        elif self.game.winner is None:
            self.play(key)
        elif key == ROLL:
            self.start_again()

    def back(self) -> None:
        self.app.push(self.app.module("rainbow.games.pause").Pause(self))

    def save(self) -> None:
        self.app.save(self.game.pack())

    def show_throw(self, faces: "dice.Faces", moment: int = TUMBLING) -> None:
        """Save first, so that pulling the plug cannot buy another throw."""
        self.moment, self.tumble = moment, dice.Tumble(self.app, faces)
        self.app.sound.play(self.tumble.tune)
        self.animate(self.tumble.length, self.settle)

    def settle(self) -> None:
        """The show has caught up with the game."""
        self.moment, self.untold, self._explained = WAITING, True, False

    def winning_seat(self) -> int:
        return self.game.winner or 0

    def celebrate(self) -> None:
        self.moment = WON
        self.app.sound.play(sound.FANFARE)
        self.app.sound.say(
            "{name} is the winner!", name=called(self.game.roles, self.winning_seat())
        )
        self.note_taught(FINISHED)
        self.animate(_CELEBRATION_MS)

    def start_again(self) -> None:
        if self.game.winner is None:
            self.app.erase()
        else:
            self.app.do_not_resume()  # it is kept, to be seen again
        self.app.open(self.app.activity)

    def help(self) -> None:
        self.how_to_play()

    def how_to_play(self) -> None:
        self.app.push(self.app.module(self.pages).HowToPlay(self.app, self.game))

    def scoresheet(self) -> None:
        self.app.push(self.app.module(self.pages).Scoresheet(self.app, self.game))

    def _move(self) -> bytes:
        return crc32(self.game.pack()).to_bytes(4, "little")

    def _is_news(self, wanted: "AnyGame") -> bool:
        """Whether the settings describe another game than last time, or else than the defaults."""
        last_time = self.app.saves.get("@terms." + self.app.activity)
        return _checksum(wanted) != (last_time or _checksum(type(wanted)()))

    def _note(self, wanted: "AnyGame") -> None:
        if self._is_news(wanted):
            self.app.saves.put("@terms." + self.app.activity, _checksum(wanted))
