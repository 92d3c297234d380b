"""Trials of the firmware and the rules. The tests run them briefly, and their commands in full."""
