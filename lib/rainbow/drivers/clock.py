"""Milliseconds that are safe across the wrap of `ticks_ms`, 65 seconds after power-on."""

from supervisor import ticks_ms

now = ticks_ms


def since(then: int) -> int:
    return (ticks_ms() - then) & 0x1FFFFFFF


def between(earlier: int, later: int) -> int:
    return (later - earlier) & 0x1FFFFFFF
