"""How soon the menu is up and a key lights, and what speech, idling and a rewrite cost."""

from collections.abc import Iterable, Iterator

from desktop.chip import Chip
from desktop.chip.twin import FIRST_BOOT_MS, Mismatch
from trials.chip.run import RESTART_MS, Run
from trials.chip.tours import LOOK_MS, touring

GLOW_MS = 420  # by then, the light of a key that was touched is as it was
EXPLAINING_MS = 45_000  # by then, a first game has said all that it has to
ONLY_GLOWS = "menu+2", "menu"  # a chord does nothing else


def until_lit(chip: Chip, chord: str, watched: str) -> float:
    """Milliseconds from the keys going down to a change in the watched key's light."""
    start, before = chip.millis, chip.colours[watched]
    chip.down(chord)
    while chip.colours[watched] == before and chip.millis - start < 1000:
        chip.wait(1)
    lag = chip.millis - start
    chip.wait(60)
    chip.up()
    return lag


def speeds(run: Run) -> None:
    with run.chip() as alone:  # sharing the simulator's dice would slow its start
        alone.wait(FIRST_BOOT_MS)
        alone.power()
        alone.wait(FIRST_BOOT_MS)
        run.menus.append((alone.screen_times[-1], "power-on"))
    with touring(run) as tourist:
        twin, chip = tourist.twin, tourist.twin.chip
        run.keys.append((max(_lags_on_a_shelf(chip)), "as a shelf opens"))
        twin.power()
        tourist.press("1", "1")
        tourist.lead_on("roll")  # a game for one, so that every Roll is a roll or its end
        start = chip.millis
        tourist.press("roll")
        frames = sum(100 <= time - start < 1100 for time in chip.light_times)
        run.notes.append(f"Lights while six dice tumble: {frames} frames a second")
        run.keys.append((max(_lags(chip, (), [103] * 5)), "on a still screen"))
        waited = max(_lags_as_a_page_loads(chip))
        run.notes.append(f"A key waits for the pause menu's code to load: {waited:.0f} ms")
    with run.chip("taught") as chip:  # or a Roll might load an explanation instead
        chip.wait(FIRST_BOOT_MS + 2500)
        _print_on_request(chip)
        for key in ("1", "1", "roll"):
            chip.press(key)
            chip.wait(RESTART_MS)
        run.keys.append((max(_lags(chip, ("roll",), range(0, 700, 7))), "while dice tumble"))
        run.faults += chip.finish()


def _lags(chip: Chip, keys: tuple[str, ...], delays: Iterable[int]) -> Iterator[float]:
    for delay in delays:
        chip.wait(GLOW_MS)
        for key in keys:
            chip.press(key)
        chip.wait(delay)
        yield until_lit(chip, *ONLY_GLOWS)


def _lags_as_a_page_loads(chip: Chip) -> Iterator[float]:
    """Nothing can interrupt an import. Menu opens the pause menu and closes it, by turns."""
    for delay in range(54, 66, 3):  # just after Menu is known not to be part of a palm
        chip.wait(GLOW_MS)
        chip.down("menu")
        chip.wait(delay)
        chip.up()
        yield until_lit(chip, "bank+2", "bank")
        chip.wait(LOOK_MS)
        chip.press("menu")


def _lags_on_a_shelf(chip: Chip) -> Iterator[float]:
    """While what the lessons share may be loading. Opening a game lets go of it again."""
    for delay in range(0, 640, 40):
        for key in ("3", "menu"):
            chip.press(key)
            chip.wait(LOOK_MS)
        yield from _lags(chip, ("45"[delay // 40 % 2],), [delay])
        chip.wait(LOOK_MS)
        chip.press("menu")
        chip.wait(LOOK_MS)


def _print_on_request(chip: Chip) -> str:
    """Types a key for a probe, and waits for its line."""
    said, start = len(chip.console), chip.millis
    chip.type("?")
    while len(chip.console) == said and chip.millis - start < 20_000:
        chip.wait(10)
    if chip.failed or len(chip.console) == said:
        raise Mismatch("\n".join(["the probe did not answer", *chip.console]))
    return chip.console[-1]


def idle(run: Run) -> None:
    with run.chip("idle") as chip:
        chip.wait(FIRST_BOOT_MS + 2500)
        for place, keys in (("the menu", ()), ("a game", ("roll", "roll", "roll"))):
            for key in keys:
                chip.press(key)
                chip.wait(2200)
            chip.wait(EXPLAINING_MS * bool(keys))
            line = _print_on_request(chip)
            (run.notes if line.startswith("0 ") else run.faults).append(f"Idle in {place}: {line}")


def speech(run: Run) -> None:
    run.language = "en"  # the voice's
    with run.chip("talker", "lib/rainbow/activities/", lock="talker", speech=False) as chip:

        def free_after(*keys: str) -> int:
            for key in keys:
                chip.press(key)
                chip.wait(500)
            return int(chip.console[-1])

        chip.wait(6000)
        off, idle = free_after("bank", "roll", "5"), free_after("4", "bank", "5")
        sounding = idle - free_after("bank")
        run.notes.append(f"Speech takes {off - idle} bytes, and {sounding} more while it sounds")
        lags = []
        # Closely round the start of a sentence, and then on past that of its second clip.
        for delay in [*range(45, 165, 4), *range(200, 900, 35)]:
            chip.down("roll")
            chip.wait(delay)
            lags.append(until_lit(chip, "roll+2+5", "2"))
            chip.wait(250)
        run.keys.append((max(lags), "round speech"))
        run.notes.append(f"Not given back after those sentences: {idle - free_after('5')} bytes")


def rewrite(run: Run) -> None:
    """Of the saves in our own board's EEPROM."""
    with run.chip("rewrite") as chip:
        chip.wait(FIRST_BOOT_MS + 2000)
        for key in ("1", "1", "roll", "roll"):  # a game for one
            chip.press(key)
            chip.wait(1000)
        for where, keys in (("on a still screen", ()), ("just after Roll", ("roll",))):
            lags = [lag for delay in (3, 57, 111) for lag in lags_in_a_rewrite(chip, keys, delay)]
            run.keys.append((max(lags), f"in a rewrite, {where}"))
        chip.wait(3000)
        game = chip.pixels
        for moment in ("a rewrite", "a move"):
            if moment == "a rewrite":
                start_a_rewrite(chip)
            else:
                chip.down("roll")
            until_a_page_is_being_stored(chip)
            chip.up()
            chip.power()
            while chip.millis < 6000 and (chip.pixels != game).any():
                chip.wait(250)
            if chip.failed or (chip.pixels != game).any():
                raise Mismatch(f"the game did not come back after a cut in {moment}")


def start_a_rewrite(chip: Chip) -> None:
    """Of nearly full saves, once any earlier one is over."""
    while chip.memory_times and chip.millis - chip.memory_times[-1] < 150:
        chip.wait(50)
    _print_on_request(chip)


def until_a_page_is_being_stored(chip: Chip) -> None:
    pages, start = len(chip.memory_times), chip.millis
    while len(chip.memory_times) == pages:
        if chip.millis - start > 2000:
            raise Mismatch("nothing is being written to the memory")
        chip.wait(1)


def lags_in_a_rewrite(chip: Chip, keys: tuple[str, ...], delay: int) -> Iterator[float]:
    start_a_rewrite(chip)
    for key in keys:
        chip.press(key)
    for pause in (delay, GLOW_MS):
        chip.wait(pause)
        yield until_lit(chip, *ONLY_GLOWS)
        until_a_page_is_being_stored(chip)  # or else the rewrite was over too soon to count
