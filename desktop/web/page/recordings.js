/** The voices recorded here: a voice file for each language, kept in IndexedDB if it is allowed. */

/** @import { Bytes } from "./messages.js" */

import { recall, remember } from "./choices.js";
import { data } from "./data.js";

const STORE = "voices";

/** @type {Map<string, Bytes>} */
const files = new Map();
/** @type {Set<string>} the languages whose latest file the browser would not keep */
const unkept = new Set();
const otherTabs = new BroadcastChannel("pocket-rainbow voices");
let inUse = recall("own-voice") !== "false";

export let refused = false;
/** It rises whenever the device would speak differently. */
export let edition = 0;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("pocket-rainbow");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "language" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, mode);
        const request = ask(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        database.close();
      }),
  );
}

/** Call it before a recording is changed or given out, since another tab may have changed it. */
export async function load() {
  try {
    const stored = await transact("readonly", (store) => store.getAll());
    for (const language of files.keys()) if (!unkept.has(language)) files.delete(language);
    for (const { language, file } of stored) if (!unkept.has(language)) files.set(language, file);
  } catch {
    refused = true;
  }
}

// The window gets a "recordings" event whenever another tab has changed them.
otherTabs.addEventListener("message", async ({ data: wanted }) => {
  inUse = wanted ?? inUse;
  await load();
  edition++;
  dispatchEvent(new Event("recordings"));
});

/** @param {string} language */
export const fileOf = (language) => files.get(language);

/**
 * @param {string} language
 * @param {Bytes | undefined} file none erases it
 */
export async function keep(language, file) {
  if (file) files.set(language, file);
  else files.delete(language);
  edition++;
  try {
    if (file) await transact("readwrite", (store) => store.put({ language, file }));
    else await transact("readwrite", (store) => store.delete(language));
    unkept.delete(language);
  } catch {
    unkept.add(language);
  }
  refused = unkept.size > 0;
  otherTabs.postMessage(null);
}

/** Whether closing the page would lose a recording. */
export const areAtRisk = () => [...unkept].some((language) => files.has(language));

export const areInUse = () => inUse;

/** @param {boolean} wanted */
export function use(wanted) {
  remember("own-voice", (inUse = wanted));
  edition++;
  otherTabs.postMessage(inUse);
}

/**
 * @param {string} folder
 * @param {string} language
 */
const place = (folder, language) => `${folder}/${language.slice(0, 8)}/clips.voice`;

/** The page's drive, with the recordings on it as desktop/web/voices.py would put them. */
export function drive() {
  const own = [...(inUse ? files : [])].map(([language, file]) => [place("my_voice", language), file]);
  return /** @type {typeof data.drive} */ ({ ...data.drive, ...Object.fromEntries(own) });
}

/**
 * The voice that a device in that language would have, as the firmware chooses it.
 * @param {string} language
 */
export function voiceFor(language) {
  const all = drive();
  const find = (/** @type {string} */ folder) =>
    [language, language.split("_")[0]].map((code) => all[place(folder, code)]).find(Boolean);
  return { own: find("my_voice"), ours: find("voice") };
}
