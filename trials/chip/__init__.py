"""The firmware on the emulated chip: whether it fits, and whether it is quick enough."""
