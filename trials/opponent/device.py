"""Times the computer player and the fast-forward, as the chip's code.py."""

import gc
import os
import supervisor
import time
from random import randint

from rules.fast_forward import FastForward
from rules.opponent import Opponent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MILLION = 2_000_000  # half points
BUSY_ROLL = (0, 1, 2, 3, 4, 5)  # no roll has more keeps
GAMES = (  # name, scores, target, final round, turns left: each at its slowest, the turn's start
    ("two players to 50", (0, 0), 50, False, None),
    ("two players to 100", (0, 0), 100, False, None),
    ("alone to 50", (0,), 50, False, None),
    ("six players to 50", (0, 5, 10, 20, 30, 45), 50, False, None),
    ("six players to 50, final round", (0, 5, 10, 20, 30, 45), 50, True, None),
    ("six players to 100, final round", (0, 5, 10, 20, 30, 95), 100, True, None),
    ("last turn, 60 behind", (0, 5, 10, 20, 30, 60), 50, True, 4),
)


def micros() -> int:
    return supervisor.ticks_ms() % 65536 * 1000  # the finer clock makes garbage, and so pauses


def slices(work: "Iterator[None]", times: "list[int]") -> "list[int]":
    """Adds the microseconds of each slice to `times`."""
    start = micros()
    for _ in work:
        times.append(micros() - start)
        start = micros()
    times.append(micros() - start)
    return times


def describe(times: "list[int]") -> str:
    return f"{sum(times) / 1e3:.0f} ms in {len(times)} slices, longest {max(times) / 1e3:.0f} ms"


def time_opponent() -> None:
    for name, scores, target, final_round, turns_left in GAMES:
        player = Opponent("perfect", os.urandom)
        game = 0, scores, target, final_round, turns_left
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        first = slices(player.think(BUSY_ROLL, 0, *game), [])
        used = free - gc.mem_free()  # type: ignore[attr-defined]
        gc.collect()
        later = slices(player.think(BUSY_ROLL, 8, *game), [])
        print(f"{name}: {describe(first)}, {used} bytes; next roll {describe(later)}")
    player = Opponent("medium", os.urandom)
    gc.collect()
    print("medium: " + describe(slices(player.think(BUSY_ROLL, 0, *game), [])))


def plain_loop(rounds: int) -> "tuple[int, int]":
    """Four dice a round, from the quickest source there is, with nothing else in the loop."""
    red = green = 0
    for _ in range(rounds):
        lead = randint(1, 6) + randint(1, 6) - randint(1, 6) - randint(1, 6)
        if lead > 0:
            red += 2
        elif lead < 0:
            green += 2
        else:
            red += 1
            green += 1
    return red, green


def time_fast_forward(games: int, plain_rounds: int) -> None:
    took = rounds = longest = slow = count = 0
    for _ in range(games):
        game = FastForward(0, 0, MILLION, 1, os.urandom)
        gc.collect()
        times = slices(game.run(), [])
        took, rounds, count = took + sum(times), rounds + game.rounds, count + len(times)
        longest, slow = max(longest, max(times)), slow + sum(each > 10000 for each in times)
    start = micros()
    plain_loop(plain_rounds)
    plain = (micros() - start) / plain_rounds * rounds
    print(f"fast-forward to a million, mean of {games}: {took / games / 1e3:.1f} ms")
    print(f"  {slow} of {count} slices over 10 ms, longest {longest / 1e3:.1f} ms")
    print(f"plain loop, scaled from {plain_rounds} rounds: {plain / games / 1e6:.2f} s")
    print(f"  fast-forward is {plain / took:.0f} times faster")


# The spare 8 KB, and 80 KB of small objects in place of the game's screens.
held = bytearray(8192), [[bytearray(80) for _ in range(25)] for _ in range(32)]
time.sleep(2)  # until the console is connected
time_opponent()
time_fast_forward(10, 4000)
print(__import__("fingerprint").fingerprint())
while True:
    time.sleep(1)
