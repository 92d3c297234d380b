"""Plays a script of key presses on the emulated chip."""

import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from desktop import firmware, installer
from desktop.chip.chip import Chip
from desktop.driving.script import ScriptError, check_shots, lights, parse, perform
from desktop.errors import CommandError
from desktop.simulator.boards import BUILDS


class Result(NamedTuple):
    log: str
    ok: bool


@cache
def _compiled() -> dict[str, bytes]:
    return firmware.compiled(firmware.files())


def installed_files(
    board: str, settings: bytes | None = None, *, source: bool = False
) -> dict[str, bytes]:
    """What `rainbow install` leaves on this board's drive."""
    files = firmware.files() if source else dict(_compiled())
    with tempfile.TemporaryDirectory() as scratch:
        drive = Path(scratch)
        boot_out = drive / "boot_out.txt"
        version = ".".join(map(str, BUILDS[board].version))
        boot_out.write_text(f"CircuitPython {version}\nBoard ID:{BUILDS[board].board_id}\n")
        if settings is not None:
            (drive / "settings.toml").write_bytes(settings)
        installer.prepare(drive, files).carry_out()
        boot_out.unlink()  # the chip writes its own
        paths = [path for path in drive.rglob("*") if path.is_file()]
        return {path.relative_to(drive).as_posix(): path.read_bytes() for path in sorted(paths)}


def run(
    files: dict[str, bytes],
    board: str,
    uf2: str | Path,
    bootrom: str | Path | None,
    script: str,
    shots: Path | None = None,
    seed: int = 0,
    *,
    ballast: int = 0,
    same_dice: bool = False,
    echo: Callable[[str], None] = lambda line: None,
) -> Result:
    """Does what the script's text lists, stopping at the first fault. `echo` gets each log line."""
    try:
        steps = parse(script.encode(), BUILDS[board])
    except ScriptError as error:
        raise CommandError(f"the script, {error}") from error
    check_shots(steps, Path(shots) if shots else None)
    lines: list[str] = []

    def log(millis: float, text: str) -> None:
        lines.append(f"{millis:7.0f} ms  {text}")
        echo(lines[-1])

    with Chip(files, board, uf2, bootrom, seed, ballast=ballast, same_dice=same_dice) as chip:
        chip.on_line = lambda millis, line: log(millis, f"| {line}")
        for step in steps:
            lag = perform(chip, step, Path(shots) if shots else None)
            if step.verb == "show":
                keys = lights(chip.colours)
                log(chip.millis, f"show {step.argument}: {keys} ({chip.erases} flash erases)")
            elif step.verb == "press":
                change = "unchanged" if lag is None else f"changed after {lag:.0f} ms"
                log(chip.millis, f"{step.argument}: lights {change}")
            if chip.failed:
                chip.wait(200)  # lets the rest of a traceback arrive
                return Result("\n".join(lines), False)
        faults = chip.finish()
        for fault in faults:
            log(chip.millis, fault)
    return Result("\n".join(lines), not faults)
