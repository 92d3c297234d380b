/** Undoes desktop/web/prediction.py, which explains it. */

/** @import { Bytes } from "./messages.js" */

const BLOCK = 256;
const ORDER = 8;
const SHIFT = 5;

/**
 * @param {Bytes} differences
 * @param {number} length of the samples
 * @returns {Bytes}
 */
export function restored(differences, length) {
  const weights = new Int8Array(differences.subarray(length));
  const wave = new Int8Array(ORDER + length);
  const samples = new Uint8Array(length);
  for (let start = 0; start < length; start += BLOCK) {
    const [a, b, c, d, e, f, g, h] = weights.subarray((start / BLOCK) * ORDER);
    for (let at = start, end = Math.min(start + BLOCK, length); at < end; at++) {
      const early = a * wave[at] + b * wave[at + 1] + c * wave[at + 2] + d * wave[at + 3];
      const late = e * wave[at + 4] + f * wave[at + 5] + g * wave[at + 6] + h * wave[at + 7];
      samples[at] = (wave[ORDER + at] = differences[at] + ((early + late) >> SHIFT)) + 128;
    }
  }
  return samples;
}
