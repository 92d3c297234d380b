"""Solve Roll a Rainbow, and rebuild the table that the computer player and the coach use."""

import argparse
from pathlib import Path

import rules
from desktop import writing
from rules.strategy_table import MOST_NEED

RULES = Path(rules.__file__).parent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=RULES,
        metavar="DIR",
        help="where to write the table (default: rules/)",
    )


def run(args: argparse.Namespace) -> None:
    from desktop import solver
    from desktop.solver import table

    wins = solver.duel(MOST_NEED)
    path = args.folder / table.NAME
    data = table.contents(wins)
    if args.folder.resolve() != RULES.resolve():  # where a change of rules may change its size
        writing.check(path, lambda old: len(old) == len(data))
    writing.replace(path, data)
    print(f"Wrote {path} ({len(data):,} bytes).")
    print(f"With perfect play to 50, the first player wins {wins[49, 49]:.3%} of games.")
