/** Shows the part of the class book that the address names. */

/** @import { Details, Overview, Pupil } from "./book_types.js" */
/** @import { Maker } from "./maker.js" */

import { withBook } from "./book.js";
import { showDevices } from "./book_devices.js";
import { aimOf, dayIn, linksTo, linkTo, missIn, nameOf, pictureOf, titleOf } from "./book_parts.js";
import { reportChooser, showPupil } from "./book_pupil.js";
import { showPupils } from "./book_pupils.js";
import { classChart, growthChart } from "./charts.js";
import { element, make, refill } from "./dom.js";
import { translate } from "./words.js";

const PARTS = ["monday", "progress", "devices", "pupils", "pupil"];

export function follow() {
  if (!element("book").hidden) withBook(() => {});
}

/** @param {Maker} maker */
function show(maker) {
  if (element("book").hidden) return;
  /** @type {Overview} */
  const overview = maker.book("overview");
  const wanted = location.hash.split("/")[1];
  const pupil = overview.pupils.find(({ id }) => id === wanted);
  const start = overview.pupils.length ? "monday" : "pupils";
  const part = pupil ? "pupil" : PARTS.slice(0, -1).includes(wanted) ? wanted : start;
  for (const each of PARTS) element(`book-${each}`).hidden = each !== part;
  for (const link of element("book-parts").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === `#book/${part}` ? "page" : "false");
  }
  element("book").classList.toggle("empty", !overview.pupils.length && !overview.devices.length);
  for (const id of ["monday", "progress", "pupil", "seats", "device-list"]) {
    if (element(`book-${id}`).closest("[hidden]")) refill(`book-${id}`); // or an erased name would linger
  }
  if (pupil) showPupil(overview, pupil, maker.book("details", [pupil.id])[0]);
  else if (part === "monday") showMonday(overview);
  else if (part === "progress") showProgress(overview, maker.book("details", overview.pupils.map(({ id }) => id)));
  else if (part === "devices") showDevices(overview);
  else showPupils(overview);
}

/** @param {Overview} overview */
function asOf({ devices }) {
  const dates = devices.map(({ read }) => read).filter(Boolean).sort();
  if (!dates.length) return make("p", {}, make("a", { href: "#book/devices" }, translate("No device has been read yet.")));
  const [first, last] = [dayIn(dates[0]), dayIn(dates[dates.length - 1])];
  const when = first === last ? translate("The devices were last read on {last}.", { last }) : translate("The devices were last read between {first} and {last}.", { first, last });
  return make("p", { class: "hint" }, `${when} ${translate("Dates are those of the readings, and not of the work.")}`);
}

/** @param {Overview} overview */
function showMonday(overview) {
  const { pupils, groups, devices } = overview;
  const cards = groups.map((ids) => {
    const group = pupils.filter(({ id }) => ids.includes(id));
    const topic = group[0].topic ?? ["", 0];
    return make("article", {}, make("h3", {}, titleOf(topic)), make("p", { class: "hint" }, aimOf(topic)), make("ul", {}, group.map(stuckPupil)));
  });
  const note = (/** @type {string} */ words, /** @type {Pupil[]} */ some) => some.length > 0 && make("p", {}, make("b", {}, words), " ", linksTo(some));
  const anyRead = devices.some(({ read }) => read);
  refill(
    "book-monday",
    make("h2", {}, translate("Who needs me, and for what")),
    asOf(overview),
    cards.length ? make("div", { class: "groups" }, cards) : anyRead && make("p", { class: "all-well" }, translate("Nobody is stuck.")),
    note(translate("No new work at the last reading:"), pupils.filter(({ idle }) => idle)),
    note(translate("On no device:"), pupils.filter(({ device }) => !device)),
  );
}

/** @param {Pupil} pupil */
function stuckPupil(pupil) {
  const scores = pupil.scores.length > 0 && make("span", { class: "hint" }, translate("{scores} out of 10", { scores: pupil.scores.join(", ") }));
  return make(
    "li",
    {},
    make("p", { class: "who" }, pictureOf(pupil.animal), linkTo(pupil), scores),
    make("ul", { class: "misses" }, pupil.misses.slice(0, 3).map((miss) => make("li", {}, missIn(miss)))),
  );
}

/**
 * @param {Overview} overview
 * @param {Details[]} details
 */
function showProgress(overview, details) {
  const { pupils } = overview;
  const span = Math.max(8, ...pupils.map(({ first, step }) => Math.abs(step - first))); // one scale for all
  const charts = pupils.map((pupil, at) =>
    pupil.step > 0 && make("figure", { "aria-label": nameOf(pupil) }, make("figcaption", {}, linkTo(pupil)), growthChart(pupil, details[at], { width: 170, height: 110, span })),
  );
  refill(
    "book-progress",
    make("h2", {}, translate("The class on the path")),
    asOf(overview),
    make("p", { class: "hint" }, translate("A ring is a child's first check-up, and a dot is where they are now.")),
    classChart(overview),
    make("h2", {}, translate("Each child's growth, in steps")),
    make("div", { class: "charts" }, charts),
    pupils.length > 0 && reportChooser(overview, pupils.map((pupil, at) => [pupil, details[at]]), translate("Print a report for each family")),
  );
}

addEventListener("book", (event) => show(/** @type {CustomEvent<Maker>} */ (event).detail));
addEventListener("language", follow);
addEventListener("storage", ({ key }) => key === "pocket-rainbow book" && follow());
