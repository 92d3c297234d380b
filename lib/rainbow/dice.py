"""How dice look: on the screen in the same 3×2 block as their keys, and tumbling on both."""

from rainbow import sound
from rainbow.app import App
from rainbow.lights import FAINT, Lights
from rainbow.screen import Screen
from rules.dice import COLOURS
from rules.type_names import Collection, Sequence, TypeAlias

Faces: TypeAlias = "Sequence[int | None]"  # for each dice key: 0 to 5, or None if it has no die
SIZE = 20
PITCH = 22  # so the block is 64 pixels by 42
# Spots on a 3×3 grid, numbered across and then down.
SPOTS = ("", "4", "26", "246", "0268", "02468", "023568")
FIRST_SETTLES_MS = 500
NEXT_SETTLES_MS = 140


def mark(app: App, face: int) -> str:
    """The picture that stands for a colour: its letter or its shape, 12 pixels at most."""
    return COLOURS[face] + ("_letter" if app.settings.marks == "letters" else "_shape")


def corner(key: int, x: int = 0, y: int = 0) -> "tuple[int, int]":
    return x + key % 3 * PITCH, y + key // 3 * PITCH


def draw_die(screen: Screen, picture: str, x: int, y: int, kept: bool = False) -> None:
    """A kept die is a solid box."""
    screen.box(x, y, SIZE, SIZE, kept)
    if picture:
        screen.picture(picture, x + SIZE // 2, y + SIZE // 2, kept)


def draw_spots(screen: Screen, count: int, x: int, y: int, step: int = 5, size: int = 4) -> None:
    """One to six spots round the centre (x, y)."""
    for spot in SPOTS[count]:
        row, column = divmod(int(spot), 3)
        left, top = x + (column - 1) * step - size // 2, y + (row - 1) * step - size // 2
        if size > 3:
            screen.box(left, top, size, size, True)
        else:
            screen.fill(left, top, size, size)


def draw_place(
    screen: Screen, app: App, face: "int | None", x: int, y: int, kept: bool = False
) -> None:
    """A colour die, or a dot where one has gone."""
    if face is None:
        screen.fill(x + SIZE // 2 - 1, y + SIZE // 2 - 1, 2, 2)
    else:
        draw_die(screen, mark(app, face), x, y, kept)


def draw_block(
    screen: Screen, app: App, faces: Faces, kept: "Collection[int]" = (), x: int = 0, y: int = 0
) -> None:
    for key, face in enumerate(faces):
        left, top = corner(key, x, y)
        draw_place(screen, app, face, left, top, key in kept)


def light_block(lights: Lights, faces: Faces, kept: "Collection[int]" = ()) -> None:
    for key, face in enumerate(faces):
        if face is not None:
            lights.die(key, face, key in kept)


class Tumble:
    """Dice that glide round the colour wheel, slow down, and settle one by one.

    Gliding keeps each light to about one rise and fall a second. With reduced motion the dice
    are blank until they settle. `still` dice are held, and take no part.
    """

    def __init__(self, app: App, faces: Faces, still: "Collection[int]" = ()) -> None:
        self._app, self._faces, self._calm = app, list(faces), app.reduced_motion
        self._settles = [0] * len(faces)
        self.length = 0
        self.tune: list[tuple[int, int]] = [(0, FIRST_SETTLES_MS)]
        for key, face in enumerate(faces):
            if face is not None and key not in still:
                self.length = self.length + NEXT_SETTLES_MS if self.length else FIRST_SETTLES_MS
                self._settles[key] = self.length
                self.tune += [(sound.SCALE[face], 50), (0, NEXT_SETTLES_MS - 50)]
        self.length += NEXT_SETTLES_MS

    def settled(self, key: int, age: int) -> bool:
        return age >= self._settles[key]

    def face(self, key: int, age: int) -> "int | None":
        """What that die shows just now."""
        if self.settled(key, age):
            return self._faces[key]
        return None if self._calm else ((self._position(key, age) + 128) >> 8) % 6

    def hop(self, key: int, age: int) -> int:
        """How far down that die has bounced: 0 to 2 pixels."""
        return 0 if self._calm or self.settled(key, age) else (age // 80 + key) % 3

    def light(self, lights: Lights, age: int) -> None:
        for key, face in enumerate(self._faces):
            if not self.settled(key, age):
                lights[key] = FAINT if self._calm else lights.wheel(self._position(key, age))
            elif face is not None:
                lights.die(key, face, not self._settles[key])

    def draw(self, screen: Screen, age: int, x: int = 0, y: int = 0) -> None:
        for key in range(len(self._faces)):
            left, top = corner(key, x, y)
            face = self.face(key, age)
            if self.settled(key, age):
                draw_place(screen, self._app, face, left, top)
            elif face is not None:  # a die in the air has no box
                screen.picture(mark(self._app, face), left + 10, top + 8 + 2 * self.hop(key, age))

    def _position(self, key: int, age: int) -> int:
        left = 256 - age * 256 // self._settles[key]
        steps = self._settles[key] // 130  # of the wheel's six, in the whole tumble
        return ((self._faces[key] or 0) + 18) * 256 - steps * left * (left + 256) // 512
