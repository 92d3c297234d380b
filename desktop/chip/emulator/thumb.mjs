// Translates a run of Cortex-M0+ instructions into one WebAssembly function.
//
// The function takes the cycles that are left, counted as rp2040js counts them, and goes on into
// the next translation. It returns what is still left when it must stop: short of the last few
// cycles, or of anything rare or with side effects (sleep, exception returns, most peripherals).
import {
  and, eqz, exitIf, geS, geU, get, gtU, leave, load, ltS, ltU, minus, ne, or, plus, rotl, select, set, shl,
  shrS, shrU, store, tailCall, times, when, xor,
} from "./wasm.mjs";

// An address in the chip is the same address in WebAssembly's memory. These lie in a gap.
export const [REGISTERS, FLAGS, SLOTS] = [0x8000000, 0x8000040, 0x9000000];
/** Where the table index of an address's translation is kept, or else 0. */
export const slotOf = (address) => SLOTS + (((address >>> 6) & 0xc00000) | ((address << 1) & 0x3ffffc));

const LONGEST = 48; // instructions
const [DEAREST, AHEAD] = [12, 40]; // cycles: of any instruction, and those that are checked at once
const [SP, LR, PC] = [13, 14, 15];
const LEFT = get(0);
// N is the sign of n, Z is whether z is zero, C is c, and V is the sign of v.
const CONDITIONS = [
  ({ z }) => eqz(z),
  ({ c }) => c,
  ({ n }) => ltS(n, 0),
  ({ v }) => ltS(v, 0),
  ({ c, z }) => and(c, ne(z, 0)),
  ({ n, v }) => geS(xor(n, v), 0),
  ({ n, v, z }) => and(geS(xor(n, v), 0), ne(z, 0)),
];
const placeOf = (flag) => FLAGS + 4 * "nzcv".indexOf(flag);
const STORED_FLAGS = Object.fromEntries([..."nzcv"].map((flag) => [flag, load.i32(placeOf(flag))]));
const SIZES = { i32: 4, u16: 2, i16: 2, u8: 1, i8: 1 };

const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);
const listed = (op) => [0, 1, 2, 3, 4, 5, 6, 7].filter((n) => op & (1 << n));
const not = (value) => xor(value, -1);
const bit = (value, place) => and(shrU(value, place), 1);

class Run {
  code = "";
  locals = 0;
  exits = []; // kept out of the way, as they are seldom taken
  #cycles = 0;
  #ended = false;
  #registers = []; // those whose values are at hand
  #flags = {}; // those that have changed; they are worked out only if they are needed
  #returns = []; // of the calls that have been followed

  constructor(start, halfword, ports) {
    [this.at, this.ports] = [start, ports];
    const seen = new Set();
    for (let checked = 0; !this.#ended; this.at = this.next) {
      if (seen.size === LONGEST || seen.has(this.at)) return void this.#emit(this.#goTo(this.at, 0));
      seen.add(this.at);
      if (this.#cycles + DEAREST > checked) this.#stopIf(ltS(LEFT, (checked = this.#cycles + AHEAD)));
      [this.next, this.cost] = [this.at + 2, 1];
      if (this.#translate(halfword(this.at), halfword(this.at + 2)) === null) return void this.#emit(this.#stop);
      this.#cycles += this.cost;
    }
  }

  #emit(code) {
    this.code += code;
  }

  #keep(value) {
    if (typeof value === "number") return value;
    this.#emit(set(++this.locals, value));
    return get(this.locals);
  }

  #get(register) {
    return (this.#registers[register] ??= this.#keep(load.i32(REGISTERS + 4 * register)));
  }

  #set(register, value) {
    const kept = this.#keep(value);
    if (register !== null) this.#emit(store.i32(REGISTERS + 4 * register, (this.#registers[register] = kept)));
    return kept;
  }

  get #allFlags() {
    return { ...STORED_FLAGS, ...this.#flags };
  }

  #wrapUp(pc) {
    let code = store.i32(REGISTERS + 4 * PC, pc);
    for (const flag in this.#flags) code += store.i32(placeOf(flag), this.#flags[flag]);
    return code;
  }

  /** Leaves this instruction undone. */
  get #stop() {
    return this.#wrapUp(this.at) + leave(minus(LEFT, this.#cycles));
  }

  #stopIf(condition) {
    this.#emit(exitIf(condition, this.exits.push(this.#stop) - 1));
  }

  #goTo(pc, cost) {
    const slot = typeof pc === "number" ? slotOf(pc) : plus(SLOTS, or(and(shrU(pc, 6), 0xc00000), and(shl(pc, 1), 0x3ffffc)));
    return this.#wrapUp(pc) + tailCall(minus(LEFT, this.#cycles + cost), load.i32(slot));
  }

  /** To an address in a register. A return is expected to follow its call. */
  #jump(target, cost, returning) {
    const [pc, expected] = [this.#keep(and(target, -2)), returning ? this.#returns.pop() : undefined];
    [this.cost, this.next, this.#ended] = [cost, expected, !expected];
    this.#emit(expected ? when(ne(pc, expected), this.#goTo(pc, cost)) : this.#goTo(pc, cost));
  }

  #result(to, value) {
    return (this.#flags.n = this.#flags.z = this.#set(to, value));
  }

  #add(to, x, y, carry) {
    const sum = this.#result(to, carry ? plus(plus(x, y), carry) : plus(x, y));
    this.#flags.c = carry ? shrU(or(and(x, y), and(or(x, y), not(sum))), 31) : ltU(sum, x);
    this.#flags.v = and(xor(x, sum), xor(y, sum));
  }

  #subtract(to, x, y) {
    this.#flags.v = and(xor(x, y), xor(x, this.#result(to, minus(x, y))));
    this.#flags.c = geU(x, y);
  }

  #shift(to, value, operator, count) {
    const out = bit(value, operator === shl ? minus(32, count) : minus(count, 1));
    // A shift by nothing leaves the carry alone, but in rp2040js only a shift to the left does.
    const mayStay = operator === shl && typeof count !== "number";
    this.#flags.c = mayStay ? this.#keep(select(out, this.#allFlags.c, count)) : out;
    this.#result(to, operator(value, count));
  }

  /** The boot ROM, the flash and the RAM can be read here, but only the RAM written. */
  #address(sum, size, writing) {
    const [address, [mask, wanted]] = [this.#keep(sum), writing ? [0xff000000, 0x20000000] : [0xcf000000, 0]];
    this.#stopIf(ne(and(address, mask | (size - 1)), wanted));
    return address;
  }

  #move(kind, writing, register, address) {
    if (writing) this.#emit(store[kind](address, this.#get(register)));
    else this.#set(register, load[kind](address));
    this.cost++;
  }

  #transfer(kind, writing, register, sum) {
    const port = kind === "i32" && this.ports.get(this.at);
    if (!port) return this.#move(kind, writing, register, this.#address(sum, SIZES[kind], writing));
    this.#stopIf(ne(sum, port.address));
    this.cost += port.cycles;
    const read = port.use({
      value: this.#get(register),
      left: minus(LEFT, this.#cycles),
      emit: (code) => this.#emit(code),
      stopIf: (condition) => this.#stopIf(condition),
    });
    if (!writing) this.#set(register, read);
  }

  #transferMany(writing, registers, sum) {
    const address = this.#address(sum, 4, writing);
    registers.forEach((register, n) => this.#move("i32", writing, register, plus(address, 4 * n)));
    return address;
  }

  /** Returns null for what it leaves to rp2040js. */
  #translate(op, second) {
    const [low, high] = [op & 7, (op >> 8) & 7];
    const [middle, top] = [3, 6].map((place) => () => this.#get((op >> place) & 7));
    const [five, eight] = [(op >> 6) & 31, op & 255];
    const literal = (this.at & ~3) + 4 + eight * 4;
    const writing = !(op & 0x800);
    switch (op >> 11) {
      case 0: return five ? this.#shift(low, middle(), shl, five) : this.#result(low, middle());
      case 1: return five ? this.#shift(low, middle(), shrU, five) : null;
      case 2: return five ? this.#shift(low, middle(), shrS, five) : null;
      case 3: {
        const operands = [low, middle(), op & 0x400 ? five & 7 : top()];
        return op & 0x200 ? this.#subtract(...operands) : this.#add(...operands);
      }
      case 4: return this.#result(high, eight);
      case 5: return this.#subtract(null, this.#get(high), eight);
      case 6: return this.#add(high, this.#get(high), eight);
      case 7: return this.#subtract(high, this.#get(high), eight);
      case 8: return op & 0x400 ? this.#anyRegisters(op) : this.#arithmetic(op, low, this.#get(low), middle());
      case 9: return this.#move("i32", false, high, literal);
      case 10: case 11: {
        const kind = (op >> 9) & 7;
        return this.#transfer(["i32", "u16", "u8", "i8", "i32", "u16", "u8", "i16"][kind], kind < 3, low, plus(middle(), top()));
      }
      case 12: case 13: return this.#transfer("i32", writing, low, plus(middle(), five * 4));
      case 14: case 15: return this.#transfer("u8", writing, low, plus(middle(), five));
      case 16: case 17: return this.#transfer("u16", writing, low, plus(middle(), five * 2));
      case 18: case 19: return this.#move("i32", writing, high, plus(this.#get(SP), eight * 4));
      case 20: return this.#set(high, literal);
      case 21: return this.#set(high, plus(this.#get(SP), eight * 4));
      case 22: case 23: return this.#stackAndExtend(op, low, middle);
      case 24: case 25: {
        const registers = listed(op);
        const address = this.#transferMany(writing, registers, this.#get(high));
        return (writing || !registers.includes(high)) && this.#set(high, plus(address, registers.length * 4));
      }
      case 26: case 27: {
        const holds = CONDITIONS[(op >> 9) & 7]?.(this.#allFlags);
        if (!holds) return null;
        return this.#emit(when(op & 0x100 ? eqz(holds) : holds, this.#goTo(this.at + 4 + signed(eight, 8) * 2, 2)));
      }
      case 28: return ([this.next, this.cost] = [this.at + 4 + signed(op, 11) * 2, 2]);
      case 30: // a call of up to 4 MB, which is every call in the firmware
        if (op === 0xf3bf && second >> 4 === 0x8f5) return ([this.next, this.cost] = [this.at + 4, 3]); // DMB
        if (second >> 11 !== 31) return null;
        [this.next, this.cost] = [this.at + 4 + (signed(op, 11) << 12) + (second & 0x7ff) * 2, 3];
        this.#returns.push(this.at + 4);
        return this.#set(LR, this.at + 5);
      default: return null;
    }
  }

  #arithmetic(op, to, x, y) {
    const shiftBy = (operator) => {
      const count = and(y, 255);
      this.#stopIf(gtU(count, 31));
      this.#shift(to, x, operator, count);
    };
    switch ((op >> 6) & 15) {
      case 0: return this.#result(to, and(x, y));
      case 1: return this.#result(to, xor(x, y));
      case 2: return shiftBy(shl);
      case 3: return shiftBy(shrU);
      case 4: return shiftBy(shrS);
      case 5: return this.#add(to, x, y, this.#keep(this.#allFlags.c));
      case 6: return this.#add(to, x, not(y), this.#keep(this.#allFlags.c));
      case 8: return this.#result(null, and(x, y));
      case 9: return this.#subtract(to, 0, y);
      case 10: return this.#subtract(null, x, y);
      case 11: return this.#add(null, x, y);
      case 12: return this.#result(to, or(x, y));
      case 13: return this.#result(to, times(x, y));
      case 14: return this.#result(to, and(x, not(y)));
      case 15: return this.#result(to, not(y));
      default: return null;
    }
  }

  #anyRegisters(op) {
    const [to, from, kind] = [((op >> 4) & 8) | (op & 7), (op >> 3) & 15, (op >> 8) & 3];
    if (from === PC) return null;
    const value = this.#get(from);
    if (kind === 3) {
      this.#stopIf(ltS(value, 0));
      if (op & 0x80) this.#set(LR, this.at + 3);
      return this.#jump(value, 2, from === LR);
    }
    if (to === PC) return kind === 2 ? this.#jump(value, 2, false) : null;
    if (kind === 1) return this.#subtract(null, this.#get(to), value);
    const moved = kind ? value : plus(this.#get(to), value);
    return this.#set(to, to === SP ? and(moved, -4) : moved);
  }

  #stackAndExtend(op, to, from) {
    const registers = listed(op);
    const size = registers.length * 4;
    const extended = (bits, shift) => this.#set(to, shift(shl(from(), 32 - bits), 32 - bits));
    switch ((op >> 8) & 15) {
      case 0: return this.#set(SP, (op & 0x80 ? minus : plus)(this.#get(SP), (op & 127) * 4));
      case 2: return extended(op & 0x40 ? 8 : 16, op & 0x80 ? shrU : shrS);
      case 4: return this.#set(SP, this.#transferMany(true, registers, minus(this.#get(SP), size)));
      case 5:
        this.cost--; // rp2040js pushes LR for nothing
        return this.#set(SP, this.#transferMany(true, [...registers, LR], minus(this.#get(SP), size + 4)));
      case 10: return op & 0xc0 ? null : this.#set(to, or(and(rotl(from(), 8), 0xff00ff), and(rotl(from(), 24), 0xff00ff00)));
      case 12: return this.#set(SP, plus(this.#transferMany(false, registers, this.#get(SP)), size));
      case 13: {
        const target = this.#keep(load.i32(plus(this.#get(SP), size)));
        this.#stopIf(ltS(target, 0));
        this.#set(SP, plus(this.#transferMany(false, registers, this.#get(SP)), size + 4));
        return this.#jump(target, this.cost + 2, true);
      }
      default: return null;
    }
  }
}

/** `ports` has, by instruction, the register of a peripheral that it may use without stopping. */
export const translate = (start, halfword, ports) => new Run(start, halfword, ports);
