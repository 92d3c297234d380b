// Just enough of WebAssembly's binary format. Code is nested arrays of bytes; an operand may also
// be a number, which stands for itself.

function leb(value) {
  const [low, rest] = [value & 127, value >> 7];
  return rest === (low & 64 ? -1 : 0) ? [low] : [low | 128, ...leb(rest)];
}

/** Many times quicker than Array's own `flat`. */
function flatten(code, bytes = []) {
  for (const part of code) {
    if (typeof part === "number") bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

const operand = (value) => (typeof value === "number" ? [0x41, leb(value | 0)] : value);
const operator = (...code) => (...operands) => [operands.map(operand), code];
const list = (items) => [leb(items.length), items];
const sized = (bytes) => list(flatten(bytes));
const name = (text) => list([...Buffer.from(text)]);

export const [eqz, ne, ltS, ltU, gtU, geS, geU] = [0x45, 0x47, 0x48, 0x49, 0x4b, 0x4e, 0x4f].map((code) => operator(code));
export const [plus, minus, times, divS, divU] = [0x6a, 0x6b, 0x6c, 0x6d, 0x6e].map((code) => operator(code));
export const [and, or, xor, shl, shrS, shrU] = [0x71, 0x72, 0x73, 0x74, 0x75, 0x76].map((code) => operator(code));
export const [select, leave] = [operator(0x1b), operator(0x0f)];
const access = (codes) => Object.fromEntries(Object.entries(codes).map(([kind, code]) => [kind, operator(code, 0, 0)]));
export const load = access({ i32: 0x28, i8: 0x2c, u8: 0x2d, i16: 0x2e, u16: 0x2f });
export const store = access({ i32: 0x36, u8: 0x3a, u16: 0x3b });
export const get = (local) => [0x20, leb(local)];
export const set = (local, value) => [operand(value), 0x21, leb(local)];
export const when = (condition, ...then) => [operand(condition), 0x04, 0x40, then, 0x0b];
/** Goes on in the table's function at `index`, and does not come back. */
export const tailCall = (argument, index) => [argument, index, 0x13, 0, 0];
export const read = operator(0x10, 0);

/** Puts functions from one integer to another in the table, from index `first` on. */
export function instantiate(functions, first, imports) {
  const imported = { read: [0, 0], table: [1, 0x70, 0, 0], memory: [2, 0, 0] };
  const sections = {
    1: [[0x60, 1, 0x7f, 1, 0x7f]],
    2: Object.entries(imported).map(([field, kind]) => [name("chip"), name(field), kind]),
    3: functions.map(() => 0),
    9: [[0, operand(first), 0x0b, list(functions.map((_, n) => leb(n + 1)))]],
    10: functions.map(({ locals, code }) => sized([1, leb(locals), 0x7f, code, 0x0b])),
  };
  const body = Object.entries(sections).map(([id, items]) => [Number(id), sized(list(items))]);
  const bytes = new Uint8Array(flatten([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, body]));
  new WebAssembly.Instance(new WebAssembly.Module(bytes), { chip: imports });
}
