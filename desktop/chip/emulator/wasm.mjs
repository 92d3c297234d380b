// Just enough of WebAssembly's binary format. Code is a string of bytes, since strings are the
// quickest thing to join. An operand may also be a number, which stands for itself.

const bytes = String.fromCharCode;

function leb(value) {
  const [low, rest] = [value & 127, value >> 7];
  return rest === (low & 64 ? -1 : 0) ? bytes(low) : bytes(low | 128) + leb(rest);
}

const operand = (value) => (typeof value === "number" ? `\x41${leb(value | 0)}` : value);
const operator = (code) => (x, y = "", z = "") => operand(x) + operand(y) + operand(z) + code;
const operators = (...codes) => codes.map((code) => operator(bytes(code)));
const access = (codes) => Object.fromEntries(Object.entries(codes).map(([kind, code]) => [kind, operator(bytes(code, 0, 0))]));
const sized = (text) => leb(text.length) + text;
const list = (items) => leb(items.length) + items.join("");

export const [eqz, ne, ltS, ltU, gtU, geS, geU] = operators(0x45, 0x47, 0x48, 0x49, 0x4b, 0x4e, 0x4f);
export const [plus, minus, times, divS, divU] = operators(0x6a, 0x6b, 0x6c, 0x6d, 0x6e);
export const [and, or, xor, shl, shrS, shrU, rotl] = operators(0x71, 0x72, 0x73, 0x74, 0x75, 0x76, 0x77);
export const [select, leave] = operators(0x1b, 0x0f);
export const load = access({ i32: 0x28, i8: 0x2c, u8: 0x2d, i16: 0x2e, u16: 0x2f });
export const store = access({ i32: 0x36, u8: 0x3a, u16: 0x3b });
export const get = (local) => `\x20${leb(local)}`;
export const set = (local, value) => `${operand(value)}\x21${leb(local)}`;
/** Goes to the function's exit number `n`. */
export const exitIf = (condition, n) => `${condition}\x0d${leb(n)}`;
export const when = (condition, then) => `${operand(condition)}\x04\x40${then}\x0b`;
/** Takes an argument and an index in the table, and does not come back. */
export const tailCall = operator("\x13\0\0");
export const read = operator("\x10\0");

function functionBody({ locals, code, exits = [] }) {
  const blocks = "\x02\x40".repeat(exits.length);
  return sized(`\x01${leb(locals)}\x7f${blocks}${[code, ...exits].join("\x0b")}\x0b`);
}

/** Puts functions from one integer to another in the table, from index `first` on. */
export function instantiate(functions, first, imports) {
  const imported = { read: "\0\0", table: "\x01\x70\0\0", memory: "\x02\0\0" };
  const sections = {
    1: ["\x60\x01\x7f\x01\x7f"],
    2: Object.entries(imported).map(([field, kind]) => sized("chip") + sized(field) + kind),
    3: functions.map(() => "\0"),
    9: [`\0${operand(first)}\x0b${list(functions.map((_, n) => leb(n + 1)))}`],
    10: functions.map(functionBody),
  };
  const body = Object.entries(sections).map(([id, items]) => bytes(id) + sized(list(items)));
  const module = new WebAssembly.Module(Buffer.from(`\0asm\x01\0\0\0${body.join("")}`, "latin1"));
  new WebAssembly.Instance(module, { chip: imports });
}
