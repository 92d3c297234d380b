// Runs the firmware's hot paths as WebAssembly, with the interpreter's timing.
// Memory and translations are shared by every machine in the process, so they outlive a power cut.
// CircuitPython never rewrites its machine code, so a translation stays true.
import { DEADLINE, DIVIDER, READS, WRITES } from "./ports.mjs";
import { FLAGS, REGISTERS, slotOf, translate } from "./thumb.mjs";
import { get, instantiate, load, tailCall } from "./wasm.mjs";

const HOT = 60; // visits before a translation pays for itself
const MOST = 16_000; // translations
const NEARLY_OVER = 60; // cycles; a stop this close to the end says nothing about the code
const ENTRY = 0x8000100; // holds the index to start at
const [FLASH, RAM, PERIPHERALS] = [0x10000000, 0x20000000, 0x40000000];

// An address is its own index. The gaps are never touched, so they take no real memory.
const memory = new WebAssembly.Memory({ initial: 0x3101 });
const { buffer } = memory;
const [words, halfwords] = [new Int32Array(buffer), new Uint16Array(buffer)];
const [r, f, deadline] = [REGISTERS, FLAGS, DEADLINE].map((at) => new Int32Array(buffer, at, 16));
const table = new WebAssembly.Table({ element: "anyfunc", initial: MOST });
const visits = new Map();
const ports = new Map();
let [count, queue, waited, batches] = [0, [], 0, 0];
let mcu;

const read = (address) => (address < 0 ? mcu.sio : mcu.findPeripheral(address)).readUint32(address & 0xfff);

function add(functions) {
  instantiate(functions, count, { memory, table, read });
  count += functions.length;
}

// The first is for every address that has no translation. One way in is quicker than many.
add([get(0), tailCall(get(0), load.i32(ENTRY))].map((code) => ({ locals: 0, code })));
const enter = table.get(1);

/** Each batch has its own copy of the table, so they come less and less often. */
function visit(address) {
  const times = (visits.get(address) ?? 0) + 1;
  visits.set(address, times);
  if (times === HOT && count + queue.length < MOST) queue.push(address);
  if (times <= HOT || !queue.length || ++waited < 100 * batches) return;
  queue.forEach((start, n) => (words[slotOf(start) >> 2] = count + n));
  add(queue.map((start) => translate(start, (at) => halfwords[at >> 1], ports)));
  [queue, waited, batches] = [[], 0, batches + 1];
}

export class FastCore {
  #missed = 0; // the last address that was left to rp2040js for want of a translation

  /** Moves the chip's memory to where translations can reach it. Code at `hooks` is left alone. */
  constructor(chip, hooks) {
    const adopt = (old, address) => {
      const moved = new old.constructor(buffer, address, old.length);
      moved.set(old);
      return moved;
    };
    const { core } = (mcu = chip);
    mcu.bootrom = adopt(mcu.bootrom, 0);
    mcu.flash = adopt(mcu.flash, FLASH);
    mcu.flashView = new DataView(buffer, FLASH, mcu.flash.length);
    mcu.sram = adopt(mcu.sram, RAM);
    mcu.sramView = new DataView(buffer, RAM, mcu.sram.length);
    core.registers = adopt(core.registers, REGISTERS);
    const divider = adopt(Uint32Array.of(0, 1, 0, 0, 0), DIVIDER);
    ["divDividend", "divDivisor", "divQuotient", "divRemainder", "divCSR"].forEach((field, n) => {
      Object.defineProperty(mcu.sio, field, { get: () => divider[n], set: (value) => (divider[n] = value) });
    });
    // rp2040js asks the cost of each load and store, which shows the ones that use a peripheral.
    const cost = core.cyclesIO.bind(core);
    core.cyclesIO = (unsigned, writing = false) => {
      const [address, cycles] = [unsigned >>> 0, cost(unsigned, writing)];
      if (address >= PERIPHERALS && !ports.has(core.PC - 2)) {
        const use = (writing ? WRITES : READS).get(address);
        ports.set(core.PC - 2, use && { address, cycles, use });
      }
      return cycles;
    };
    this.hooks = hooks;
  }

  /** Runs for fewer than `budget` cycles, perhaps none, and returns how many. */
  run(budget, nanosPerCycle) {
    const { core, clock } = mcu;
    let left = budget;
    const index = words[slotOf(r[15]) >> 2];
    if (index && budget >= 40) {
      const end = Math.floor(clock.nanos) + budget * nanosPerCycle;
      const micros = Math.ceil(end / 1000);
      deadline[0] = micros;
      deadline[1] = micros / 2 ** 32;
      deadline[2] = micros * 1000 - end;
      deadline[3] = nanosPerCycle;
      f[0] = -core.N;
      f[1] = !core.Z;
      f[2] = core.C;
      f[3] = -core.V;
      words[ENTRY >> 2] = index;
      left = enter(budget);
      core.N = f[0] < 0;
      core.Z = f[1] === 0;
      core.C = f[2] !== 0;
      core.V = f[3] < 0;
    }
    const pc = r[15] & ~1;
    const follows = left === budget && (pc === this.#missed + 2 || pc === this.#missed + 4);
    const known = words[slotOf(pc) >> 2] !== 0;
    this.#missed = known && left >= NEARLY_OVER ? 0 : pc;
    if (!known && !follows && left >= NEARLY_OVER && !this.hooks.includes(pc)) visit(pc);
    return budget - left;
  }
}
