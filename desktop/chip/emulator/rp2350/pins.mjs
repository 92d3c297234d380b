// CircuitPython sets a pin through coprocessor 0, with an instruction that rp2350js misreads.
import path from "node:path";
import { require } from "../rp2040js.mjs";

const coprocessors = require(path.join(require.resolve("rp2350js"), "../cortex-m33/coprocessor.js"));
const theirs = coprocessors.coprocessorExecute;
const [MCRR, PUT_ONE_BIT] = [0xec40, 0x040];
const SET_AND_CLEAR = { 0: [0x18, 0x20], 4: [0x38, 0x40] }; // SIO's registers for level and direction

coprocessors.coprocessorExecute = (core, first, second) => {
  if ((first & 0xfff0) !== MCRR || (second & 0xff0) !== PUT_ONE_BIT) return theirs(core, first, second);
  const [pin, value] = [core.regs.r[second >> 12], core.regs.r[first & 15]];
  core.chip.sio.writeUint32(SET_AND_CLEAR[second & 15][value & 1 ? 0 : 1], 1 << pin, core.coreIndex);
  return 1;
};
