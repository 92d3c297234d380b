/** A conversation with a device: over USB, or with the one on this page. */

/** @import { Wire } from "./book_types.js" */
/** @import { Maker } from "./maker.js" */

import { Refusal } from "./maker.js";
import { translatable } from "./words.js";

const MAKERS = [0x239a, 0x2e8a]; // Adafruit, whose number CircuitPython uses, and Raspberry Pi
const SILENCE_MS = 1500;
const SILENCES = 4;
const MOST_HEARD = 50_000;
const IN_USE = translatable("The device's port would not open. Close any other program or tab that uses it, and try again.");

/**
 * The one that is plugged in, if the browser remembers it. Nothing, if the teacher cancels.
 * @param {boolean} mayRecall
 */
export async function choosePort(mayRecall) {
  const known = mayRecall ? await navigator.serial.getPorts() : [];
  if (known.length === 1) return known[0];
  const filters = MAKERS.map((usbVendorId) => ({ usbVendorId }));
  return navigator.serial.requestPort({ filters }).catch((error) => {
    if (error.name !== "NotFoundError") throw error;
    return undefined;
  });
}

/**
 * @param {SerialPort} port
 * @param {(wire: Wire) => Promise<void>} talk
 */
export async function overUsb(port, talk) {
  await port.open({ baudRate: 115_200 }).catch(() => {});
  if (!port.readable || !port.writable) throw new Refusal({ sentences: [IN_USE], blanks: {} });
  const [reader, writer, decoder] = [port.readable.getReader(), port.writable.getWriter(), new TextDecoder()];
  /** @type {Promise<string> | undefined} */
  let coming;
  let pulled = false;
  const next = async () => {
    const { value, done } = await reader.read().catch(() => ({ value: undefined, done: true }));
    pulled = done;
    return decoder.decode(value, { stream: true });
  };
  try {
    await talk({
      write: (text) => void writer.write(new TextEncoder().encode(text)).catch(() => {}), // silence will tell
      async listen() {
        if (pulled) return "";
        const text = await Promise.race([(coming ??= next()), new Promise((resolve) => setTimeout(resolve, SILENCE_MS))]);
        if (text !== undefined) coming = undefined;
        return text ?? "";
      },
    });
  } finally {
    await Promise.allSettled([reader.cancel(), writer.abort()]);
    reader.releaseLock();
    writer.releaseLock();
    await port.close().catch(() => {});
  }
}

/**
 * @param {Maker} maker
 * @param {Wire} wire
 * @param {string} request
 * @param {boolean} mayRepeat a device that is still starting may miss it
 * @returns {Promise<{ heard: string, refusal: string }>}
 */
async function ask(maker, wire, request, mayRepeat) {
  let heard = "";
  wire.write(`${request}\n`);
  for (let silences = 0; silences < SILENCES && heard.length < MOST_HEARD; ) {
    const text = await wire.listen();
    heard += text;
    const refusal = text.includes("\n") ? maker.book("answer", request, heard) : null;
    if (refusal !== null) return { heard, refusal };
    if (!text && ++silences < SILENCES && mayRepeat) wire.write(`${request}\n`);
  }
  return maker.book("give_up", request, heard);
}

/** As 2026-09-04, where the teacher is. */
export const dayOf = (moment = new Date()) => moment.toLocaleDateString("sv");

/**
 * @param {Maker} maker
 * @param {Wire} wire
 * @returns {Promise<string>} as a file that is handed in has it
 */
export async function read(maker, wire) {
  const { heard } = await ask(maker, wire, maker.book("request_to_read"), true);
  return maker.book("results", heard, dayOf());
}

/**
 * @param {Maker} maker
 * @param {Wire} wire
 * @param {string[]} requests
 * @returns {Promise<string[]>} why any were refused, in English
 */
export async function send(maker, wire, requests) {
  const refusals = new Set();
  for (const request of requests) refusals.add((await ask(maker, wire, request, false)).refusal);
  return [...refusals].filter(Boolean);
}
