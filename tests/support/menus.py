"""The way through the menus to a maker's activity."""

from rainbow.catalogue import EXPLORE

ONLY_DROP_IN = ("5", "6", str(len(EXPLORE) - 4))  # Explore, More, and the key after its own entries
