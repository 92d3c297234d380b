"""One tour of one board: what it is given, what it finds, and the targets."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from desktop.chip import Chip, installed_files
from desktop.chip.twin import Twin
from desktop.driving.settings import SAMPLE_QUESTIONS, settings_toml

MARGIN_KB = 8
MENU_MS, OPENING_MS, REPORTS_MS, RESTART_MS, KEY_MS = 2500, 500, 1500, 3500, 50
OPENINGS_TO_A_RESTART = 10  # with nothing taken
PROBES = Path(__file__).with_name("probes")


def outside_files(board: str) -> tuple[str, str]:
    """The variables that name its UF2 and the boot ROM."""
    return f"RAINBOW_{'MACROPAD' if board == 'macropad' else 'PICO'}_UF2", "RAINBOW_BOOTROM"


@dataclass
class Run:
    """Times are the chip's own, in milliseconds, and each is listed by what was timed."""

    tour: str
    board: str
    taken_kb: int
    language: str
    menus: list[tuple[float, str]] = field(default_factory=list)
    keys: list[tuple[float, str]] = field(default_factory=list)
    openings: list[tuple[float, str]] = field(default_factory=list)  # with no restart
    restarts: list[tuple[float, str]] = field(default_factory=list)  # the other openings
    reports: list[tuple[float, str]] = field(default_factory=list)  # the teacher's, as they open
    untimed: list[bool] = field(default_factory=list)  # more openings: whether each restarted
    lowest_heap: int | None = None
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def twin(self, **settings: object) -> Twin:
        uf2, rom = (Path(os.environ[name]) for name in outside_files(self.board))
        toml = settings_toml(language=self.language, questions=SAMPLE_QUESTIONS, **settings)
        return Twin(self.board, uf2, rom, 1, self.taken_kb * 1024, toml)

    def chip(self, probe: str = "", place: str = "", **settings: object) -> Chip:
        """With no simulator beside it. A probe goes to its place, or runs before the firmware."""
        files = installed_files(self.board, settings_toml(language=self.language, **settings))
        if probe:
            files[f"{place}{probe}.py"] = (PROBES / f"{probe}.py").read_bytes()
        if probe and not place:
            files["code.py"] = f"import {probe}\n".encode() + files["code.py"]
        uf2, rom = (os.environ[name] for name in outside_files(self.board))
        return Chip(files, self.board, uf2, rom, ballast=self.taken_kb * 1024)

    @property
    def restarted(self) -> tuple[int, int]:
        """So many openings, out of so many."""
        timed = len(self.restarts) + len(self.openings) + len(self.reports)
        return len(self.restarts) + sum(self.untimed), timed + len(self.untimed)

    def misses(self) -> list[str]:
        misses, (restarts, opened) = list(self.faults), self.restarted
        if not self.taken_kb and restarts * OPENINGS_TO_A_RESTART > opened:
            names = ", ".join(what for _, what in self.restarts)
            misses.append(f"{restarts} of {opened} openings restarted: {names}")
        if self.taken_kb == MARGIN_KB:
            for kind, times, most in (
                ("the menu", self.menus, MENU_MS),
                ("a key's light", self.keys, KEY_MS),
                ("an opening", self.openings, OPENING_MS),
                ("the teacher's reports", self.reports, REPORTS_MS),
                ("a restart", self.restarts, RESTART_MS),
            ):
                if slow := [f"{what} {millis:.0f}" for millis, what in times if millis > most]:
                    misses.append(f"{kind} took over {most} ms: {', '.join(slow)}")
        return misses
