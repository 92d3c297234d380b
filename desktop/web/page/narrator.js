/** Puts the screen into a live region, and each key's light into its description. */

/** @import { Description, Mark, Update } from "./messages.js" */

import { element } from "./dom.js";
import { buttons, ROLL } from "./hands.js";
import { channels } from "./lights.js";
import { lookUp, tag, translatable, translate } from "./words.js";

const COLOURS = [
  translatable("lit red"),
  translatable("lit orange"),
  translatable("lit yellow"),
  translatable("lit green"),
  translatable("lit blue"),
  translatable("lit purple"),
];
const SAME_ROW = 5; // pixels
const SAME_HUE = 0.12;
const STEADY_MS = 400; // a moving screen is read once its words have stood for this long

/** @type {number[]} */
let palette = []; // the six faces, and then the same set aside
/** @type {number[]} */
let lights = [];
let waiting = "";
let timer = 0;

/** @param {Update} update */
export function follow({ description, lights: changed }) {
  if (description) read(description);
  if (description || changed) {
    lights = changed ?? lights;
    for (const [key, button] of buttons.entries()) {
      button.setAttribute("aria-description", lightName(key));
      button.classList.toggle("kept", dieOn(key) >= COLOURS.length);
    }
  }
}

/** @param {Description} description */
function read({ marks, moving, palette: faces, kept, language }) {
  palette = [...faces, ...kept];
  element("words").lang = tag(language);
  const pictures = inReadingOrder(marks, "picture").map(
    (name) => lookUp(name, "picture") ?? name.replace(/[_/]/g, " "),
  );
  const lines = inReadingOrder(marks, "text");
  if (pictures.length) lines.push(translate("Pictures: {names}", { names: pictures.join(", ") }));
  const words = lines.join("\n");
  if (moving && words === waiting) return;
  waiting = words;
  clearTimeout(timer);
  if (moving) timer = setTimeout(say, STEADY_MS);
  else say();
}

function say() {
  if (element("words").textContent !== waiting) element("words").textContent = waiting;
}

/**
 * @param {Mark[]} marks
 * @param {Mark["kind"]} kind
 */
function inReadingOrder(marks, kind) {
  let row = -Infinity;
  return marks
    .filter((mark) => mark.kind === kind)
    .sort((one, other) => one.middle - other.middle)
    .map((mark) => ({ ...mark, row: (row = mark.middle - row > SAME_ROW ? mark.middle : row) }))
    .sort((one, other) => one.row - other.row || one.x - other.x)
    .map((mark) => mark.name);
}

/** @param {number} key */
function lightName(key) {
  if (!lights[key]) return translate("dark");
  const die = dieOn(key);
  const colour = die < 0 ? translate("lit") : translate(COLOURS[die % COLOURS.length]);
  return die < COLOURS.length ? colour : translate("{colour}, set aside", { colour });
}

/**
 * Its place in the palette, or -1.
 * @param {number} key
 */
function dieOn(key) {
  if (key >= ROLL || !lights[key]) return -1;
  const light = hue(lights[key]);
  const gaps = palette.map((face) => Math.hypot(...hue(face).map((part, at) => part - light[at])));
  const nearest = Math.min(...gaps);
  return nearest < SAME_HUE ? gaps.indexOf(nearest) : -1;
}

/** @param {number} colour */
function hue(colour) {
  const parts = channels(colour);
  return parts.map((part) => part / Math.max(...parts));
}
