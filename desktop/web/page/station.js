/** This browser as a station: it is set up, hands in its results, and takes a class book's changes. */

/** @import { Maker } from "./maker.js" */

import { about, contentsOf } from "./book.js";
import * as cable from "./cable.js";
import { data } from "./data.js";
import * as device from "./device.js";
import { download, element, notify, onFiles } from "./dom.js";
import { withMaker } from "./maker.js";
import { translatable, translate } from "./words.js";

/**
 * @param {Maker} maker
 * @param {string[]} requests
 * @param {() => string} done
 */
async function obey(maker, requests, done) {
  const refusals = await cable.send(maker, device.wire(), requests);
  notify("station-news", () => refusals.map((refusal) => translate(refusal)).join(" ") || done());
}

/**
 * With the settings that the form has just written.
 * @param {Maker} maker
 */
export function setUp(maker) {
  return obey(maker, [maker.book("request_for_the_form")], () => translate("This browser now has these settings, and keeps them."));
}

/** @param {string} notice the id of the element that is to say how it went */
function handIn(notice) {
  withMaker(notice, async (maker) => {
    const results = await cable.read(maker, device.wire());
    const file = ["results", maker.book("number_in", results), cable.dayOf()].filter(Boolean).join("-") + ".txt";
    download(file, results);
    notify(notice, () => translate("Made {file}. Look for it in your downloads.", { file }));
  });
}

element("hand-in").addEventListener("click", () => handIn("station-news"));
element("hand-in-here").addEventListener("click", (event) => {
  if (event.detail) element("hand-in-here").blur(); // or Space would press it again, instead of Roll
  handIn("device-notice");
});
onFiles("open-changes", ([file]) =>
  withMaker("station-news", async (maker) => {
    const results = await cable.read(maker, device.wire());
    try {
      maker.give(await contentsOf(file, data.book.longestList));
      const [number, requests] = maker.book("requests_in_the_file", results);
      const done = requests.length ? translatable("This is station {number}, and it has its changes.") : translatable("Station {number} has had those changes already.");
      await obey(maker, requests, () => translate(done, { number }));
    } catch (error) {
      throw about(file, error);
    }
  }),
);
