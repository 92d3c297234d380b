/** Takes from the microphone. It stays on between them, or some browsers would ask each time. */

import { data } from "./data.js";
import { translatable } from "./words.js";

const IDLE_MS = 120_000;
// A browser's own processing is made for calls, and swallows the start of a short word.
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
/** @type {Record<string, string>} */
const REASONS = {
  NotAllowedError: translatable(
    "This page may not use the microphone. Allow it, with the icon beside the page's address or in the computer's privacy settings, and press Record again.",
  ),
  NotFoundError: translatable("No microphone was found. Plug one in, and press Record again."),
  NotSupportedError: translatable(
    "This browser gives no microphone to a page at this address. Save the page as a file and open that, or use an https address.",
  ),
};
const BUSY = translatable(
  "The microphone would not start. Close any other program that uses it, and press Record again.",
);

/** @type {MediaStream | undefined} */
let stream;
/** @type {MediaRecorder | undefined} */
let recorder;
let releases = 0;
let timer = 0;
let giveUp = () => {};

/**
 * Starts a take. Resolves to nothing if `release` came first, and rejects as `reasonFor` explains.
 * @returns {Promise<{ take: Promise<Int16Array | undefined> } | undefined>} a released take is none
 */
export async function start() {
  const before = releases;
  clearTimeout(timer);
  if (!navigator.mediaDevices) throw new DOMException("", "NotSupportedError");
  if (!stream?.active) {
    const asked = navigator.mediaDevices.getUserMedia({ audio: UNTOUCHED }).then((granted) => {
      if (releases === before) stream = granted;
      else for (const track of granted.getTracks()) track.stop();
    });
    await Promise.race([asked, new Promise((resolve) => (giveUp = () => resolve(null)))]);
    if (!stream || releases !== before) return;
  }
  const current = (recorder = new MediaRecorder(stream));
  /** @type {Blob[]} */
  const parts = [];
  current.ondataavailable = (event) => parts.push(event.data);
  const stopped = new Promise((resolve) => (current.onstop = resolve));
  current.start();
  return { take: stopped.then(() => (releases === before ? samplesOf(new Blob(parts)) : undefined)) };
}

export function stop() {
  recorder?.stop();
  clearTimeout(timer);
  timer = setTimeout(release, IDLE_MS);
}

export function release() {
  releases++;
  giveUp();
  for (const track of stream?.getTracks() ?? []) track.stop();
  stream = undefined;
}

/** @param {unknown} error */
export const reasonFor = (error) => (error instanceof DOMException && REASONS[error.name]) || BUSY;

/**
 * At the voice's rate, from its loudest channel. A take too short to decode has no samples.
 * @param {Blob} recording
 */
async function samplesOf(recording) {
  const context = new OfflineAudioContext(1, 1, data.recorder.rate);
  const sound = await context.decodeAudioData(await recording.arrayBuffer()).catch(() => null);
  if (!sound) return new Int16Array();
  const power = (/** @type {Float32Array} */ wave) => wave.reduce((sum, each) => sum + each * each, 0);
  const [loudest] = Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at))
    .sort((one, other) => power(other) - power(one));
  return Int16Array.from(loudest, (each) => 32767 * Math.max(-1, Math.min(1, each)));
}
