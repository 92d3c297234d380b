/** Starts a MicroPython with the files of python/, and those of the drive for python/drive.py. */

/** @import { Program } from "./messages.js" */

/**
 * @param {Program} program
 * @param {number} heapsize
 */
export async function startPython({ runtime, wasm, python, drive }, heapsize) {
  const { loadMicroPython } = await import(`data:text/javascript,${encodeURIComponent(runtime)}`);
  // A short address: from a long data: one, the same code runs several times slower in Firefox.
  const url = URL.createObjectURL(await (await fetch(`data:application/wasm;base64,${wasm}`)).blob());
  const micropython = await loadMicroPython({ url, heapsize, pystack: 16 << 10 });
  URL.revokeObjectURL(url);
  const { FS } = micropython;
  FS.mkdir("classbook");
  for (const [name, source] of Object.entries(python)) FS.writeFile(name, source);
  FS.writeFile("drive.json", JSON.stringify(Object.keys(drive)));
  for (const [index, file] of Object.values(drive).entries()) FS.writeFile(`drive.${index}`, file);
  return micropython;
}
