"""The light under each key. Colours are 0xRRGGBB, as sent at the middle brightness."""

from rainbow import controls
from rainbow.drivers import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.drivers.pixels import Pixels

PALETTES = {
    "standard": (0x300000, 0x300800, 0x2C1C00, 0x002800, 0x000038, 0x180028),
    "aid": (0x190000, 0x270800, 0x4C3300, 0x00260C, 0x000028, 0x330044),
}
# A die that is set aside turns pale and brighter, since a dim orange would look red.
PALE = {
    "standard": (0x48181C, 0x503420, 0x605820, 0x204820, 0x202858, 0x341C48),
    "aid": (0x50282C, 0x50382C, 0x605C28, 0x305830, 0x1C2460, 0x341C48),
}
OFF = 0
WHITE = 0x181818
FAINT = 0x060606
GO = 0x00240C  # Roll
GOLD = 0x2C1800  # Bank
WARNING = 0x300000

# In eighths. Any dimmer, and orange's little green would round away and leave red.
BRIGHTNESS = (3, 5, 8, 14, 22)
_GLOW_MS = 350  # long enough that hammering a key gives a steady glow, not a flicker
_SIX_SWINGS_MS = 1010  # a flash is two swings, one up and one down


def blend(start: int, end: int, part: int) -> int:
    """The colour part/256 of the way from one to the other."""
    mixed = 0
    for shift in (0, 8, 16):
        mixed |= ((start >> shift & 255) * (256 - part) + (end >> shift & 255) * part) >> 8 << shift
    return mixed


class Lights:
    def __init__(self, pixels: "Pixels") -> None:
        self._pixels = pixels
        self._colours = [OFF] * controls.COUNT
        self._glowing = 0  # one bit for each control
        self._glow_from = [0] * controls.COUNT
        self._sent = [OFF] * controls.COUNT
        # WCAG counts flashes of luminance and of red, so each light has two tracks.
        self._ways = [-1] * 2 * controls.COUNT  # 1 if it last went up
        self._furthest = [0] * 2 * controls.COUNT  # how far it got
        long_ago = clock.now() - _SIX_SWINGS_MS
        self._swings = [long_ago] * 12 * controls.COUNT  # when its last six ended
        self._held_at = -1
        self.palette, self.pale = PALETTES["standard"], PALE["standard"]
        self.brightness = 3

    def __setitem__(self, key: int, colour: int) -> None:
        self._colours[key] = colour

    def die(self, key: int, face: int, kept: bool = False) -> None:
        self._colours[key] = (self.pale if kept else self.palette)[face]

    def wheel(self, position: int) -> int:
        """A colour on the way round the six faces, with 256 steps from each to the next."""
        face = position >> 8
        return blend(self.palette[face % 6], self.palette[(face + 1) % 6], position & 255)

    def rainbow(self, motion: int) -> None:
        """The six colours flow along the keys, once round in a second and a half."""
        for key in controls.DICE:
            self[key] = self.wheel(key * 256 + motion)

    def clear(self) -> None:
        for key in range(controls.COUNT):
            self._colours[key] = OFF

    def glow(self, key: int) -> None:
        """Brightens a touched key for a moment, without changing its hue."""
        self._glowing |= 1 << key
        self._glow_from[key] = clock.now()

    def is_out_of_date(self) -> bool:
        """True if the frame should be sent again: a glow is over, or a light was held back."""
        before = self._glowing
        if before:
            for key in range(controls.COUNT):
                if before >> key & 1 and clock.since(self._glow_from[key]) >= _GLOW_MS:
                    self._glowing &= ~(1 << key)
        return self._glowing != before or self._held_at >= 0 and clock.since(self._held_at) > 40

    def show(self) -> None:
        """Sends the frame."""
        gain, sent = BRIGHTNESS[self.brightness - 1] * 32, self._sent
        self._held_at = -1
        for key in self._pixels.keys:
            colour = self._colours[key]
            if colour:
                red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
                scale = gain * 3 // 2 if self._glowing >> key & 1 else gain
                scale = min(scale, 255 * 256 // max(red, green, blue))
                colour = red * scale >> 8 << 16 | green * scale >> 8 << 8 | blue * scale >> 8
            if colour != sent[key] and self._may_change(key, colour, 8 + gain // 24):
                sent[key] = colour
        self._pixels.show(sent)

    def _may_change(self, key: int, colour: int, slight: int) -> bool:
        """However the keys are hammered, a light waits rather than flash a fourth time a second."""
        red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
        luminance = 3 * red + 10 * green + blue
        redness = 8 * (red - green - blue) if red >= 4 * (green + blue) else 0
        first, second = 2 * key, 2 * key + 1
        if self._too_soon(first, luminance, slight) or self._too_soon(second, redness, slight):
            self._held_at = clock.now()
            return False
        self._follow(first, luminance, slight)
        self._follow(second, redness, slight)
        return True

    def _too_soon(self, track: int, level: int, slight: int) -> bool:
        turning = (level - self._furthest[track]) * self._ways[track] < -slight
        return turning and clock.since(self._swings[6 * track]) < _SIX_SWINGS_MS

    def _follow(self, track: int, level: int, slight: int) -> None:
        onwards = (level - self._furthest[track]) * self._ways[track]
        if onwards < -slight:
            self._ways[track] *= -1
            self._swings.insert(6 * track + 5, self._swings.pop(6 * track))
        elif onwards <= 0:
            return
        self._furthest[track], self._swings[6 * track + 5] = level, clock.now()
