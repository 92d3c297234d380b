"""Trials of the firmware and the rules. The tests run them briefly, and their commands in full."""

import desktop  # noqa: F401 - which puts the firmware on the path
