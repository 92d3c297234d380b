/** One pupil's page of the class book: their growth, their work, and what the teacher can change. */

/** @import { Details, Overview, Pupil } from "./book_types.js" */

import { edit } from "./book.js";
import { aimOf, ANIMALS, chooser, dayIn, missIn, nameOf, pictureOf, tableOf, titleOf } from "./book_parts.js";
import { growthChart, stepsOf } from "./charts.js";
import { data } from "./data.js";
import { make, refill } from "./dom.js";
import { printReports } from "./paper.js";
import { language, translate } from "./words.js";

/**
 * @param {Overview} overview
 * @param {[Pupil, Details][]} pupils
 * @param {string} button
 */
export function reportChooser(overview, pupils, button) {
  const languages = Object.entries(data.languages).map(([code, { name }]) => /** @type {[string, string]} */ ([code, name]));
  return chooser("family-language", translate("The family's language"), languages, language, (code) => printReports(overview, pupils, code), button);
}

/**
 * @param {Overview} overview
 * @param {Pupil} pupil
 * @param {Details} details
 */
export function showPupil(overview, pupil, details) {
  const { topic, stuck, dropped, device } = pupil;
  const where = device ? translate("Device {number}: {animal}", { number: device, animal: translate(ANIMALS[pupil.animal]) }) : translate("On no device");
  const doing = topic && (stuck ? translate("Stuck on {topic}.", { topic: titleOf(topic) }) : translate("Working on {topic}.", { topic: titleOf(topic) }));
  const checkUps = details.checkUps.map(([date, step]) => `${dayIn(date)}: ${translate("Step {step}", { step })}`).join(" · ");
  const sets = details.sets.map(([date, lesson, level, right, asked]) => [dayIn(date), titleOf([lesson, level]), translate("{right} of {asked}", { right, asked })]);
  const misses = details.misses.map((miss) => [dayIn(miss[0]), titleOf([miss[1], miss[2]]), missIn(miss)]);
  refill(
    "book-pupil",
    make("h2", { class: "who" }, pictureOf(pupil.animal), nameOf(pupil)),
    make("p", { class: "hint" }, `${where} · ${stepsOf(pupil)}`),
    topic !== null && make("p", { class: stuck ? "warning" : "" }, `${doing} ${aimOf(topic)}`),
    pupil.step > 0 && growthChart(pupil, details, { width: 700, height: 170 }),
    Boolean(checkUps) && make("p", {}, translate("Check-ups: {list}", { list: checkUps })),
    dropped > 0 && make("p", {}, translate("Sets that dropped off a device before they were read: {count}.", { count: dropped })),
    reportChooser(overview, [[pupil, details]], translate("Print a report for the family")),
    make("h3", {}, translate("Changes")),
    orders(overview, pupil),
    seat(overview, pupil),
    identity(overview, pupil),
    sets.length > 0 && [make("h3", {}, translate("Latest sets")), tableOf([translate("Read on"), translate("Lesson"), translate("Right first time")], sets)],
    misses.length > 0 && [make("h3", {}, translate("Latest misses")), tableOf([translate("Read on"), translate("Lesson"), translate("Question")], misses)],
  );
}

/**
 * @param {Overview} overview
 * @param {Pupil} pupil
 */
function orders({ steps }, { id, step, orderedStep, orderedCheckUp }) {
  const choices = steps.map((topic, at) => /** @type {[number, string]} */ ([at + 1, `${at + 1}. ${titleOf(topic)}`]));
  const waiting = orderedStep ? translate("Step {step} is waiting to be sent.", { step: orderedStep }) : orderedCheckUp && translate("A check-up is waiting to be sent.");
  return [
    chooser("step", translate("Step"), choices, orderedStep || step, (value) => edit("guide", [id], Number(value)), translate("Set the step")),
    make(
      "p",
      { class: "row" },
      make("button", { id: "check-up", click: () => edit("guide", [id], 0, true) }, translate("Give a check-up")),
      waiting && [make("a", { href: "#book/devices", class: "flag" }, waiting), make("button", { id: "take-back", click: () => edit("guide", [id]) }, translate("Take it back"))],
    ),
  ];
}

/**
 * @param {Overview} overview
 * @param {Pupil} pupil
 */
function seat({ devices, pupils }, { id, device, animal }) {
  /** @type {[string, string][]} */
  const seats = [["0", translate("On no device")]];
  for (let number = 1; number <= devices.length + 1; number++) {
    for (const [at, name] of ANIMALS.entries()) {
      const other = pupils.find((each) => each.id !== id && each.device === number && each.animal === at);
      const place = translate("Device {number}: {animal}", { number, animal: translate(name) });
      seats.push([`${number} ${at}`, other ? translate("{place}, in exchange with {name}", { place, name: nameOf(other) }) : place]);
    }
  }
  const move = (/** @type {string} */ value) => edit("move", id, ...value.split(" ").map(Number));
  return chooser("seat", translate("Device"), seats, device ? `${device} ${animal}` : "0", move, translate("Move"));
}

/**
 * @param {Overview} overview
 * @param {Pupil} pupil
 */
function identity({ pupils }, pupil) {
  const { id, name } = pupil;
  const input = /** @type {HTMLInputElement} */ (make("input", { id: "pupil-name", value: name, autocomplete: "off" }));
  const named = pupils.filter((each) => each.name).map((each) => /** @type {[string, string]} */ ([each.id, each.name]));
  const warning = translate("Erase {name} and all their results, for good? Their device forgets them at the next sending. Files that you saved earlier still have them.", { name: nameOf(pupil) });
  return [
    !name && named.length > 0 && chooser("really", translate("This child is"), named, "", (other) => edit("recognise", id, other), translate("That is who it is")),
    make("p", { class: "choice" }, make("label", { for: "pupil-name" }, translate("Name")), input, make("button", { id: "rename", click: () => edit("rename", id, input.value) }, translate("Change the name"))),
    make("p", {}, make("button", { id: "erase-pupil", class: "grave", click: () => confirm(warning) && edit("erase", id) }, translate("Erase this pupil"))),
  ];
}
