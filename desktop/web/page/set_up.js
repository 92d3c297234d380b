/** The form that sets up a class. Its fields come from desktop/web/form.py. */

/** @import { Maker } from "./maker.js" */
/** @import { Mistake } from "./messages.js" */

import * as answers from "./answers.js";
import { controls, form } from "./answers.js";
import { change, leaveSample, withBook } from "./book.js";
import { recall, remember } from "./choices.js";
import { trySettings } from "./device.js";
import { download, element, notify } from "./dom.js";
import * as keptFile from "./kept_file.js";
import { withMaker } from "./maker.js";
import { showQuestions } from "./own_questions.js";
import { load as loadRecordings, voiceFor } from "./recordings.js";
import * as station from "./station.js";
import { explain, language, translate } from "./words.js";

const earlier = /** @type {HTMLInputElement} */ (element("settings-file"));
const picker = /** @type {HTMLInputElement} */ (element("circuitpython"));
const boards = [...element("boards").querySelectorAll("input")];
const spoken = /** @type {HTMLSelectElement} */ (form.elements.namedItem("language"));
const board = () => (boards.find((each) => each.checked) ?? boards[0]).id;

/** @type {string | null} tells the CircuitPython file in the picker from one chosen in another tab */
let pickedAt = null;
let unchecked = false;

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
  const typed = new FormData(form);
  const faults = maker.fillIn(typed);
  showQuestions(maker, String(typed.get("questions")), element("own-questions"));
  for (const control of controls) if (isMissing(control)) faults[control.name] = { place: 0 };
  const wrong = Object.entries(faults).map(
    ([name, fault]) => controls.filter((control) => control.name === name)[fault?.place ?? 0],
  );
  for (const control of controls) {
    const fault = faults[control.name];
    if (!fault) notify(`${control.name}-fault`, "");
    else if (wrong.includes(control)) notify(`${control.name}-fault`, () => wordFault(control, fault));
    control.setAttribute("aria-invalid", String(wrong.includes(control)));
  }
  return controls.find((control) => wrong.includes(control));
}

/** @param {Element} control */
const isMissing = (control) => control.querySelector(".missing:checked");

/**
 * The firmware's note has the field's label for the setting's name.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {Mistake} mistake
 */
function wordFault(control, { note, letters, plainer }) {
  const text = control.value.slice(0, 40);
  if (isMissing(control)) return translate("Please change this: this copy of the page does not have “{text}”.", { text });
  if (letters) {
    const blanks = { text, letters: letters.join(" ") };
    const why = translate("The device's screen cannot show “{text}”, because its font has no {letters}.", blanks);
    return plainer ? [why, translate("It can show “{text}”.", { text: plainer })].join(" ") : why;
  }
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

/**
 * Only a file that will do is worth keeping.
 * @param {Maker} maker
 */
async function keepCircuitPython(maker) {
  await keptFile.keep((await checkCircuitPython(maker)) ? picker.files?.[0] : undefined);
  remember("circuitpython", String(Date.now()));
  pickedAt = recall("circuitpython");
}

/** Takes in what was chosen before a reload, or in another tab. */
export function catchUp() {
  const changed = answers.catchUp();
  const before = board();
  const kept = boards.find((each) => each.id === recall("board"));
  if (kept) kept.checked = true;
  element("set-up").dataset.board = board();
  showVoice();
  if (changed) unfoldChoices();
  unchecked ||= changed || before !== board() || pickedAt !== recall("circuitpython");
  if (!unchecked || element("set-up").hidden) return; // a player need not wait for the checks
  unchecked = false;
  withMaker("outcome", async (maker) => {
    checkSettings(maker);
    if (pickedAt !== (pickedAt = recall("circuitpython"))) picker.files = await keptFile.recall();
    await checkCircuitPython(maker);
  });
}

/** So that nothing unusual, such as silence, goes into a class's file unseen. */
function unfoldChoices() {
  const unusual = (/** @type {HTMLInputElement | HTMLSelectElement} */ control) =>
    control instanceof HTMLSelectElement
      ? control.selectedIndex !== Math.max(0, [...control.options].findIndex((option) => option.defaultSelected))
      : control.checked !== control.defaultChecked || (control.type !== "checkbox" && control.value !== control.defaultValue);
  for (const control of controls.filter(unusual)) control.closest("details")?.setAttribute("open", "");
}

/** @param {Maker} maker */
async function openSettings(maker) {
  const file = earlier.files?.[0];
  if (!file) return;
  const { answers: found, problems = [], fault } = await maker.openSettings(file);
  earlier.value = ""; // or the same file could not be chosen twice
  if (found) {
    answers.replaceAll(found);
    showVoice();
    unfoldChoices();
    checkSettings(maker);
  }
  const blanks = { file: file.name };
  const outcome = () =>
    found ? translate("Opened {file}.", blanks) : translate("{file} has no settings that can be used, so nothing was changed.", blanks);
  notify("opened", () => (fault ? explain(fault, blanks) : [outcome(), ...problems].join("\n")));
}

function showVoice() {
  if (!answers.wasChosen("language")) spoken.value = language;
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
on("circuitpython", "change", keepCircuitPython);
on("boards", "change", checkCircuitPython);
on("settings-file", "change", openSettings);
on("standard", "click", checkSettings);
on("no-circuitpython", "click", (maker) => {
  picker.value = "";
  picker.focus();
  return keepCircuitPython(maker);
});
on("try", "click", (maker) => settingsAreSound(maker) && trySettings(maker.settings()));
on("set-up-here", "click", (maker) => settingsAreSound(maker) && station.setUp(maker));
element("to-the-book").addEventListener("click", () => {
  leaveSample();
  withBook(async (maker) => {
    if (!settingsAreSound(maker)) return;
    await change(maker, () => maker.book("take_the_form"));
    notify("book-news", () => translate("The settings are waiting to be sent to each device."));
    location.hash = "book/devices";
  }, "outcome");
});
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
form.addEventListener("input", ({ target }) => {
  answers.note(/** @type {HTMLInputElement} */ (target).name);
  notify("opened", "");
  showVoice();
});
addEventListener("recordings", showVoice);
element("boards").addEventListener("change", () => remember("board", (element("set-up").dataset.board = board())));
element("open-settings").addEventListener("click", () => earlier.click());
element("standard").addEventListener("click", () => {
  if (!confirm(translate("Put every setting in this form back to the standard one?"))) return;
  answers.replaceAll({});
  notify("opened", "");
  showVoice();
});
addEventListener("pageshow", catchUp); // a page that was left for another hears no news
addEventListener("language", () => {
  showVoice();
  if (form.querySelector("[aria-invalid=true]")) withMaker("outcome", checkSettings);
});
