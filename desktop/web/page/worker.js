/** Runs the firmware, apart from the page so that a drop-in that never returns can be stopped. */

/** @import { Order, Start, Update } from "./messages.js" */

import { startPython } from "./python.js";

/**
 * @typedef {object} Firmware python/main.py
 * @property {() => number} step
 * @property {(key: number, pressed: boolean) => void} change_key
 * @property {(reduced: boolean) => void} reduce_motion
 * @property {(code: string) => void} use_language
 * @property {(always: boolean) => void} stay_awake
 * @property {() => void} wake
 * @property {(line: string) => string} type_line
 */

const SLICE_MS = 8; // of stepping, before the keys have their turn

/** @type {Firmware | undefined} */
let firmware;
/** @type {Order[]} */
const early = [];
/** @type {Update} */
let update = {};
let timer = 0;
/** @type {number | undefined} */
let pausedAt;
let timePaused = 0;

/** The firmware's clock stands still while it is paused. */
const ticksMs = () => ((pausedAt ?? performance.now()) - timePaused) & 0x1fffffff;

/** @param {Start} start */
async function boot({ saves, held, language, ...program }) {
  const micropython = await startPython(program, 4 << 20);
  micropython.registerJsModule("page", {
    saves,
    held_at_start: held,
    ticks_ms: ticksMs,
    random_byte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    keep_saves: (/** @type {string} */ hex) => void (update.saves = hex),
    show_pixels: (/** @type {string} */ hex) => void (update.pixels = hex),
    switch_screen: (/** @type {boolean} */ on) => void (update.screenOn = on),
    show_lights: (/** @type {number[]} */ ...lights) => void (update.lights = lights),
    play_tone: (/** @type {number} */ hertz) => void Object.assign(update, { hertz, clip: undefined }),
    play_clip: () => void (update.clip = micropython.FS.readFile("clip.raw")),
    choose_language: (/** @type {string} */ code) => void (update.chosenLanguage = code),
    note_station: (/** @type {boolean} */ station) => void (update.station = station),
    name_activity: (/** @type {string} */ activity) => postMessage({ activity }), // now, as it may never return
    describe: (/** @type {string} */ json) => void (update.description = JSON.parse(json)),
  });
  const { step, change_key, reduce_motion, use_language, stay_awake, wake, type_line } = micropython.pyimport("main");
  firmware = { step, change_key, reduce_motion, use_language, stay_awake, wake, type_line };
  if (language) use_language(language);
  postMessage({});
  early.forEach(obey);
  run();
}

function run() {
  clearTimeout(timer);
  if (!firmware || pausedAt !== undefined) return;
  const until = performance.now() + SLICE_MS;
  let rest;
  do rest = firmware.step();
  while (rest === 0 && performance.now() < until);
  if (Object.keys(update).length) postMessage(update);
  update = {};
  if (rest >= 0) timer = setTimeout(run, rest);
}

/** @param {Order} order */
function obey(order) {
  if ("start" in order) boot(order.start).catch(fail);
  else if (!firmware) early.push(order);
  else if ("key" in order) firmware.change_key(order.key, order.pressed);
  else if ("reducedMotion" in order) firmware.reduce_motion(order.reducedMotion);
  else if ("language" in order) firmware.use_language(order.language);
  else if ("staysAwake" in order) firmware.stay_awake(order.staysAwake);
  else if ("wake" in order) firmware.wake();
  else if ("ping" in order) postMessage({});
  else if ("typed" in order) answer(firmware.type_line(order.typed));
  else if (order.paused) pausedAt ??= performance.now();
  else if (pausedAt !== undefined) {
    timePaused += performance.now() - pausedAt;
    pausedAt = undefined;
  }
}

/**
 * With what it saved, even while the firmware is paused.
 * @param {string} printed
 */
function answer(printed) {
  postMessage({ ...update, printed });
  update = {};
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  obey(order);
  if (!("ping" in order)) run();
});
