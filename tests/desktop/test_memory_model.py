"""The simulated I2C memory is as strict as its data sheet."""

from types import SimpleNamespace

import pytest

from desktop.simulator.flash import PowerCut
from desktop.simulator.i2c import Wires
from desktop.simulator.memory import Memory


def wired(memory):
    clock = SimpleNamespace(millis=0.0, spend=lambda millis: None)
    bus = Wires(clock, lambda: memory, 400_000)
    bus.try_lock()
    return bus, clock


def test_a_write_wraps_within_its_page_and_the_chip_is_deaf_for_five_milliseconds():
    bus, clock = wired(memory := Memory())
    bus.writeto(0x50, b"\x20\x3eabcd")  # the address wraps too
    assert (memory.data[0x20:0x22], memory.data[0x3E:0x41]) == (b"cd", b"ab\xff")
    clock.millis = 4.9
    with pytest.raises(OSError):
        bus.writeto(0x50, b"\x00\x00e")
    clock.millis = 5
    assert bus.probe(0x50) and not bus.probe(0x51)


@pytest.mark.parametrize(
    ("damage", "spoilt"), [("page", range(32, 64)), ("groups", range(36, 44)), ("part", [39, 40])]
)
def test_a_cut_in_the_write_cycle_spoils_bytes_that_were_not_being_written(damage, spoilt):
    bus, _ = wired(memory := Memory(data=bytes(8192)))
    memory.cut_after(3 + 1, damage)
    with pytest.raises(PowerCut):
        bus.writeto(0x50, b"\x00\x26\0\0\0")
    assert [at for at, byte in enumerate(memory.data) if byte] == list(spoilt)
