/** The list of pupils, and which device each is on. */

/** @import { Overview } from "./book_types.js" */
/** @import { Maker } from "./maker.js" */

import { about, act, change, contentsOf, edit } from "./book.js";
import { ANIMALS, linksTo, linkTo, pictureOf } from "./book_parts.js";
import { data } from "./data.js";
import { element, make, notify, onFiles, refill } from "./dom.js";
import { printCards } from "./paper.js";
import { translate } from "./words.js";

const typed = /** @type {HTMLTextAreaElement} */ (element("pupil-list"));

/** @param {Overview} overview */
export function showPupils(overview) {
  const { pupils, devices } = overview;
  const waiting = pupils.filter(({ device }) => !device);
  const least = Math.max(devices.length, Math.ceil(pupils.length / ANIMALS.length));
  const count = /** @type {HTMLInputElement} */ (make("input", { id: "device-count", type: "number", min: 1, max: 40, value: least }));
  const cards = devices.map((_, at) => {
    const seats = ANIMALS.map((_, animal) => {
      const pupil = pupils.find((each) => each.device === at + 1 && each.animal === animal);
      return make("li", { class: pupil ? "who" : "who empty" }, pictureOf(animal), pupil && linkTo(pupil));
    });
    return make("article", {}, make("h3", {}, translate("Device {number}", { number: at + 1 })), make("ul", { class: "seats" }, seats));
  });
  refill(
    "book-seats",
    pupils.length > 0 && make("h2", {}, translate("Who is on which device")),
    waiting.length > 0 && [
      make("p", {}, make("b", {}, translate("On no device:")), " ", linksTo(waiting)),
      make(
        "p",
        { class: "choice" },
        make("label", { for: "device-count" }, translate("Devices in all, with any computers that are stations")),
        count,
        make("button", { id: "share-out", class: "main", click: () => edit("share_out", Math.trunc(Number(count.value))) }, translate("Share them out")),
      ),
    ],
    cards.length > 0 && [
      make("div", { class: "groups" }, cards),
      make(
        "p",
        { class: "row" },
        make("button", { id: "print-cards", click: () => printCards(overview) }, translate("Print a card for each device")),
        make("a", { href: "#book/devices", class: "button" }, translate("Next: send to the devices")),
      ),
      make("p", { class: "hint" }, translate("To move a child, press their name.")),
    ],
  );
}

/**
 * @param {Maker} maker
 * @param {string[]} names
 */
async function enrol(maker, names) {
  refill("list-question");
  const count = await change(maker, () => maker.book("edit", "enrol", names));
  typed.value = "";
  keepDraft();
  location.hash = "book/pupils";
  notify("book-news", () => translate("Pupils added: {count}. Already in the book: {known}.", { count, known: names.length - count }));
}

/**
 * Where the list can be read in several ways, she is shown each.
 * @param {Maker} maker
 */
function takeList(maker) {
  /** @type {string[][]} */
  const options = maker.book("names");
  if (options.length === 1) return enrol(maker, options[0]);
  const buttons = options.map((names) => {
    const label = translate("{names}… ({count} in all)", { names: names.slice(0, 3).join("; "), count: names.length });
    return make("li", {}, make("button", { click: () => act((maker) => enrol(maker, names)) }, label));
  });
  refill("list-question", make("p", { class: "warning" }, translate("Which of these are your pupils?")), make("ul", {}, buttons));
  element("list-question").querySelector("button")?.focus();
}

/** It outlasts a reload, but not the tab. */
function keepDraft() {
  try {
    sessionStorage.setItem("pocket-rainbow pupils", typed.value);
  } catch {
    // The book says when the browser keeps nothing.
  }
}

try {
  typed.value = sessionStorage.getItem("pocket-rainbow pupils") ?? "";
} catch {
  // Likewise.
}
typed.addEventListener("input", keepDraft);
element("add-pupils").addEventListener("click", () =>
  act((maker) => {
    maker.give(typed.value);
    return takeList(maker);
  }),
);
onFiles("open-list", ([file]) =>
  act(async (maker) => {
    maker.give(await contentsOf(file, data.book.longestList));
    try {
      await takeList(maker);
    } catch (error) {
      throw about(file, error);
    }
  }),
);
