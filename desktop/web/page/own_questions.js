/** Shows the teacher's own questions as the device will ask them. */

/** @import { Maker } from "./maker.js" */

import { translate } from "./words.js";

/**
 * @param {Maker} maker
 * @param {string} typed
 * @param {HTMLElement} list
 */
export function showQuestions(maker, typed, list) {
  const items = maker.questions(typed).map(({ text, answer, refusal }) => {
    const item = document.createElement("li");
    const question = Object.assign(document.createElement("samp"), { textContent: text });
    item.classList.toggle("refused", Boolean(refusal));
    item.append(question, " ", refusal ?? translate("Answer: {answer}", { answer }));
    return item;
  });
  list.replaceChildren(...items);
}
