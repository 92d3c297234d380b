/** @import { Wording } from "./messages.js" */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element called ${id}`);
  return found;
}

/** @type {Map<string, Wording>} */
const onShow = new Map();

/**
 * Fills an element, and does so again whenever the language changes. "" empties it.
 * @param {string} id
 * @param {Wording} wording
 */
export function notify(id, wording) {
  onShow.set(id, wording);
  const text = wording && wording();
  if (element(id).textContent !== text) element(id).textContent = text;
}

addEventListener("language", () => onShow.forEach((wording, id) => notify(id, wording)));

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @typedef {Node | string | false | undefined} Content a string is only ever text */

/**
 * An attribute that is a function listens for the event of that name.
 * @param {string} tag "svg:" before it makes part of a drawing
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} attributes
 * @param {(Content | Content[])[]} contents
 */
export function make(tag, attributes = {}, ...contents) {
  const made = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...contents.flat().filter((each) => each !== false && each !== undefined));
  return made;
}

/**
 * Whatever had the focus keeps it, if its like is there.
 * @param {string} id
 * @param {(Content | Content[])[]} contents
 */
export function refill(id, ...contents) {
  const focused = element(id).contains(document.activeElement) && document.activeElement?.id;
  element(id).replaceChildren(...make("div", {}, ...contents).childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * A button that chooses files.
 * @param {string} id with "-file" after it, that of its hidden input
 * @param {(files: File[]) => unknown} take
 */
export function onFiles(id, take) {
  const input = /** @type {HTMLInputElement} */ (element(`${id}-file`));
  element(id).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // or the same file could not be chosen twice
    if (files.length) take(files);
  });
}
