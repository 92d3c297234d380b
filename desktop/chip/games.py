"""A whole game of each kind on the chip, checked against the simulator after every press."""

from collections.abc import Iterator

from desktop.chip.twin import Mismatch, Twin

MOST_PRESSES = 400


def play_both(twin: Twin) -> Iterator[str]:
    """From the home menu. Yields a line on each game."""
    for title, key, ending in (("Roll a Rainbow", "1", "wins!"), ("Rainbow Dice", "2", "Winner")):
        twin.press(key, "bank", "menu", "roll")  # a look at the options on the way in
        for _ in range(5):
            twin.press(next_key(twin))
        table, erases = twin.chip.pixels, twin.chip.erases
        twin.power()
        if (twin.chip.pixels != table).any():
            raise Mismatch(f"{title} did not come back as it was after a power cut")
        twin.press(
            "menu", "2", "menu", "3", "1", "roll", "menu", "1"
        )  # the scoresheet and the rules
        presses = play_until(twin, ending)
        yield (
            f"{title}: resumed after a power cut, and finished in {presses} more presses."
            f" Flash erases: {erases + twin.chip.erases}."
        )
        twin.press("menu", "menu")
        twin.power()


def play_until(twin: Twin, ending: str) -> int:
    for presses in range(MOST_PRESSES):
        text = twin.simulator.text
        if ending in text and "Bank" not in text:
            return presses
        twin.press(next_key(twin))
    raise Mismatch(f"the game did not end in {MOST_PRESSES} presses")


def next_key(twin: Twin) -> str:
    """Banks from the second roll of a turn, where there is a Bank."""
    second_roll = " + " in twin.simulator.text or "Bank wins!" in twin.simulator.text
    return "bank" if second_roll and any(twin.simulator.colours["bank"]) else "roll"
