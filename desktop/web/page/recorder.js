/** "Record a voice": the phrases of the devices' language, one by one. */

/** @import { Maker } from "./maker.js" */
/** @import { Phrase, Wording } from "./messages.js" */

import { data } from "./data.js";
import { trySettings } from "./device.js";
import { download, element, notify } from "./dom.js";
import { withMaker } from "./maker.js";
import * as microphone from "./microphone.js";
import * as recordings from "./recordings.js";
import * as speaker from "./speaker.js";
import { explain, tag, translatable, translate } from "./words.js";

const LONGEST_TAKE_MS = 12_000;
const ANSWERED_MS = 500; // a microphone that is already allowed has started by then
const NEEDS = {
  numbers: translatable("Numbers"),
  questions: translatable("Questions"),
  rest: translatable("Other phrases"),
};

const list = /** @type {HTMLSelectElement} */ (element("phrases"));
const picker = /** @type {HTMLInputElement} */ (element("voice-file"));
const tickBox = /** @type {HTMLInputElement} */ (element("use-voice"));
const chooser = /** @type {HTMLSelectElement} */ (element("voice-language"));
const inTheForm = /** @type {HTMLSelectElement} */ (document.querySelector("#settings [name=language]"));

let language = "en";
/** @type {Phrase[]} */
let phrases = [];
let at = 0;
/** @type {Set<string>} the names of the phrases that have a clip */
let recorded = new Set();
/** @type {"ready" | "waiting" | "asking" | "recording"} */
let state = "ready";

const isOnShow = () => !element("voice").hidden;
const isKnown = (/** @type {string} */ code) => Object.hasOwn(data.languages, code);

/** Call it whenever the view or the language has changed. */
export function follow() {
  microphone.release();
  if (!isOnShow()) return;
  report("", "");
  withMaker("take-fault", async (maker) => {
    chooser.value = language = inTheForm.value;
    await readVoice(maker);
    const missing = phrases.map(({ name }) => !recorded.has(name));
    const next = missing.indexOf(true, missing.lastIndexOf(false) + 1);
    at = next >= 0 ? next : Math.max(missing.indexOf(true), 0); // then those that were skipped
    draw();
  });
}

/** Another tab may have changed the form's language. */
export function catchUp() {
  if (language !== inTheForm.value) follow();
}

/**
 * The recorder and the form have one choice between them, so the class's file has what is recorded.
 * @param {string} code
 */
function recordIn(code) {
  inTheForm.value = code;
  inTheForm.dispatchEvent(new Event("input", { bubbles: true }));
  follow();
}

/** @param {Maker} maker */
async function readVoice(maker) {
  await recordings.load();
  const file = recordings.fileOf(language);
  const contents = file && maker.lookInto(file);
  phrases = isKnown(language) ? data.recorder.phrases[language] : [];
  recorded = new Set(contents && !contents.fault ? contents.names : []);
  if (contents?.fault) {
    report("", () => translate("The recording in this browser is damaged. Open a voice file, or erase it."));
  }
}

/**
 * @param {Wording} news
 * @param {Wording} fault
 */
function report(news, fault) {
  notify("take", news);
  notify("take-fault", fault);
}

function draw() {
  const file = recordings.fileOf(language);
  const notKept = () =>
    translate("This browser will not keep your recording. Save it as a file before you close the page.");
  notify("not-kept", recordings.refused ? notKept : "");
  const lacking = () => translate("Please change this: this copy of the page does not have “{text}”.", { text: language });
  notify("language-lacking", isKnown(language) ? "" : lacking); // from an earlier settings.toml
  const { ours } = recordings.voiceFor(language);
  notify("use-hint", () =>
    ours
      ? translate("Our synthetic voice says each phrase that you have not recorded.")
      : translate("A sentence is silent until you have recorded all its phrases. The first ones matter most."),
  );
  tickBox.checked = recordings.areInUse();
  for (const id of ["save-voice", "erase-voice"]) element(id).toggleAttribute("disabled", !file);
  element("play-voice").toggleAttribute("disabled", !file || !tickBox.checked);
  element("studio").hidden = !phrases.length;
  if (phrases.length) {
    drawPhrase(phrases[at]);
    drawProgress(file?.length ?? 0);
  }
}

/** @param {Phrase} phrase */
function drawPhrase({ name, text, sentence, need }) {
  const [done, recording] = [recorded.has(name), state === "recording"];
  const place = { group: translate(NEEDS[need]), number: at + 1, total: phrases.length };
  notify("place", () => translate("{group}: phrase {number} of {total}", place));
  notify("phrase", () => text);
  element("phrase").lang = tag(language);
  const whole = sentence.replace(/\{\w+\}/g, "…");
  notify("sentence", whole === text ? "" : () => translate("It is part of “{whole}”", { whole }));
  const asking = state === "asking";
  const ask = () => translate("Your browser is asking to use the microphone. Choose Allow, near the page's address.");
  notify("asking", asking ? ask : "");
  notify("record", () => (recording || asking ? translate("Stop") : done ? translate("Redo") : translate("Record")));
  const last = at === phrases.length - 1;
  notify("next", () => (last ? translate("Finish") : done ? translate("Next") : translate("Skip")));
  element("studio").dataset.state = state;
  element("studio").classList.toggle("done", done);
  element("speak-now").hidden = !recording; // and not read out, or a screen reader would be recorded
  element("listen").hidden = !done || state !== "ready";
  element("previous").toggleAttribute("disabled", at === 0 || state !== "ready");
  for (const id of ["next", "phrases", "voice-language"]) element(id).toggleAttribute("disabled", state !== "ready");
}

/** @param {number} size of the voice file */
function drawProgress(size) {
  const { largest, rate } = data.recorder;
  const count = phrases.filter(({ name }) => recorded.has(name)).length;
  const seconds = Math.max(0, Math.floor((largest - size) / rate));
  notify("done-words", () => translate("Recorded: {count} of {total}", { count, total: phrases.length }));
  notify("room-words", () => translate("Room left: {seconds} s", { seconds }));
  Object.assign(element("done"), { max: phrases.length, value: count });
  Object.assign(element("room"), { max: largest, low: largest / 10, optimum: largest, value: largest - size });
  const options = phrases.map(({ name, text }, index) => `${index + 1}. ${text}${recorded.has(name) ? " ✓" : ""}`);
  list.length = options.length;
  for (const [index, text] of options.entries()) list.options[index].text = text;
  list.selectedIndex = at;
}

/** @param {number} index */
function goTo(index) {
  at = index;
  speaker.play(0);
  report("", "");
  draw();
}

/** @param {typeof state} next */
function enter(next) {
  state = next;
  draw();
}

async function record() {
  const [phrase, spoken] = [phrases[at], language];
  speaker.play(0);
  speaker.prepare(true);
  report("", "");
  enter("waiting");
  const unanswered = setTimeout(() => enter("asking"), ANSWERED_MS);
  const started = await microphone.start().catch((error) => {
    report("", () => translate(microphone.reasonFor(error)));
  });
  clearTimeout(unanswered);
  if (!started) return enter("ready");
  enter("recording");
  const limit = setTimeout(stop, LONGEST_TAKE_MS);
  const take = await started.take;
  clearTimeout(limit);
  let kept = false;
  if (take) await withMaker("take-fault", async (maker) => (kept = await keepTake(maker, spoken, phrase, take)));
  enter("ready");
  if (kept && document.activeElement === element("record")) element("next").focus();
}

function stop() {
  microphone.stop();
  enter("waiting");
}

/**
 * @param {Maker} maker
 * @param {string} spoken
 * @param {Phrase} phrase
 * @param {Int16Array} take
 */
async function keepTake(maker, spoken, phrase, take) {
  await recordings.load();
  const { voice, fault, full } = maker.addClip(recordings.fileOf(spoken), spoken, phrase, take);
  if (fault) {
    const noRoom = () => translate("There is no room for that. Say it faster, or redo a slow phrase.");
    report("", full ? noRoom : () => explain(fault));
    return false;
  }
  await recordings.keep(spoken, voice);
  await readVoice(maker);
  report(() => translate("Recorded."), "");
  if (isOnShow()) speaker.speak(maker.clip(voice, phrase), true);
  return true;
}

/**
 * @param {Maker} maker
 * @param {File} file
 */
async function open(maker, file) {
  const opened = await maker.openVoice(file);
  /** @param {() => string} reason */
  const refuse = (reason) =>
    notify("file-fault", () => translate("{file} was not opened. {reason}", { file: file.name, reason: reason() }));
  if (opened.fault) return refuse(() => explain(opened.fault, { file: file.name }));
  const code = opened.language;
  if (!isKnown(code)) {
    return refuse(() => translate("It is for a language that this page does not have: {code}.", { code }));
  }
  await recordings.load();
  const question = translate("Replace the recording in this browser with {file}?", { file: file.name });
  if (recordings.fileOf(code) && !confirm(question)) return;
  await recordings.keep(code, opened.voice);
  recordings.use(true);
  notify("file-outcome", () => translate("Opened {file}.", { file: file.name }));
  if (code === language) follow();
  else recordIn(code);
}

/**
 * @param {string} id
 * @param {string} type of event
 * @param {(maker: Maker) => unknown} action
 */
function onFile(id, type, action) {
  element(id).addEventListener(type, () => {
    notify("file-outcome", "");
    notify("file-fault", "");
    withMaker("file-fault", action);
  });
}

element("record").addEventListener("click", () => {
  if (state === "recording") stop();
  else if (state === "asking") microphone.release();
  else if (state === "ready" && phrases.length) record();
});
element("listen").addEventListener("click", () => {
  const [voice, phrase] = [recordings.fileOf(language), phrases[at]];
  speaker.prepare(true);
  if (voice) withMaker("take-fault", (maker) => speaker.speak(maker.clip(voice, phrase), true));
});
element("previous").addEventListener("click", () => {
  goTo(at - 1);
  if (at === 0) element("record").focus();
});
element("next").addEventListener("click", () => {
  if (at >= phrases.length - 1) {
    microphone.release();
    return element("use-title").focus();
  }
  const wasDone = recorded.has(phrases[at].name);
  goTo(at + 1);
  if (wasDone && !recorded.has(phrases[at].name)) element("record").focus(); // so one key does it all
});
list.addEventListener("change", () => goTo(list.selectedIndex));
chooser.addEventListener("change", () => recordIn(chooser.value));
tickBox.addEventListener("change", () => {
  recordings.use(tickBox.checked);
  draw();
});
// On a new device, since the player's own or an earlier trial may be muted, or in another language.
element("play-voice").addEventListener("click", () => {
  if (element("mute").getAttribute("aria-pressed") === "true") element("mute").click();
  trySettings(new TextEncoder().encode(`RAINBOW_LANGUAGE = "${language}"\nRAINBOW_SPEECH = true\n`));
});
element("open-voice").addEventListener("click", () => picker.click());
onFile("voice-file", "change", async (maker) => {
  if (picker.files?.length) await open(maker, picker.files[0]);
  picker.value = ""; // or choosing the same file again would do nothing
});
onFile("save-voice", "click", async () => {
  await recordings.load();
  const [voice, file] = [recordings.fileOf(language), `my-voice-${language}.voice`];
  if (!voice) return;
  download(file, voice);
  notify("file-outcome", () => translate("Made {file}. Look for it in your downloads.", { file }));
});
onFile("erase-voice", "click", async () => {
  if (!confirm(translate("Erase every phrase that you have recorded in this language?"))) return;
  await recordings.keep(language, undefined);
  element("record").focus();
  follow();
});
for (const [code, { name }] of Object.entries(data.languages)) {
  chooser.add(Object.assign(new Option(name, code), { lang: tag(code) }));
}
addEventListener("language", follow);
addEventListener("recordings", () => isOnShow() && withMaker("take-fault", (maker) => readVoice(maker).then(draw)));
addEventListener("beforeunload", (event) => recordings.areAtRisk() && event.preventDefault());
document.addEventListener("visibilitychange", () => document.hidden && microphone.release());
