"""Play on a simulated device, in a window or from a script."""

import argparse
import sys
from pathlib import Path

from desktop import reading
from desktop.errors import CommandError
from desktop.simulator.boards import BUILDS, BUILDS_HELP


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", choices=BUILDS, default="macropad", type=str.lower, help=BUILDS_HELP
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    parser.add_argument(
        "--drive",
        type=Path,
        metavar="DIR",
        help="where the device keeps settings.toml and its saves (default: your data folder;"
        " a script starts on a new device)",
    )
    parser.add_argument(
        "--script", type=Path, metavar="FILE", help="play these words with no window (- is stdin)"
    )
    parser.add_argument("--shots", type=Path, metavar="DIR", help="save a PNG at each `show`")


def run(args: argparse.Namespace) -> int:
    if args.shots and not args.script:
        raise CommandError("--shots needs --script")
    return _play_script(args) if args.script else _play_in_window(args)


def _play_script(args: argparse.Namespace) -> int:
    from desktop.driving import script
    from desktop.simulator.device import Device
    from desktop.simulator.folder import sole_use_of

    piped = str(args.script) == "-"
    data = reading.read_from(sys.stdin.buffer, "the script") if piped else reading.read(args.script)
    try:
        steps = script.parse(data, BUILDS[args.board])
    except script.ScriptError as error:
        raise CommandError(f"{args.script}, {error}") from None
    script.check_shots(steps, args.shots)
    with sole_use_of(args.drive), Device(args.board, args.seed, args.drive) as device:
        for report in script.play(device, steps, args.shots):
            print(report)
    _name_missing_clips(device.missing_clips)
    return _report(device.console + device.layout_faults, device.errors)


def _play_in_window(args: argparse.Namespace) -> int:
    from platformdirs import user_data_path

    from desktop import window
    from desktop.simulator.device import Device
    from desktop.simulator.folder import sole_use_of

    drive = args.drive or user_data_path("pocket-rainbow", appauthor=False)
    with sole_use_of(drive), Device(args.board, args.seed, drive) as device:
        print(f"Settings and saves are in {drive}", flush=True)
        window.show(device)
    _name_missing_clips(device.missing_clips)
    return _report(device.console, device.errors)


def _name_missing_clips(clips: list[str]) -> None:
    for clip in dict.fromkeys(clips):
        print(f"A sentence was silent, since the voice has no clip for {clip}.", file=sys.stderr)


def _report(console: list[str], errors: list[str]) -> int:
    for line in console:
        print(line, file=sys.stderr)
    return 1 if errors else 0
