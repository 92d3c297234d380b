// The peripherals' registers that translated code can use without stopping.
import { and, divS, divU, eqz, load, minus, or, plus, read, store, times } from "./wasm.mjs";

// These lie in a gap of the chip's addresses.
export const DIVIDER = 0x8000080; // dividend, divisor, quotient, remainder, status
export const DEADLINE = 0x80000c0; // microseconds (low, high), nanoseconds short of them, and to a cycle
const [DIVIDEND, DIVISOR, QUOTIENT, REMAINDER, STATUS] = [0, 4, 8, 12, 16].map((offset) => DIVIDER + offset);
const [SIO, TIMER, SPI, I2C, PIO] = [0xd0000000, 0x40054000, 0x40040000, [0x40044000, 0x40048000], [0x50200000, 0x50300000]];
const each = (parts, offsets) => parts.flatMap((part) => offsets.map((offset) => part + offset));
// Code waits on these, and they change only when an alarm goes off.
const POLLED = [SIO, SIO + 4, SPI + 0xc, ...each(I2C, [0x34, 0x70, 0x74, 0x78, 0x80]), ...each(PIO, [4, 8, 12])];

const divide = (operand, signed) => ({ value, emit, stopIf }) => {
  const divisor = operand === DIVISOR ? value : load.i32(DIVISOR);
  stopIf(or(eqz(divisor), eqz(plus(divisor, 1)))); // WebAssembly would trap
  emit(store.i32(operand, value) + store.i32(STATUS, 3));
  emit(store.i32(QUOTIENT, (signed ? divS : divU)(load.i32(DIVIDEND), divisor)));
  emit(store.i32(REMAINDER, minus(load.i32(DIVIDEND), times(load.i32(QUOTIENT), divisor))));
};

export const WRITES = new Map([
  [SIO + 0x60, divide(DIVIDEND, false)],
  [SIO + 0x64, divide(DIVISOR, false)],
  [SIO + 0x68, divide(DIVIDEND, true)],
  [SIO + 0x6c, divide(DIVISOR, true)],
]);

export const READS = new Map([
  ...POLLED.map((address) => [address, () => read(address)]),
  [SIO + 0x70, ({ emit }) => (emit(store.i32(STATUS, and(load.i32(STATUS), ~2))), load.i32(QUOTIENT))],
  [SIO + 0x74, () => load.i32(REMAINDER)],
  [SIO + 0x78, () => load.i32(STATUS)],
  [TIMER + 0x24, () => load.i32(DEADLINE + 4)],
  [TIMER + 0x28, ({ left }) => {
    const early = plus(times(left, load.i32(DEADLINE + 12)), load.i32(DEADLINE + 8));
    return minus(load.i32(DEADLINE), divU(plus(early, 999), 1000));
  }],
]);
