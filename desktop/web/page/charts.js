/** The class against the path, and one child's growth. Each has its figures in words too. */

/** @import { Details, Overview, Pupil } from "./book_types.js" */

import { dayIn, linkTo } from "./book_parts.js";
import { make } from "./dom.js";
import { translate } from "./words.js";

/** @param {Pupil} pupil */
export function stepsOf({ first, step }) {
  if (!step) return translate("No check-up yet");
  return first && first !== step ? translate("Step {first} to {step}", { first, step }) : translate("Step {step}", { step });
}

/**
 * A row for each pupil: a ring where they began, and a dot where they are.
 * @param {Overview} overview
 */
export function classChart({ pupils, steps, stages }) {
  const percent = (/** @type {number} */ step) => `${(100 * step) / steps.length}%`;
  const bands = (/** @type {boolean} */ named) =>
    stages.map(([first, name], at) => {
      const width = percent((stages[at + 1]?.[0] ?? steps.length + 1) - first);
      return make("span", { class: "stage-band", style: `width: ${width}` }, named && translate(name));
    });
  const rows = [...pupils]
    .sort((one, other) => one.step - other.step)
    .map((pupil) => {
      const first = pupil.first || pupil.step;
      const marks = [
        make("i", { class: "way", style: `left: ${percent(Math.min(first, pupil.step) - 0.5)}; width: ${percent(Math.abs(pupil.step - first))}` }),
        make("i", { class: "began", style: `left: ${percent(first - 0.5)}` }),
        make("i", { class: pupil.stuck ? "now stuck" : "now", style: `left: ${percent(pupil.step - 0.5)}` }),
      ];
      const words = make("td", {}, stepsOf(pupil), pupil.stuck && make("b", { class: "flag" }, translate("stuck")));
      return make("tr", {}, make("th", { scope: "row" }, linkTo(pupil)), make("td", {}, make("div", { class: "track" }, bands(false), pupil.step > 0 && marks)), words);
    });
  const head = [translate("Pupil"), make("div", { class: "track" }, bands(true)), translate("On the path")];
  return make("table", { class: "path" }, make("thead", {}, make("tr", {}, head.map((each) => make("th", { scope: "col" }, each)))), make("tbody", {}, rows));
}

/**
 * From their first check-up, through each reading.
 * @param {Pupil} pupil
 * @param {Details} details
 * @param {{ width: number, height: number, span?: number }} size `span` is the least number of steps to show
 */
export function growthChart(pupil, { growth }, { width, height, span = 8 }) {
  const points = [[translate("Start"), pupil.first], ...growth.map(([date, step]) => [dayIn(date), step])].map(
    ([label, step]) => ({ label: String(label), step: Number(step) }),
  );
  const lowest = Math.min(...points.map(({ step }) => step));
  const range = Math.max(span, ...points.map(({ step }) => step - lowest));
  const x = (/** @type {number} */ at) => 26 + ((width - 52) * at) / Math.max(1, points.length - 1);
  const y = (/** @type {number} */ step) => height - 28 - ((height - 50) * (step - lowest)) / range;
  const every = Math.ceil((points.length - 1) / Math.floor(width / 75));
  const isNamed = (/** @type {number} */ at) => at === points.length - 1 || (at % every === 0 && points.length - 1 - at >= every);
  const label = points.map(({ label, step }) => `${label}: ${translate("Step {step}", { step })}`).join(". ");
  return make(
    "svg:svg",
    { class: "growth", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    make("svg:path", { class: "axis", d: `M0 ${height - 19}H${width}` }),
    make("svg:polyline", { points: points.map(({ step }, at) => `${x(at)},${y(step)}`).join(" ") }),
    points.flatMap(({ label, step }, at) => [
      (isNamed(at) || points.length < 15) && make("svg:circle", { class: at ? "" : "began", cx: x(at), cy: y(step), r: 4 }),
      isNamed(at) && make("svg:text", { class: "figure", x: x(at), y: y(step) - 9 }, String(step)),
      isNamed(at) && make("svg:text", { x: x(at), y: height - 4 }, label),
    ]),
  );
}
