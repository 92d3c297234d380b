"""Runs the long trials on the simulator and prints their figures. Exits with 1 if one fails."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from desktop.driving.tours import LEVELS
from trials import (
    flashes,
    long_play,
    masher,
    memory_cuts,
    power_cuts,
    spare_cuts,
    station,
    still_cuts,
)
from trials.bench import activities
from trials.long_play import ENDURANCE, HOUR_MS, PASTIMES

Findings = Iterator[tuple[bool, str]]  # whether each line is as it should be

HOURS_A_YEAR = 2 * 365
PRESS_MS = 3000  # a child's pace
PRESSES = 70  # of each pastime, whose saves are made again in the EEPROM
CYCLES = 1_000_000  # of writing, for each four bytes of an EEPROM: the AT24C64D's
EVENTS = 150_000
TURNS = 10_000
SLACK_BYTES = 3000  # which bitmaps are kept differs from moment to moment
LOOKS = [
    {"colours": colours, "brightness": brightness, "seats": seats, "colour_choice": choice}
    for colours in ("standard", "aid")
    for brightness, seats, choice in (
        (1, "child", "throw"),
        (3, "device", "coin"),
        (5, "easy, perfect", "chosen"),
    )
]
SCRIPTS = {
    "watching each roll": "roll wait 1500 show " * 400,
    "pressing without a pause": "roll roll roll bank " * 800,
}


def keys() -> Findings:
    seen: Counter[str] = Counter()
    for fault in masher.mash(EVENTS, seen):
        yield False, fault
    yield True, ", ".join(f"{kind}: {count:,}" for kind, count in seen.items())


def still() -> Findings:
    """A cut between any two presses, in both games and at every level of every lesson."""
    levels = [(name, level + 1) for name, each in LEVELS.items() for level in range(len(each))]
    runs = [(settings, 300) for settings in still_cuts.GAMES.values()]
    runs += [({"lock": name, "level": level}, 60) for name, level in levels if name != "free_dice"]
    for settings, presses in runs:
        for difference in still_cuts.differences(settings, presses):
            yield False, f"{settings}: {difference}"
    yield True, f"{sum(presses for _, presses in runs):,} cuts, in {len(runs)} sittings"


def power() -> Findings:
    for name, pastime in PASTIMES.items():
        ends = power_cuts.trial(pastime, 200, long_play.nearly_full_flash())
        yield not ends[power_cuts.FAULT], f"{name}: {dict(ends)}"


def spare() -> Findings:
    """A cut at each step of a rewrite, and another in the recovery."""
    for name, skew, flash in (
        ("a used device", 3, long_play.nearly_full_flash()),
        ("a full station", 0, station.full_flash()),
    ):
        ends = spare_cuts.trial(flash, skew)
        yield not ends[spare_cuts.FAULT], f"{name}: {dict(ends)}"


def eeprom() -> Findings:
    """The saves in our board's EEPROM: power cuts, and then wear."""
    used, full = long_play.nearly_full_flash(), memory_cuts.flash_holding(2400)
    played = {name: memory_cuts.changes_in(pastime, PRESSES) for name, pastime in PASTIMES.items()}
    long = list(memory_cuts.random_changes(14, 240))
    runs = {name: partial(memory_cuts.trial, used, made, 3) for name, made in played.items()} | {
        "long records in full saves": partial(
            memory_cuts.trial, full, long, 20, every_damage=False
        ),
        "with no time for slices": partial(memory_cuts.trial, full, long, 0, every_damage=False),
    }
    for name, run in runs.items():
        ends = run()
        yield not ends[memory_cuts.FAULT], f"{name}: {dict(ends)}"
    for name, made in played.items():
        a_year = HOURS_A_YEAR * HOUR_MS / PRESS_MS / (10 * PRESSES)
        stores = (used, memory_cuts.flash_holding(2600))
        years = [CYCLES / memory_cuts.wear(made * 10, flash) / a_year for flash in stores]
        yield (
            min(years) >= 10,
            f"{name}: {years[0]:.0f} years; with nearly full saves, {years[1]:.0f}",
        )


def wear() -> Findings:
    uses = [(name, pastime, long_play.nearly_full_flash) for name, pastime in PASTIMES.items()]
    for name, pastime in (PASTIMES | {"Six children in turn": station.TURNS}).items():
        uses.append((name + ", with six full histories", pastime, station.full_flash))
    for name, pastime, flash in uses:
        flat_out, presses = long_play.wear(pastime, 5, flash())
        usual = HOUR_MS / PRESS_MS / presses
        years = [ENDURANCE / erases / HOURS_A_YEAR for erases in (usual, flat_out)]
        yield (
            years[0] >= 10,
            f"{name}: {presses:.0f} presses an erase; {usual:.1f} erases an hour, {years[0]:.0f}"
            f" years; with no pause {flat_out:.1f} an hour, {years[1]:.1f} years",
        )
        if pastime.settings is long_play.DICE:
            erases = long_play.ROUNDS_IN_A_FULL_GAME / presses
            yield erases < ENDURANCE, f"{name}, a full game by hand: {erases:,.0f} erases"
    share = spare_cuts.wear(station.full_flash(), 400)
    yield share <= 1.1, f"The spare's most worn block has {share:.2f} erases for each of nvm's"


def memory() -> Findings:
    for name, pastime in PASTIMES.items():
        early, late = long_play.growth(pastime, TURNS)
        yield late < early + SLACK_BYTES, f"{name}: {early:,} bytes, then {late:,}"


def lights() -> Findings:
    started: set[flashes.Place] = set()
    for style in flashes.STYLES:
        worst = 0.0
        for activity, (seed, look) in product(activities(), enumerate(LOOKS)):
            frames = flashes.record(activity, style, 120, seed, started, target=20, **look)
            worst = max(worst, flashes.flashes_a_second(frames))
        yield worst <= flashes.MOST_FLASHES, f"{style}: {worst} flashes a second at most"
    worst = max(flashes.flashes_a_second(flashes.whole_race(started, **look)) for look in LOOKS)
    yield worst <= flashes.MOST_FLASHES, f"a whole race: {worst} flashes a second at most"
    missed = sorted(flashes.animations() - started)
    yield not missed, f"{len(started)} animations ran, and these did not: {missed}"


def dice() -> Findings:
    counts = long_play.colours_rolled(12_000)
    chi_squared = sum((count - 2000) ** 2 / 2000 for count in counts)
    yield chi_squared < 20.5, f"{counts}, chi-squared {chi_squared:.1f} with 5 degrees of freedom"


def speed() -> Findings:
    for name, words in SCRIPTS.items():
        ratio = long_play.times_real_time(words)
        yield ratio >= 20, f"{name}: {ratio:.0f} times real time"


PARTS: dict[str, Callable[[], Findings]] = {
    part.__name__: part
    for part in (speed, dice, wear, still, power, spare, eeprom, lights, memory, keys)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    chosen = parser.parse_args().parts or PARTS
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)!r}")
    passed = True
    for name in chosen:
        for good, line in PARTS[name]():
            print(f"{name}: {line}" if good else f"{name} FAILED: {line}", flush=True)
            passed = passed and good
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
