/** Reading devices and sending to them, over a cable or as files. */

/** @import { Overview, Wire } from "./book_types.js" */
/** @import { Maker } from "./maker.js" */
/** @import { Bytes } from "./messages.js" */

import { about, act, change, contentsOf, leaveSample } from "./book.js";
import { chooser, dayIn, linksTo, tableOf } from "./book_parts.js";
import * as cable from "./cable.js";
import { data } from "./data.js";
import { download, element, make, notify, onFiles, refill } from "./dom.js";
import { Refusal } from "./maker.js";
import { translate } from "./words.js";

/**
 * @typedef {object} Stranger a device that the book does not know
 * @property {Bytes | string} results
 * @property {string} source
 * @property {boolean} foreign whether it is another class's
 * @property {boolean} strangers whether it has work that the book cannot name
 * @property {SerialPort} [sendTo] once it is known
 */

/** @type {Stranger[]} the first is being asked about */
const strangers = [];
/** @type {{ wording: () => string, bad: boolean }[]} what has come of each reading, the latest first */
const log = [];
let mayRecallPort = true;

/** @param {() => string} wording */
const report = (wording, bad = false) => log.unshift({ wording, bad });

/** @param {Overview} overview */
export function showDevices(overview) {
  const rows = overview.devices.map(({ read, waiting }, at) => [
    translate("Device {number}", { number: at + 1 }),
    linksTo(overview.pupils.filter(({ device }) => device === at + 1)),
    read ? dayIn(read) : translate("Never"),
    waiting
      ? [make("b", { class: "flag" }, translate("Waiting")), make("button", { id: `changes-${at + 1}`, click: () => saveChanges(at + 1) }, translate("Save as a file for station {number}", { number: at + 1 }))]
      : translate("None"),
  ]);
  const headings = [translate("Device"), translate("Pupils"), translate("Last read"), translate("Changes to send")];
  refill("book-device-list", rows.length > 0 && tableOf(headings, rows));
  refill("device-question", strangers.length > 0 && question(overview, strangers[0]));
  element("device-question").querySelector("select")?.focus();
  refill("readings", log.slice(0, 50).map(({ wording, bad }) => make("li", { class: bad ? "fault" : "" }, wording())));
}

/**
 * @param {Overview} overview
 * @param {Stranger} stranger
 */
function question({ devices, pupils }, { source, foreign, strangers: hasWork }) {
  const choices = [...devices, { known: false }].map(({ known }, at) => {
    const names = pupils.filter(({ device, name }) => device === at + 1 && name).map(({ name }) => name);
    const blanks = { number: at + 1, names: names.join(", ") || "-" };
    const label = known ? translate("Device {number}, in place of a lost one ({names})", blanks) : translate("Device {number} ({names})", blanks);
    return /** @type {[number, string]} */ ([at + 1, label]);
  });
  const free = [...devices.map(({ known }) => known), false].indexOf(false) + 1;
  const theirs = /** @type {HTMLInputElement} */ (make("input", { type: "checkbox", checked: true }));
  const news = foreign
    ? translate("{source} belongs to another class, so it was not read. If you make it one of yours, the next sending erases that class's records from it.", { source })
    : translate("{source} is new to this book.", { source });
  return [
    make("p", { class: "warning" }, news),
    hasWork && make("label", { class: "tick" }, theirs, translate("The work that is on it was done by that device's pupils, each as their own animal")),
    chooser("which-device", translate("Which is it?"), choices, free, (number) => adopt(Number(number), theirs.checked), translate("Use it as that device")),
    make("p", {}, make("button", { id: "leave-device", click: () => act(() => strangers.shift()) }, translate("Leave it alone"))),
  ];
}

/**
 * @param {number} number
 * @param {boolean} bySeat
 */
function adopt(number, bySeat) {
  const stranger = strangers.shift();
  if (!stranger) return;
  act(async (maker) => {
    await take(maker, stranger.results, number, bySeat);
    if (stranger.sendTo) await visit(maker, stranger.sendTo, true);
  });
}

/**
 * @param {Maker} maker
 * @param {Bytes | string} results
 * @param {number} number
 */
async function take(maker, results, number, bySeat = true, quietly = false) {
  const { sets, dropped } = await change(maker, () => {
    maker.give(results);
    return maker.book("take", number, bySeat);
  });
  if (dropped) report(() => translate("Device {number}: {dropped} sets had dropped off since it was last read. It keeps twenty for each child.", { number, dropped }), true);
  if (sets || !quietly) report(() => translate("Device {number} was read. New sets: {sets}.", { number, sets }));
}

/**
 * Returns its number, or 0 if the teacher is to be asked.
 * @param {Maker} maker
 * @param {Omit<Stranger, "foreign" | "strangers">} found
 */
async function takeIfKnown(maker, found, quietly = false) {
  maker.give(found.results);
  const { number, ...doubts } = maker.book("look");
  if (number) await take(maker, found.results, number, true, quietly);
  else strangers.push({ ...found, ...doubts });
  return number;
}

/**
 * It is read first, so that nothing is sent over work that the book lacks.
 * @param {Maker} maker
 * @param {SerialPort} port
 * @param {boolean} sending
 */
async function visit(maker, port, sending) {
  const read = async (/** @type {Wire} */ wire) => {
    const found = { results: await cable.read(maker, wire), source: translate("This device") };
    return takeIfKnown(maker, { ...found, sendTo: sending ? port : undefined }, sending);
  };
  mayRecallPort = false; // if it fails, it may have been the wrong one
  await cable.overUsb(port, async (wire) => {
    const number = await read(wire);
    if (!number || !sending) return;
    const refusals = await cable.send(maker, wire, await change(maker, () => maker.book("requests", number)));
    await read(wire);
    for (const refusal of refusals) report(() => translate(refusal), true);
    if (!refusals.length) report(() => translate("Device {number} has its changes. You can unplug it.", { number }));
  });
  mayRecallPort = true;
}

/** @param {boolean} sending */
async function plugIn(sending) {
  strangers.splice(0, Infinity, ...strangers.filter(({ results }) => typeof results !== "string"));
  let port;
  try {
    port = await cable.choosePort(mayRecallPort);
  } catch {
    return notify("book-fault", () => translate("This browser may not use USB devices. Your school's settings may forbid it."));
  }
  if (!port) return;
  leaveSample();
  notify("cable-state", () => translate("Keep it plugged in…"));
  await act((maker) => visit(maker, port, sending));
  notify("cable-state", "");
}

/** @param {File[]} files */
function takeFiles(files) {
  leaveSample();
  location.hash = "book/devices";
  act(async (maker) => {
    for (const file of files) {
      try {
        await takeIfKnown(maker, { results: await contentsOf(file, data.book.longestList), source: file.name });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        report(/** @type {Refusal} */ (about(file, error)).wording, true);
      }
    }
  });
}

/** @param {number} number */
function saveChanges(number) {
  act(async (maker) => {
    const file = `changes-for-station-${number}.txt`;
    download(file, await change(maker, () => maker.book("changes", number)));
    report(() => translate("Made {file}. Open it at that station, under Set up a class.", { file }));
  });
}

element("no-serial").hidden = Boolean(navigator.serial);
element("serial").hidden = !navigator.serial;
element("read-device").addEventListener("click", () => plugIn(false));
element("send-device").addEventListener("click", () => plugIn(true));
element("check-everyone").addEventListener("click", () =>
  act(async (maker) => {
    const everyone = () => maker.book("overview").pupils.map((/** @type {{ id: string }} */ { id }) => id);
    if (confirm(translate("Give every child a check-up at their next turn? It sets their step anew."))) {
      await change(maker, () => maker.book("edit", "guide", everyone(), 0, true));
    }
  }),
);
onFiles("open-results", takeFiles);
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (element("book").hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave the page for the file
    if (type === "drop") takeFiles([...event.dataTransfer.files]);
  });
}
