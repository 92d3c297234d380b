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
  for (let at = 0; at < length; at++) {
    const first = Math.floor(at / BLOCK) * ORDER;
    let sum = 0;
    for (let place = 0; place < ORDER; place++) sum += weights[first + place] * wave[at + place];
    wave[ORDER + at] = differences[at] + (sum >> SHIFT);
    samples[at] = wave[ORDER + at] + 128;
  }
  return samples;
}
