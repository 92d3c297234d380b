"""CircuitPython's `busio.I2C`. The screen's traffic takes no time here, but the memory's does."""

import errno
from collections.abc import Callable
from typing import Protocol

from desktop.simulator.circuit import Circuit, Pin
from desktop.simulator.memory import Memory


class Time(Protocol):
    millis: float

    def spend(self, millis: float) -> None: ...


class Wires:
    """A bus that is open, and whatever memory is on it at the moment."""

    def __init__(self, clock: Time, memory: Callable[[], Memory | None], frequency: int) -> None:
        self._clock, self._memory, self._frequency = clock, memory, frequency
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def probe(self, address: int) -> bool:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        memory = self._memory()
        return memory is not None and memory.answers(address, self._clock.millis)

    def writeto(self, address: int, buffer: bytes) -> None:
        self._reach(address, len(buffer)).receive(bytes(buffer), True, self._clock.millis)

    def writeto_then_readfrom(self, address: int, out_buffer: bytes, in_buffer: bytearray) -> None:
        if not len(in_buffer):
            raise ValueError("in_buffer length must be >= 1")
        memory = self._reach(address, len(out_buffer) + 1 + len(in_buffer))
        memory.receive(bytes(out_buffer), False, self._clock.millis)
        in_buffer[:] = memory.send(len(in_buffer))

    def _reach(self, address: int, size: int) -> Memory:
        answered = self.probe(address)
        self._clock.spend((1 + size) * 9000 / self._frequency)
        if not (answered and self.probe(address) and (memory := self._memory())):
            raise OSError(errno.ENODEV, "No such device")
        return memory


class I2C(Wires):
    def __init__(
        self, circuit: Circuit, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255
    ) -> None:
        self.circuit = circuit
        self.pins = pins = (circuit.check_free(scl), circuit.check_free(sda))
        if (scl.number - 1) % 4 != sda.number % 4 or sda.number % 2:
            raise ValueError("Invalid pins")
        board = circuit.board

        def memory() -> Memory | None:
            return circuit.memory if pins == board.memory_pins else None

        screen = pins == board.screen_pins and (circuit.screen_fitted or board.strap_pin)
        if not (screen or (found := memory()) and found.plugged):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        circuit.claimed.update(pins)
        super().__init__(circuit.clock, memory, frequency)

    def deinit(self) -> None:
        self.circuit.release(*self.pins)
