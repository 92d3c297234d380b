"""The options that both games have: who sits in each seat, and how their names are spelt."""

from rainbow import sound
from rainbow.app import App
from rainbow.controls import BANK, DICE, ROLL
from rainbow.font import SMALL
from rainbow.games import SHAPES, draw_player, player_name, small_mark
from rainbow.lights import FAINT, GO, Lights
from rainbow.menu import Entry, Menu
from rainbow.scene import Scene
from rainbow.screen import CELL_HEIGHT, CELL_WIDTH, CENTRE, RIGHT, Screen
from rainbow.words import Text, translate, translate_in
from rules import seats

# Messages in context "computer"
CAPTIONS = {"easy": "Easy", "medium": "Medium", "perfect": "Perfect"}
_LONGEST_NAME = 8


class PlayersMenu(Menu):
    def __init__(self, app: App, players: int) -> None:
        super().__init__(app)
        self.players = players

    def _roles(self) -> "list[str]":
        return seats.fill(self.app.settings.seats, self.players)


class Seats(PlayersMenu):
    """Each key steps its seat on to the next role."""

    def entries(self) -> "list[Entry]":
        return [self._entry(seat, role) for seat, role in enumerate(self._roles())]

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        for seat, role in enumerate(() if self.leaving else self._roles()):
            caption = translate_in("computer", CAPTIONS.get(role, ""))
            if role == "perfect" and self.players + self.app.settings.final_round > 2:
                caption = translate_in("computer", "Strong")  # its play is then an approximation
            x = seat % 3 * CELL_WIDTH + 16 - SMALL.width(caption) // 2
            y = seat // 3 * CELL_HEIGHT + 22
            screen.picture(SHAPES[seat] + "_small", x + 4, y + 4)
            screen.text(caption, x + 9, y)

    def _entry(self, seat: int, role: str) -> Entry:
        return "seat_" + role, "", lambda: self._next_role(seat)

    def _next_role(self, seat: int) -> None:
        roles = seats.fill(self.app.settings.seats, 6)
        roles[seat] = seats.ROLES[(seats.ROLES.index(roles[seat]) + 1) % len(seats.ROLES)]
        self.app.change("seats", tuple(roles))


class Names(PlayersMenu):
    def entries(self) -> "list[Entry]":
        return [self._entry(seat) for seat in range(self.players)]

    def draw(self, screen: Screen) -> None:
        """A name too wide for its cell takes two lines, under a smaller shape."""
        super().draw(screen)
        roles = self._roles()
        for seat in range(0 if self.leaving else self.players):
            name = player_name(self.app.settings.names, roles, seat)
            x, y = seat % 3 * CELL_WIDTH + 21, seat // 3 * CELL_HEIGHT
            if SMALL.fits(name, CELL_WIDTH - 1):
                draw_player(screen, roles, seat, x, y + 11)
                screen.text(name, x, y + 22, CENTRE)
            else:
                screen.picture(small_mark(roles, seat), x, y + 7)
                screen.text(name[:4], x, y + 12, CENTRE)
                screen.text(name[4:], x, y + 22, CENTRE)

    def _entry(self, seat: int) -> Entry:
        return Text(""), "", lambda: self.app.push(Spell(self.app, seat))


class Spell(Scene):
    """Two presses for a letter: its group, then itself. Bank rubs out, and Roll keeps the name."""

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self.seat = seat
        self.names = (list(app.settings.names) + [""] * 6)[:6]
        # Translators: the letters for spelling a name, in six groups of six at most.
        self.alphabet = tuple(translate("ABCDE FGHIJ KLMN OPQR STUV WXYZ").split())[:6]
        self.offered = self.alphabet

    def press(self, key: int) -> None:
        name = self.names[self.seat]
        if key == ROLL:
            self.back()
        elif key == BANK:
            self.names[self.seat] = name[:-1] if self.offered is self.alphabet else name
            self.offered = self.alphabet
        elif key < len(self.offered) and len(name) < _LONGEST_NAME:
            if self.offered is self.alphabet:
                self.offered = tuple(self.alphabet[key])[:6]
            else:
                self.names[self.seat] += _lower(self.offered[key]) if name else self.offered[key]
                self.offered = self.alphabet
        self.app.sound.play(sound.CLICK)

    def back(self) -> None:
        self.app.change("names", tuple(self.names))
        self.app.back()

    def light(self, lights: Lights) -> None:
        if len(self.names[self.seat]) < _LONGEST_NAME:
            for key in DICE[: len(self.offered)]:
                lights.die(key, key)
        lights[ROLL] = GO
        lights[BANK] = FAINT

    def draw(self, screen: Screen) -> None:
        screen.picture(small_mark(seats.fill(self.app.settings.seats, 6), self.seat), 4, 5)
        screen.text(self.names[self.seat] + "_", 12, 0)
        for key, letters in enumerate(self.offered):
            x, y = key % 3 * CELL_WIDTH, 12 + key // 3 * 20
            screen.box(x, y, 42, 19)
            screen.text(letters, x + 21, y + 5, CENTRE)
        screen.picture("tick_small", 4, 59)
        screen.text(translate("Done"), 11, 54)
        screen.text(translate("Rub out"), 118, 54, RIGHT)
        screen.picture("left", 125, 59)


def _lower(capital: str) -> str:
    """CircuitPython's own lower() leaves a letter such as Ñ as it is."""
    return chr(ord(capital) + 32) if "À" <= capital <= "Þ" else capital.lower()
