"""The files that the emulated chips need, which are not in the repository."""

import os

import pytest

BOOTROM = os.environ.get("RAINBOW_BOOTROM")
UF2 = {board: os.environ.get(f"RAINBOW_{board.upper()}_UF2") for board in ("macropad", "pico")}
PICO2_UF2 = os.environ.get("RAINBOW_PICO2_UF2")
needs_pico_2 = pytest.mark.skipif(not PICO2_UF2, reason="set RAINBOW_PICO2_UF2")
needs_outside_files = pytest.mark.skipif(
    not (BOOTROM and all(UF2.values())),
    reason="set RAINBOW_BOOTROM, RAINBOW_MACROPAD_UF2 and RAINBOW_PICO_UF2",
)
