/** The words and small pictures that the book's views share. */

/** @import { Miss, Overview, Pupil, Topic } from "./book_types.js" */

import { data } from "./data.js";
import { make } from "./dom.js";
import { language, lookUp, tag, translatable, translate } from "./words.js";

export const ANIMALS = [
  translatable("Crab"),
  translatable("Cat"),
  translatable("Giraffe"),
  translatable("Turtle"),
  translatable("Whale"),
  translatable("Butterfly"),
];

/** @param {Pupil} pupil */
export function nameOf({ name, device, animal }) {
  const blanks = { number: device, animal: translate(ANIMALS[animal]) };
  return name || (device ? translate("Device {number}: {animal}", blanks) : translate("No name yet: {animal}", blanks));
}

/** @param {Pupil} pupil */
export const linkTo = (pupil) => make("a", { href: `#book/${pupil.id}`, translate: "no" }, nameOf(pupil));

/** @param {Pupil[]} pupils */
export const linksTo = (pupils) => pupils.flatMap((pupil, at) => [at > 0 && ", ", linkTo(pupil)]);

/** @param {number} animal */
export function pictureOf(animal) {
  const { size, path } = data.book.animals[animal];
  const attributes = { class: `animal animal-${animal}`, viewBox: `0 0 ${size}`, role: "img", "aria-label": translate(ANIMALS[animal]) };
  return make("svg:svg", attributes, make("svg:path", { d: path }));
}

/** @param {string} date */
export const dayIn = (date) => new Date(`${date}T12:00`).toLocaleDateString(tag(language), { day: "numeric", month: "short" });

/** @param {Topic} topic */
export function titleOf([lesson, level]) {
  const title = lookUp(lesson, "aim") ?? (lesson.replaceAll("_", " ") || "?");
  return translate("{lesson}, level {level}", { lesson: title, level });
}

/**
 * What the child does there, in a sentence.
 * @param {Topic} topic
 */
export const aimOf = (topic) => lookUp(topic.join(" "), "aim") ?? "";

/**
 * @param {Overview["stages"]} stages
 * @param {number} step
 */
export const stageAt = (stages, step) => Math.max(0, stages.filter(([first]) => first <= step).length - 1);

/** @param {Miss} miss */
export function missIn([, , , question, right, said]) {
  const outcome = right === "?" ? translate("said {said}", { said }) : translate("said {said}, not {right}", { said, right });
  return [Boolean(question) && make("samp", {}, question), ` ${outcome}`];
}

/**
 * The first cell of each row heads it.
 * @param {string[]} headings
 * @param {(import("./dom.js").Content | import("./dom.js").Content[])[][]} rows
 */
export function tableOf(headings, rows) {
  const head = make("tr", {}, headings.map((heading) => make("th", { scope: "col" }, heading)));
  const body = rows.map(([first, ...cells]) => make("tr", {}, make("th", { scope: "row" }, first), cells.map((cell) => make("td", {}, cell))));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, body));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {[number | string, string][]} choices
 * @param {number | string} chosen
 * @param {(value: string) => unknown} choose
 * @param {string} button so that stepping through the choices by keyboard changes nothing
 */
export function chooser(id, label, choices, chosen, choose, button) {
  const options = choices.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
  const select = /** @type {HTMLSelectElement} */ (make("select", { id }, options));
  const go = make("button", { id: `${id}-go`, click: () => choose(select.value) }, button);
  return make("p", { class: "choice" }, make("label", { for: id }, label), select, go);
}
