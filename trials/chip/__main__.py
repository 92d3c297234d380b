"""Tours the firmware on the emulated chip. Exits with 1 if a target is missed.

RAINBOW_BOOTROM, RAINBOW_MACROPAD_UF2 and RAINBOW_PICO_UF2 name the chip's three outside files.
"""

import argparse
import os
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from desktop.chip import installed_files
from desktop.chip.twin import Mismatch
from desktop.errors import CommandError
from trials.chip import link, spare, speeds, tours
from trials.chip.run import MARGIN_KB, Run, outside_files

# The longest come first, so that every core is busy to the end.
LONG = tours.path, tours.check_up, tours.every_activity, tours.heaviest, tours.game
# These are run only with the margin taken.
TIMED = speeds.speeds, speeds.speech, speeds.rewrite, speeds.idle, spare.spare, link.link
TOURS = {tour.__name__: tour for tour in (*LONG, *TIMED)}
# Whichever takes more memory: the MacroPad has a speaker, and English has a voice.
LANGUAGES = {"macropad": "en", "pico": "es", "pcb": "es"}
ONLY_ON = {"rewrite": ["pcb"], "spare": ["macropad", "pico"]}  # by where the saves are kept
ROW = "{:<15}{:<9}{:>6}{:>7}{:>6}{:>9}{:>12}{:>9}{:>11}  {}"
HEADINGS = "tour", "board", "taken", "menu", "key", "opening", "restarts", "restart", "least heap"


def carry_out(run: Run) -> Run:
    try:
        TOURS[run.tour](run)
    except Mismatch as failure:
        run.faults.append(str(failure))
    except CommandError:
        raise
    except Exception:  # a tour that has lost its way must not cost the others their results
        run.faults.append(traceback.format_exc())
    return run


def report(run: Run) -> str:
    menu, key, opening, restart = (
        f"{max(times)[0]:.0f}" if times else "-"
        for times in (run.menus, run.keys, run.openings, run.restarts)
    )
    restarts = "{} of {}".format(*run.restarted) if run.restarted[1] else "-"
    heap = "-" if run.lowest_heap is None else f"{run.lowest_heap / 1024:.1f} KB"
    figures = f"{run.taken_kb} KB", menu, key, opening, restarts, restart, heap
    row = ROW.format(run.tour, run.board, *figures, "MISSED" if run.misses() else "ok")
    keys = [f"A key lights {when}: {millis:.0f} ms" for millis, when in run.keys]
    keys += [f"The teacher's reports open: {max(run.reports)[0]:.0f} ms"] if run.reports else []
    lines = [*keys, *run.notes, *(f"MISSED: {miss}" for miss in run.misses())]
    return "\n".join([row, *lines]).replace("\n", "\n    ")


def chosen_runs(args: argparse.Namespace) -> list[Run]:
    names = args.tours or (TOURS if args.all else ["game", "speeds"])
    boards = args.boards or (LANGUAGES if args.all else ["pcb", "macropad"])
    taken = args.taken or ([0, 4, MARGIN_KB] if args.all else [MARGIN_KB])
    return [
        Run(name, board, kb, args.language or LANGUAGES[board])
        for name, board, kb in product(names, boards, taken)
        if (TOURS[name] in LONG or kb == max(taken)) and board in ONLY_ON.get(name, [board])
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -P -m trials.chip", description=__doc__)
    add = parser.add_argument
    add("--all", action="store_true", help="every tour, on every board, with 0, 4 and 8 KB taken")
    add("--tours", nargs="+", choices=TOURS, help="default: game speeds")
    add("--boards", nargs="+", choices=LANGUAGES, help="default: pcb macropad")
    add("--taken", nargs="+", type=int, choices=range(65), metavar="KB", help="default: 8")
    add("--language", metavar="CODE", help="default: en on the MacroPad, and es on the others")
    add("-j", "--jobs", type=int, default=os.cpu_count() or 1, help="default: one for each core")
    args = parser.parse_args()
    runs = chosen_runs(args)
    if args.jobs < 1:
        parser.error("--jobs is 1 at least")
    if unset := {name for run in runs for name in outside_files(run.board)} - os.environ.keys():
        parser.error(f"set {', '.join(sorted(unset))}: see docs/testing.md")
    missed = 0
    try:
        installed_files("pico")  # compiles the firmware once, for every job
        print(ROW.format(*HEADINGS, "(the slowest, in ms)"), flush=True)
        with ProcessPoolExecutor(args.jobs) as pool:
            for run in pool.map(carry_out, runs):
                print(report(run), flush=True)
                missed += bool(run.misses())
    except CommandError as error:
        parser.exit(2, f"{error}\n")
    print(f"{missed} of {len(runs)} runs missed a target.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
