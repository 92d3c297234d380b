/** Plays the job in a JSON file on the page's MicroPython, for measure.py. Prints the readings. */

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { argv, exit, stderr, stdout } from "node:process";

const { runtime, files, plays } = JSON.parse(readFileSync(argv[2], "utf8"));
const { loadMicroPython } = await import(runtime);

// This puts the heap at a high address, as on the chip. Lower down, small numbers pass for pointers
// into it, and keep as much as 17 KB of garbage alive.
const STACK = 9 << 20;

async function readings(settings, calls) {
  const printed = [];
  const python = await loadMicroPython({ pystack: STACK, stdout: (line) => printed.push(line) });
  for (const [path, hex] of Object.entries(files)) {
    python.FS.mkdirTree(posix.dirname("/" + path));
    python.FS.writeFile("/" + path, Buffer.from(hex, "hex"));
  }
  python.FS.writeFile("/settings.toml", settings);
  const { call } = python.pyimport("parts"); // once, since each look-up would take some heap
  for (const each of calls) call(...each);
  return printed.join("\n");
}

try {
  const all = [];
  for (const play of plays) all.push(await readings(...play));
  stdout.write(JSON.stringify(all));
} catch (error) {
  stderr.write(error.message); // left to itself, Node would print the whole runtime first
  exit(1);
}
