/** Fingers, the mouse, the keyboard and assistive tools, as keys going down and up. */

/** @import { Area } from "./messages.js" */

import { element } from "./dom.js";

export const ROLL = 6;
export const MENU = 7;
export const BANK = 8;

/** In the order of rainbow/controls.py. */
export const buttons = [...element("keys").querySelectorAll("button")];

/** @type {Record<string, number>} */
const SHORTCUTS = {
  " ": ROLL,
  r: ROLL,
  escape: MENU,
  backspace: MENU,
  m: MENU,
  enter: BANK,
  b: BANK,
};

/** @type {Map<string, number>} the key that each finger, or key of the keyboard, is holding */
const holders = new Map();
/** @type {(key: number, pressed: boolean) => void} */
let onChange = () => {};

/** @param {typeof onChange} listener */
export function listen(listener) {
  onChange = listener;
}

/** @type {() => void} */
let onNudge = () => {};
/** @type {Area[]} */
let areas = [];

/**
 * For a press or a click that is on none of the device's keys: "Press any key" means these too.
 * @param {typeof onNudge} listener
 */
export function listenForNudges(listener) {
  onNudge = listener;
}

/** @param {Area[]} onShow where the screen can be tapped. The first that fits counts */
export function aimAt(onShow) {
  areas = onShow;
}

/** One bit for each key that is down. */
export function held() {
  return [...holders.values()].reduce((keys, key) => keys | (1 << key), 0);
}

/** @param {number} bits */
export function keysIn(bits) {
  return [...buttons.keys()].filter((key) => (bits >> key) & 1);
}

export function letGo() {
  for (const holder of [...holders.keys()]) hold(holder, undefined);
}

/**
 * Holds keys down for somebody who cannot, as with a mouse.
 * @param {number[]} keys
 * @param {number} millis
 */
export function holdFor(keys, millis) {
  for (const key of keys) {
    hold(`helper ${key}`, key);
    setTimeout(() => hold(`helper ${key}`, undefined), millis);
  }
}

/**
 * @param {string} holder
 * @param {number | undefined} key
 */
function hold(holder, key) {
  const before = held();
  if (key === undefined) holders.delete(holder);
  else holders.set(holder, key);
  for (const changed of keysIn(before ^ held())) {
    const pressed = !((before >> changed) & 1);
    buttons[changed].classList.toggle("down", pressed);
    onChange(changed, pressed);
  }
}

/** @param {KeyboardEvent} event */
function keyFor({ key, code, target }) {
  if ((key === " " || key === "Enter") && target instanceof Element) {
    const control = target.closest("button, a, select");
    const index = buttons.findIndex((button) => button === control);
    if (control) return index < 0 ? undefined : index;
  }
  // Digits go by position, since a French keyboard needs Shift for them. So do other alphabets.
  const digit = /^(?:Digit|Numpad)([1-6])$/.exec(code);
  if (digit) return Number(digit[1]) - 1;
  return SHORTCUTS[(/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase()];
}

/** @param {PointerEvent} event */
function keyUnder({ target, offsetX, offsetY }) {
  if (!(target instanceof HTMLCanvasElement)) {
    const index = buttons.findIndex((button) => target instanceof Node && button.contains(target));
    return index < 0 ? undefined : index;
  }
  const [x, y] = [offsetX, offsetY].map((each) => (each * target.width) / target.clientWidth);
  return areas.find(([, left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom)?.[0];
}

element("stage").addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  event.preventDefault(); // the focus would take Space and Enter away from Roll and Bank
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const key = keyUnder(event);
  if (key === undefined) onNudge();
  else hold(`pointer ${event.pointerId}`, key);
});
element("screen").addEventListener("contextmenu", (event) => event.preventDefault());
for (const [key, button] of buttons.entries()) {
  let pointed = false; // a click then follows, which is not another press
  button.addEventListener("pointerdown", (event) => (pointed = event.button === 0));
  button.addEventListener("click", (event) => {
    if (!pointed && event.detail === 0) holdFor([key], 0);
    pointed = false;
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => hold(`pointer ${event.pointerId}`, undefined));
}
addEventListener("keydown", (event) => {
  const elsewhere = element("play").hidden || document.querySelector("dialog[open]");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyFor(event);
  if (key === undefined) return onNudge();
  event.preventDefault();
  if (!event.repeat) hold(event.code, key);
});
addEventListener("keyup", (event) => {
  if (holders.has(event.code)) event.preventDefault();
  hold(event.code, undefined);
  if (event.key === "Meta") letGo(); // a Mac does not tell of keys that came up under Cmd
});
addEventListener("contextmenu", (event) => event.defaultPrevented || letGo()); // nor does a menu
addEventListener("blur", letGo);
