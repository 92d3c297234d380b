/** The page's language. The window gets a "language" event whenever it changes. */

/** @import { Context, Fault } from "./messages.js" */

import { recall, remember } from "./choices.js";
import { data } from "./data.js";

const MARKED_UP = /<(\w+)>(.*?)<\/\1>/;

const choosers = /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll(".chooser select")]);
/** @type {(() => void)[]} */
const rewriters = [];

/** The last one chosen here, or else that of a maker's settings, or else the browser's. */
export let language =
  [recall("language"), data.language === "en" ? null : data.language, ...navigator.languages]
    .map((code) => (code ?? "").toLowerCase().replace("-", "_"))
    .flatMap((code) => [code, ...Object.keys(data.languages).filter((each) => each.split("_")[0] === code.split("_")[0])])
    .find((code) => Object.hasOwn(data.languages, code)) ?? "en";

/** @param {string} code */
export function choose(code) {
  language = code;
  remember("language", code);
  rewrite();
  dispatchEvent(new Event("language"));
}

/**
 * @param {string} message
 * @param {Context} context
 */
export function lookUp(message, context = "page") {
  const known = data.languages[language][context];
  return Object.hasOwn(known, message) ? known[message] : undefined;
}

/**
 * @param {string} message
 * @param {Record<string, unknown>} blanks
 */
export function translate(message, blanks = {}) {
  return fill(lookUp(message) ?? message, blanks);
}

/**
 * What `write` makes, with every message in that language.
 * @template T
 * @param {string} code
 * @param {() => T} write
 */
export function inLanguage(code, write) {
  const own = language;
  language = code;
  try {
    return write();
  } finally {
    language = own;
  }
}

/**
 * Marks a message in a table for translators.
 * @param {string} message
 */
export const translatable = (message) => message;

/**
 * @param {Fault} fault
 * @param {Record<string, unknown>} more blanks
 */
export function explain({ sentences, blanks }, more = {}) {
  return sentences.map((sentence) => translate(sentence, { ...blanks, ...more })).join(" ");
}

/**
 * As a `lang` attribute has it.
 * @param {string} code
 */
export const tag = (code) => (code === "en" ? "en-GB" : code.replaceAll("_", "-"));

/**
 * @param {string} text
 * @param {Record<string, unknown>} blanks
 */
function fill(text, blanks) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(blanks[name] ?? whole));
}

/**
 * An element with text of its own is one message, tags and all. desktop/web/messages.py agrees.
 * @param {Node} element
 */
function findMessages(element) {
  if (!(element instanceof HTMLElement) || !element.translate) return;
  const label = element.getAttribute("aria-label");
  if (label) rewriters.push(() => element.setAttribute("aria-label", translate(label, element.dataset)));
  const nodes = [...element.childNodes];
  if (!nodes.some((node) => node instanceof Text && /\p{L}/u.test(node.data))) {
    return nodes.forEach(findMessages); // not `children`, which in the form is a setting
  }
  const inner = new Map([...element.children].map((child) => [child.localName, child]));
  const message = nodes
    .map((node) =>
      node instanceof Element ? `<${node.localName}>${node.textContent}</${node.localName}>` : node.textContent,
    )
    .join("")
    .replace(/\s+/g, " ")
    .trim();
  rewriters.push(() => write(element, message, inner));
}

/**
 * A translation can move the tags that the English has, and can add none.
 * @param {HTMLElement} element
 * @param {string} message
 * @param {Map<string, Element>} inner
 */
function write(element, message, inner) {
  const translation = lookUp(message, /** @type {Context | undefined} */ (element.dataset.context));
  element.lang = tag(translation ? language : "en");
  const parts = (translation ?? message).split(MARKED_UP).map((part) => fill(part, element.dataset));
  element.replaceChildren(parts[0]);
  for (let at = 1; at < parts.length; at += 3) {
    const [name, inside, after] = parts.slice(at, at + 3);
    const child = inner.get(name);
    child?.replaceChildren(inside);
    element.append(child ?? inside, after);
  }
}

function rewrite() {
  document.documentElement.lang = tag(language);
  for (const rewriter of rewriters) rewriter();
  for (const chooser of choosers) chooser.value = language;
  // Translators: this is shown only in translation, so write what is true of yours.
  const credit = lookUp(translatable("Who made this translation, and who has checked it."));
  for (const note of document.querySelectorAll(".credit")) note.textContent = credit ?? "";
}

findMessages(document.body);
for (const chooser of choosers) {
  for (const [code, { name }] of Object.entries(data.languages)) {
    chooser.add(Object.assign(new Option(name, code), { lang: tag(code) }));
  }
  let pointed = false;
  chooser.addEventListener("pointerdown", () => (pointed = true));
  chooser.addEventListener("keydown", () => (pointed = false));
  chooser.addEventListener("change", () => {
    if (pointed) chooser.blur(); // or Space would open it again, instead of Roll
    choose(chooser.value);
  });
}
rewrite();
