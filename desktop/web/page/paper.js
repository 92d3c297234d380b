/** What the book prints: a card for each device, and a report for each family. */

/** @import { Details, Overview, Pupil, Topic } from "./book_types.js" */

import { isSample } from "./book.js";
import { aimOf, ANIMALS, dayIn, nameOf, pictureOf, stageAt } from "./book_parts.js";
import { growthChart } from "./charts.js";
import { element, make } from "./dom.js";
import { inLanguage, lookUp, tag, translatable, translate } from "./words.js";

const AT_HOME = [
  translatable("Count real things together, such as spoons or stairs, and ask how many there were."),
  translatable("Show some fingers, and ask how many more would make five, or ten."),
  translatable("Hide some of ten buttons under a cup, and ask how many are hiding."),
  translatable("Roll two dice and add them. Start from the larger number, and count on."),
  translatable("Put pasta or coins into piles of ten, and count the tens and then the ones."),
  translatable("Read three-digit numbers on doors and pages, and ask what is ten or a hundred more."),
  translatable("Share things out fairly, and count eggs or tiles by their rows."),
];

/** @param {Element[]} pages */
function printThese(pages) {
  element("paper").replaceChildren(...pages);
  print();
}
addEventListener("afterprint", () => element("paper").replaceChildren());

const madeUp = () => isSample() && make("p", { class: "made-up" }, translate("This is a sample class, and it is made up."));

/** @param {Overview} overview */
export function printCards({ devices, pupils }) {
  const cards = devices.map((_, at) => {
    const seats = ANIMALS.map((_, animal) => {
      const pupil = pupils.find((each) => each.device === at + 1 && each.animal === animal);
      return make("div", { class: pupil?.name ? "" : "empty" }, pictureOf(animal), make("span", {}, pupil?.name));
    });
    const title = make("h2", {}, make("span", { class: "number" }, String(at + 1)), translate("Press your animal's key"));
    return make("article", { class: "card" }, title, make("div", { class: "seats" }, seats), madeUp());
  });
  printThese(cards.filter((_, at) => pupils.some((each) => each.device === at + 1)));
}

/**
 * @param {Overview} overview
 * @param {[Pupil, Details][]} pupils
 * @param {string} code the family's language
 */
export function printReports(overview, pupils, code) {
  printThese(inLanguage(code, () => pupils.map(([pupil, details]) => report(overview, pupil, details, code))));
}

/**
 * @param {Overview} overview
 * @param {Pupil} pupil
 * @param {Details} details
 * @param {string} code
 */
function report(overview, pupil, details, code) {
  const { first, step, stuck, sets, topic } = pupil;
  const name = nameOf(pupil);
  const part = (/** @type {string} */ heading, /** @type {(string | false)[]} */ ...texts) => [
    make("h2", {}, heading),
    ...texts.map((text) => text && make("p", {}, text)),
  ];
  const about = (/** @type {Topic} */ each) => `${lookUp(each[0], "aim") ?? each[0]}. ${aimOf(each)}`;
  const at = (/** @type {number} */ number) => `${translate("Step {step}", { step: number })}. ${about(overview.steps[number - 1])}`;
  const tenths = Math.round((10 * details.right) / details.asked);
  return make(
    "article",
    { class: "report", lang: tag(code) },
    madeUp(),
    make("h1", {}, translate("Number work: {name}", { name })),
    make("p", {}, translate("In class, {name} practises with Pocket Rainbow, a small game with lit keys. It has {count} steps, from counting to the times tables, and each child goes at their own pace.", { name, count: overview.steps.length })),
    step > 0 && part(translate("At the start"), at(first)),
    step > 0 && part(translate("Working on now"), at(step), stuck && topic !== null && translate("This is hard just now, and will get more practice: {topic}", { topic: about(topic) })),
    step > 0 && [make("h2", {}, translate("Steps along the way")), growthChart(pupil, details, { width: 600, height: 190 })],
    part(
      translate("Practice so far"),
      sets ? translate("Questions answered: {asked}. About {tenths} in every 10 were right at the first try.", { asked: details.asked, tenths }) : translate("No practice has been recorded yet."),
    ),
    part(translate("To try at home"), translate(AT_HOME[stageAt(overview.stages, step)])),
    part(translate("From the teacher")),
    make("div", { class: "lines" }),
    make(
      "p",
      { class: "small" },
      details.sets.length > 0 && `${translate("It covers the work that was read up to {date}.", { date: dayIn(details.sets[0][0]) })} `,
      translate("Dates are those of the readings, and not of the work. This is a record of practice, and not a test."),
      ` ${lookUp("Who made this translation, and who has checked it.") ?? ""}`,
    ),
  );
}
