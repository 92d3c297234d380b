"""An hour's moves with a planned restart among them, and then two cuts as nvm lies erased."""

from collections import Counter

from desktop.chip import Chip, flash
from desktop.chip.twin import FIRST_BOOT_MS, Mismatch
from desktop.uf2.blocks import SAVES
from trials.chip.run import Run

MOVES_AN_HOUR = 1200
PATIENCE_MS = 20_000


def spare(run: Run) -> None:
    with run.chip("mover") as chip:
        chip.wait(FIRST_BOOT_MS)
        chip.power()
        _until_the_menu(chip)
        before = chip.flash
        file = flash.place_of(before, b"SPARE~1 BIN")
        made = slowest = 0
        while made < MOVES_AN_HOUR:
            made, millis = _ask(chip, "m")
            slowest = max(slowest, millis)
            if made == MOVES_AN_HOUR // 2:
                _restart(run, chip)
        erased = Counter(chip.erased)
        rewrites = erased.pop(SAVES)
        run.notes.append(
            f"{made} moves: {rewrites} erases of nvm, and {erased.total()} in spare.bin, of which "
            f"{max(erased.values(), default=0)} of one block. The slowest move took {slowest} ms"
        )
        if outside := [at for at in erased if at not in file or at + 4095 not in file]:
            run.faults.append(f"erased outside spare.bin: {', '.join(map(hex, outside))}")
        _cut_twice(run, chip)
        after = chip.flash
        for part in (slice(flash.DRIVE_OFFSET, file.start), slice(file.stop, None)):
            if before[part] != after[part]:
                run.faults.append("the rest of the drive has changed")


def _restart(run: Run, chip: Chip) -> None:
    start, reloads = chip.millis, chip.reloads
    chip.type("r")
    while chip.reloads == reloads and chip.millis - start < PATIENCE_MS:
        chip.wait(10)
    _until_the_menu(chip)
    run.restarts.append((chip.millis - start, "Home, by a reset"))


def _cut_twice(run: Run, chip: Chip) -> None:
    """Once in play, and again as the recovery erases a slot of the spare. Blank nvm needs none."""
    for moment in ("play", "the recovery"):
        chip.erased.clear()
        deadline = chip.millis + PATIENCE_MS
        if moment == "play":
            chip.type("e")
        while chip.millis < deadline and not (
            SAVES in chip.erased if moment == "play" else chip.erased
        ):
            chip.wait(20)  # an erase takes longer, so this stops as it ends
        if chip.flash[SAVES : flash.DRIVE_OFFSET].strip(b"\xff"):
            raise Mismatch(f"the cut in {moment} missed the erase")
        chip.power()
    _until_the_menu(chip)
    if (made := _ask(chip, "?")[0]) != MOVES_AN_HOUR + 1:
        run.faults.append(f"{made} moves came back after the cuts")
    run.notes.append(f"After two cuts with nvm erased, {made} moves came back")


def _until_the_menu(chip: Chip) -> None:
    """Until its keys light."""
    deadline = chip.millis + PATIENCE_MS
    while not any(chip.colours["2"]) and chip.millis < deadline:
        chip.wait(10)


def _ask(chip: Chip, order: str) -> tuple[int, int]:
    """The moves that are saved, and the milliseconds of the slowest."""
    chip.wait(300)
    said, deadline = len(chip.console), chip.millis + PATIENCE_MS
    chip.type(order)
    while len(chip.console) == said and chip.millis < deadline:
        chip.wait(50)
    if chip.failed or len(chip.console) == said or not chip.console[-1].endswith("None False"):
        chip.wait(200)
        raise Mismatch("\n".join(["the probe found a fault", *chip.console[-15:]]))
    made, slowest = chip.console[-1].split()[:2]
    return int(made), int(slowest)
