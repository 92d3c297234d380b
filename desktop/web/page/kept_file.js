/** The CircuitPython file that was chosen, which a browser's own picker forgets at a reload. */

import { transact } from "./database.js";

/** @param {File | undefined} file */
export async function keep(file) {
  const kept = file && { name: file.name, bytes: await file.arrayBuffer() };
  await transact("form", (store) => store.put(kept, "circuitpython")).catch(() => {});
}

/** As an input's `files`. */
export async function recall() {
  const kept = await transact("form", (store) => store.get("circuitpython")).catch(() => {});
  const list = new DataTransfer();
  if (kept) list.items.add(new File([kept.bytes], kept.name));
  return list.files;
}
