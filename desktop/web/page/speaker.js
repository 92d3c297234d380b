/** A square wave or a spoken clip, as the device's speaker has. */

import { data } from "./data.js";

const VOLUME = 0.06;
const FADE_SECONDS = 0.002; // or each note would click
const SUSPEND_AFTER_MS = 3000; // a running context works even while it is silent

// Made now, since it takes long enough to hold up the first press.
const context = new AudioContext();
const wave = new OscillatorNode(context, { type: "square" });
const gain = new GainNode(context, { gain: 0 });
wave.connect(gain).connect(context.destination);
// A clip rises from 0 to its middle and falls back, which only a speaker's coupling hides.
const coupling = new BiquadFilterNode(context, { type: "highpass", frequency: 100 });
const smoothing = new BiquadFilterNode(context, { type: "lowpass", frequency: 5000 });
coupling.connect(smoothing).connect(context.destination);
context.suspend();

let started = false;
let muted = false;
let timer = 0;
/** @type {{ source: AudioBufferSourceNode, fader: GainNode } | undefined} */
let clip;

/** Call it as a key moves, since a browser allows sound only then. */
export function prepare(evenIfMuted = false) {
  if ((muted && !evenIfMuted) || navigator.userActivation?.hasBeenActive === false) return;
  if (!started) wave.start();
  started = true;
  runForAWhile(clip?.source.buffer?.duration);
}

/** @param {number} hertz 0 is silence */
export function play(hertz) {
  if (!started) return;
  clip?.fader.gain.setTargetAtTime(0, context.currentTime, 2 * FADE_SECONDS);
  clip = undefined;
  const heard = hertz > 0 && !muted;
  if (heard) {
    runForAWhile();
    wave.frequency.value = hertz;
  }
  gain.gain.setTargetAtTime(heard ? VOLUME : 0, context.currentTime, FADE_SECONDS);
}

/** @param {Uint8Array} samples those of a WAV file on the drive */
export function speak(samples, evenIfMuted = false) {
  play(0);
  if (!started || (muted && !evenIfMuted)) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: data.recorder.rate });
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 255), 0);
  clip = { source: new AudioBufferSourceNode(context, { buffer }), fader: new GainNode(context) };
  clip.source.connect(clip.fader).connect(coupling);
  clip.source.start();
  runForAWhile(buffer.duration);
}

/**
 * Left to itself, an iPad's silent switch mutes the page. "playback" would stop the microphone.
 * @param {boolean} withMicrophone
 */
export function claim(withMicrophone) {
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = withMicrophone ? "play-and-record" : "playback";
}

/** @param {boolean} silent */
export function mute(silent) {
  muted = silent;
  play(0);
}

function runForAWhile(extraSeconds = 0) {
  context.resume();
  clearTimeout(timer);
  timer = setTimeout(() => context.suspend(), SUSPEND_AFTER_MS + 1000 * extraSeconds);
}
