/** What was chosen in Set up a class. It outlasts a reload, and every tab has the same. */

/** @import { Answers } from "./messages.js" */

import { recall, remember } from "./choices.js";
import { element, notify } from "./dom.js";
import { translate } from "./words.js";

export const form = /** @type {HTMLFormElement} */ (element("settings"));
export const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.querySelectorAll("[name]")]);

const NOT_KEPT = () =>
  translate("This browser will not keep these settings. Download settings.toml in step 2, to open it here next time.");

/** @type {string | null} what this tab last found in the browser's storage, or put there */
let known = null;
/** @type {Answers} only those that somebody chose, so that the others follow the page's own */
let chosen = {};

/** @param {string} name */
export const wasChosen = (name) => Object.hasOwn(chosen, name);

/** Takes in what any tab has chosen. Returns whether there was news. */
export function catchUp() {
  const stored = recall("form");
  if (stored === known) return false;
  known = stored;
  try {
    chosen = Object(JSON.parse(stored ?? "{}"));
    show();
  } catch {
    chosen = {};
    show();
    notify("form-notice", () => translate("The settings in this browser were damaged. Please check each one."));
  }
  return true;
}

/** @param {string} name of the setting that has just been changed */
export function note(name) {
  const texts = new FormData(form).getAll(name).map(String);
  const stale = recall("form") !== known;
  if (stale) catchUp();
  chosen[name] = texts;
  if (stale) show();
  keep();
}

/** @param {Answers} answers */
export function replaceAll(answers) {
  chosen = answers;
  show();
  keep();
}

function keep() {
  const kept = remember("form", JSON.stringify(chosen));
  known = recall("form");
  notify("form-notice", kept ? "" : NOT_KEPT);
}

function show() {
  for (const option of form.querySelectorAll(".missing")) option.remove();
  form.reset();
  for (const [name, texts] of Object.entries(chosen)) {
    for (const [place, control] of controls.filter((each) => each.name === name).entries()) {
      if (control instanceof HTMLSelectElement) select(control, texts[place] ?? control.options[0].value);
      else if (control.type === "checkbox") control.checked = texts.length > 0;
      else control.value = texts[place] ?? "";
    }
  }
}

/**
 * A lock or a language from another copy of the page stays in view, to be refused by name.
 * @param {HTMLSelectElement} control
 * @param {string} value
 */
function select(control, value) {
  if (![...control.options].some((option) => option.value === value)) {
    control.add(Object.assign(new Option(value, value), { className: "missing" }));
  }
  control.value = value;
}
