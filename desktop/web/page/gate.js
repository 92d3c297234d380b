/** At a station, the teacher's pages are behind a word, so that a child does not wander in. */

import { element } from "./dom.js";
import { translate } from "./words.js";

const gate = /** @type {HTMLDialogElement} */ (element("gate"));
const word = /** @type {HTMLInputElement} */ (element("gate-word"));
let passed = false;
let wanted = "";

/**
 * From the game, to that address. If not, it asks for the word.
 * @param {string} hash
 */
export function mayLeaveFor(hash) {
  const may = passed || !document.body.classList.contains("station");
  passed = false;
  if (!may) {
    [wanted, word.value] = [hash, ""];
    gate.showModal();
  }
  return may;
}

element("gate-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // Translators: it is the word that the question at a station's gate asks for.
  passed = word.value.trim().toLowerCase() === translate("teacher");
  gate.close();
  if (passed) location.hash = wanted;
});
element("gate-back").addEventListener("click", () => gate.close());
