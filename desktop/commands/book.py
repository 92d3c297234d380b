"""Keep a class book: add pupils, read their devices, and write their sets as a spreadsheet."""

import argparse
from binascii import crc32
from pathlib import Path
from tempfile import gettempdir

from desktop.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the book, which is made if it is not there")
    add("--pupils", type=Path, metavar="LIST", help="add the pupils in this CSV or text file")
    add("--choice", type=int, metavar="N", help="which reading of an unclear list is meant")
    add("--devices", type=int, metavar="N", help="share out the pupils who have no device")
    sources = "a serial port, a handed-in file or a simulator's drive folder"
    add("--read", action="extend", nargs="+", default=[], metavar="SOURCE", help=sources)
    add("--as-device", type=int, metavar="N", help="which it is, if it is new to the book")
    add("--send", action="store_true", help="after reading a device, send what waits for it")
    add("--csv", type=Path, metavar="OUT", help="write a row for each set")


def run(args: argparse.Namespace) -> None:
    from filelock import FileLock, Timeout

    from desktop.book.desk import Desk, about

    if args.as_device is not None and len(args.read) != 1:
        raise CommandError("--as-device goes with one --read")
    if args.send and (not args.read or any(Path(each).is_file() for each in args.read)):
        raise CommandError("--send needs --read with a serial port or a simulator's drive folder")
    if args.csv:
        if args.csv.resolve() == args.file.resolve():
            raise CommandError("the CSV needs a name of its own")
        Desk.check_csv(args.csv)
    try:
        with FileLock(_lock_for(args.file), timeout=0):
            desk = Desk(args.file)
            if args.pupils:
                desk.enrol(args.pupils, args.choice)
            if args.devices is not None:
                with about("--devices"):
                    desk.book.share_out(args.devices)
            if args.pupils or args.devices or not (args.read or args.file.exists()):
                desk.keep()
            for source in args.read:
                desk.read(source, args.as_device, args.send)
    except Timeout:
        raise CommandError(f"another command is using {args.file}") from None
    desk.report()
    if args.csv:
        desk.write_csv(args.csv)


def _lock_for(book: Path) -> Path:
    """It is not beside the book, where the teacher would wonder at it."""
    return Path(gettempdir(), f"pocket-rainbow-book-{crc32(bytes(book.resolve())):08x}.lock")
