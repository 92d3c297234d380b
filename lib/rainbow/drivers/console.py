"""The serial console, which works over USB even while the drive is hidden."""

import supervisor
import sys
import time

from rainbow.drivers import clock

_LONGEST = 2000
_PAUSE_MS = 300  # within a line


def read_line(patience_ms: int) -> str:
    """It is "" if none starts in that time. One that stops short or runs on is given as it is."""
    line, heard_at = "", clock.now()
    while line[-1:] != "\n" and len(line) < _LONGEST:
        if waiting := supervisor.runtime.serial_bytes_available:
            line += sys.stdin.readline(waiting)
            heard_at = clock.now()
        elif clock.since(heard_at) >= (_PAUSE_MS if line else patience_ms):
            break
        else:
            time.sleep(0.001)
    return line


def write_line(line: str) -> None:
    print(line)
