/** The form that sets up a class. Its fields come from desktop/web/form.py. */

/** @import { Maker } from "./maker.js" */

import { trySettings } from "./device.js";
import { download, element, notify } from "./dom.js";
import { withMaker } from "./maker.js";
import { load as loadRecordings, voiceFor } from "./recordings.js";
import { explain, language, translate } from "./words.js";

const form = /** @type {HTMLFormElement} */ (element("settings"));
const picker = /** @type {HTMLInputElement} */ (element("circuitpython"));
const pico = /** @type {HTMLInputElement} */ (element("pico"));
const spoken = /** @type {HTMLSelectElement} */ (form.elements.namedItem("language"));
const board = () => (pico.checked ? "pico" : "macropad");

/** Until the devices' language is chosen for itself, it is the page's. */
let followsThePage = true;

/**
 * @param {string} id
 * @param {string} type of event
 * @param {(maker: Maker) => unknown} action
 */
function on(id, type, action) {
  element(id).addEventListener(type, () =>
    withMaker("outcome", (maker) => {
      notify("outcome", "");
      return action(maker);
    }),
  );
}

/**
 * Writes each fault under its field, and returns the first such field.
 * @param {Maker} maker
 */
function checkSettings(maker) {
  const faults = maker.fillIn(new FormData(form));
  const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const wrong = Object.entries(faults).map(
    ([name, fault]) => controls.filter((control) => control.name === name)[fault?.place ?? 0],
  );
  for (const control of controls) {
    const fault = faults[control.name];
    notify(`${control.name}-fault`, fault ? () => wordFault(control, fault.note) : "");
    control.setAttribute("aria-invalid", String(wrong.includes(control)));
  }
  return controls.find((control) => wrong.includes(control));
}

/**
 * The firmware's note, with the field's label for the setting's name.
 * @param {HTMLInputElement} control
 * @param {string} [note]
 */
function wordFault(control, note) {
  if (!note) return translate("Please change this: the device would misread its punctuation.");
  const label = control.closest("fieldset, .field")?.querySelector("legend, span")?.textContent;
  const fault = note.replace(control.name.toUpperCase(), `“${label}”`);
  return translate("Please change this: {fault}.", { fault });
}

/** @param {Maker} maker */
function settingsAreSound(maker) {
  const wrong = checkSettings(maker);
  wrong?.closest("details")?.setAttribute("open", "");
  wrong?.focus();
  return !wrong;
}

/**
 * Whether the file that is chosen, if any, suits the board.
 * @param {Maker} maker
 */
async function checkCircuitPython(maker) {
  const file = picker.files?.[0];
  const { version, fault } = file ? await maker.takeCircuitPython(file, board()) : {};
  notify("circuitpython-fault", fault ? () => explain(fault, { file: file?.name }) : "");
  const accepted = () => translate("CircuitPython {version} will be in the file.", { version });
  notify("circuitpython-version", version ? accepted : "");
  picker.setAttribute("aria-invalid", String(Boolean(fault)));
  element("no-circuitpython").hidden = !file;
  return !fault;
}

export function showVoice() {
  if (followsThePage) spoken.value = language;
  const { own, ours } = voiceFor(spoken.value);
  const name = spoken.selectedOptions[0].text;
  notify("which-voice", () => {
    if (own && ours) return translate("The file will have your own voice ({name}), and ours for any phrase that it lacks.", { name });
    if (own) return translate("The file will have your own voice ({name}).", { name });
    if (ours) return translate("The file will have our synthetic voice ({name}).", { name });
    return translate("There is no voice yet for this language ({name}), so the devices will not speak.", { name });
  });
}

/** @param {string} file */
const made = (file) => translate("Made {file}. Look for it in your downloads.", { file });

/** @param {Maker} maker */
function downloadUf2(maker) {
  const { own } = voiceFor(spoken.value);
  const fault = own && maker.lookInto(own).fault;
  if (fault) {
    const reason = () => explain(fault);
    return notify("outcome", () => translate("Your voice cannot be used. {reason}", { reason: reason() }));
  }
  const name = `class-${board()}.uf2`;
  const { file, clips, fitted } = maker.uf2(board(), Boolean(picker.files?.length), spoken.value, own);
  download(name, file);
  const cut = () =>
    translate("Of the voice's {clips} phrases, this board has room for the {fitted} most needed.", { clips, fitted });
  notify("outcome", () => (fitted < clips ? `${made(name)} ${cut()}` : made(name)));
}

on("settings", "input", checkSettings); // on leaving a field, the page would move under the click
on("choose-file", "change", checkCircuitPython);
on("no-circuitpython", "click", (maker) => {
  picker.value = "";
  picker.focus();
  return checkCircuitPython(maker);
});
on("try", "click", (maker) => settingsAreSound(maker) && trySettings(maker.settings()));
on("get-settings", "click", (maker) => {
  if (!settingsAreSound(maker)) return;
  download("settings.toml", maker.settings());
  notify("outcome", () => made("settings.toml"));
});
on("get-uf2", "click", async (maker) => {
  await loadRecordings();
  if (!(await checkCircuitPython(maker))) picker.focus();
  else if (settingsAreSound(maker)) downloadUf2(maker);
});
spoken.addEventListener("input", () => {
  followsThePage = false;
  showVoice();
});
addEventListener("recordings", showVoice);
addEventListener("language", () => {
  showVoice();
  if (form.querySelector("[aria-invalid=true]")) withMaker("outcome", checkSettings);
});
