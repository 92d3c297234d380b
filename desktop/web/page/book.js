/** The class book that is open, and the browser's copy of it, which every tab shares. */

/** @import { Maker } from "./maker.js" */
/** @import { Bytes } from "./messages.js" */

import { dayOf } from "./cable.js";
import { remember } from "./choices.js";
import { data } from "./data.js";
import { transact } from "./database.js";
import { download, element, notify, onFiles } from "./dom.js";
import { Refusal, startOf, withMaker } from "./maker.js";
import { translate } from "./words.js";

/** @typedef {{ bytes: Bytes, revision: number, behind: boolean }} Copy `behind`: the teacher's file is */

const WEEK_MS = 7 * 24 * 3600_000;

/** @type {Copy} the one that Python has open, unless that is the sample */
let copy = { bytes: new Uint8Array(), revision: 0, behind: false };
/** @type {"nothing" | "own" | "sample"} */
let opened = "nothing";
let inMemoryOnly = false;

export const isSample = () => opened === "sample";

/**
 * The window gets a "book" event afterwards, with the maker.
 * @param {(maker: Maker) => unknown} action
 * @param {string} notice the id of the element that is to say if it fails
 */
export function withBook(action, notice = "book-fault") {
  return withMaker(notice, async (maker) => {
    try {
      await catchUp(maker);
      await action(maker);
    } finally {
      showFileState();
      dispatchEvent(new CustomEvent("book", { detail: maker }));
    }
  });
}

/**
 * As something that the teacher has just asked for.
 * @param {(maker: Maker) => unknown} action
 */
export function act(action) {
  notify("book-fault", "");
  notify("book-news", "");
  return withBook(action);
}

/** @returns {Promise<Copy>} */
async function latest() {
  const stored = await transact("book", (store) => store.get("book")).catch(() => {});
  return stored?.revision > copy.revision ? stored : copy;
}

/** @param {Maker} maker */
async function catchUp(maker) {
  if (isSample()) return;
  const stored = await latest();
  if (opened === "own" && stored.revision === copy.revision) return;
  copy = stored;
  maker.give(copy.bytes);
  opened = "own";
  try {
    maker.book("open");
  } catch (error) {
    opened = "nothing";
    if (!(error instanceof Refusal)) throw error;
    const reason = error.wording;
    error.wording = () => `${translate("This browser's copy of the book cannot be used, so open your file.")} ${reason()}`;
    throw error;
  }
}

/**
 * False, with nothing written, if another tab has got in first.
 * @param {Bytes} bytes
 * @param {boolean} behind
 */
async function keep(bytes, behind) {
  const next = { bytes, behind, revision: copy.revision + 1 };
  let first = true;
  await transact("book", (store) => {
    const request = store.get("book");
    request.onsuccess = () => {
      first = (request.result?.revision ?? 0) <= copy.revision;
      if (first) store.put(next, "book");
    };
    return request;
  }).then(
    () => (inMemoryOnly = false),
    () => (inMemoryOnly = true),
  );
  if (!first) return false;
  copy = next;
  remember("book", String(copy.revision));
  return true;
}

/**
 * Makes a change and keeps it. If another tab has changed the book meanwhile, it is made again.
 * @template T
 * @param {Maker} maker
 * @param {() => T} edit
 * @returns {Promise<T>}
 */
export async function change(maker, edit) {
  for (;;) {
    const outcome = edit();
    if (isSample()) return outcome;
    maker.book("pack");
    if (await keep(maker.made(), true)) return outcome;
    await catchUp(maker);
  }
}

/**
 * @param {string} method of classbook/book.py's Book
 * @param {unknown[]} values
 */
export const edit = (method, ...values) => act((maker) => change(maker, () => maker.book("edit", method, ...values)));

export function leaveSample() {
  opened = isSample() ? "nothing" : opened;
}

function showFileState() {
  element("book").classList.toggle("sample", isSample());
  element("book-file").classList.toggle("behind", copy.behind);
  notify("file-state", () => {
    if (inMemoryOnly && copy.behind) return translate("This browser will not keep the book. Save it before you close the page.");
    if (copy.behind) return translate("Your file is behind. The latest changes are only in this browser.");
    return copy.bytes.length ? translate("Your file is up to date.") : "";
  });
}

/**
 * @param {File} file
 * @param {number} largest
 */
export async function contentsOf(file, largest) {
  const bytes = await startOf(file, largest);
  if (!bytes) throw new Refusal({ sentences: ["{file} cannot be read. Choose it again."], blanks: { file: file.name } });
  return bytes;
}

/**
 * Puts a file's name before the reason why it was refused.
 * @param {File} file
 * @param {unknown} error
 */
export function about(file, error) {
  if (!(error instanceof Refusal)) return error;
  const reason = error.wording;
  return Object.assign(error, { wording: () => translate("{file} was not used. {reason}", { file: file.name, reason: reason() }) });
}

onFiles("open-book", ([file]) =>
  withMaker("book-fault", async (maker) => {
    notify("book-fault", "");
    const bytes = await contentsOf(file, data.book.largest);
    maker.give(bytes.length ? bytes : " ");
    try {
      maker.book("open");
    } catch (error) {
      throw about(file, error);
    }
    opened = "nothing";
    copy = await latest();
    const warning = translate("The book in this browser has changes that are in no file. Replace it, and lose them?");
    if ((!copy.behind || confirm(warning)) && (await keep(bytes, false))) {
      notify("book-news", () => translate("Opened {file}.", { file: file.name }));
    }
    withBook(() => {});
  }),
);
element("save-book").addEventListener("click", () =>
  act(async (maker) => {
    maker.book("pack");
    const [name, bytes] = [`class-book-${dayOf()}.json`, maker.made()];
    download(name, bytes);
    await keep(bytes, false);
    notify("book-news", () => translate("Made {file}. Look for it in your downloads.", { file: name }));
  }),
);
element("new-book").addEventListener("click", () =>
  withMaker("book-fault", async () => {
    const warning = translate("Erase this browser's copy of the book? Any file that you have saved stays.");
    if (!confirm(warning)) return;
    opened = "nothing";
    copy = await latest();
    await keep(new Uint8Array(), false);
    act(() => {});
  }),
);
element("get-csv").addEventListener("click", () =>
  act((maker) => {
    maker.book("csv");
    download(isSample() ? "made-up-sample.csv" : `class-sets-${dayOf()}.csv`, maker.made());
  }),
);
element("show-sample").addEventListener("click", () =>
  act((maker) => {
    const dates = [5, 4, 3, 2, 1, 0].map((weeks) => dayOf(new Date(Date.now() - weeks * WEEK_MS)));
    maker.book("open_sample", dates);
    opened = "sample";
    location.hash = "book";
  }),
);
element("leave-sample").addEventListener("click", () => withMaker("book-fault", leaveSample).then(() => act(() => {})));
