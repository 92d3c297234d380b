/** Calls python/set_up.py, recorder.py and class_book.py, so that the page uses the commands' own code. */

/** @import { Answers, Bytes, Fault, Mistake, Phrase } from "./messages.js" */

import { data } from "./data.js";
import { notify } from "./dom.js";
import { startPython } from "./python.js";
import { explain, language, translatable, translate } from "./words.js";

/** @typedef {Awaited<ReturnType<typeof start>>} Maker */

const LONGEST_SETTINGS = 1 << 16; // bytes worth reading: the firmware refuses far fewer
const UNREADABLE = { sentences: [translatable("{file} cannot be read. Choose it again.")], blanks: {} };

/** @type {Promise<Maker> | undefined} started at the first need, which a player never has */
let started;
let queue = Promise.resolve();
let jobs = 0;

/** What the book would not do, and why. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.sentences.join(" "));
    this.wording = () => explain(fault);
  }
}

/**
 * Jobs run one at a time, so that a slow one cannot overwrite a later one's work or message.
 * @param {string} notice the id of the element that is to say if it fails
 * @param {(maker: Maker) => unknown} job
 */
export function withMaker(notice, job) {
  document.body.classList.toggle("busy", ++jobs > 0);
  return (queue = queue.then(async () => {
    try {
      await job(await (started ??= start()));
    } catch (error) {
      const failure = () => translate("This browser could not do that: {error}", { error });
      notify(notice, error instanceof Refusal ? error.wording : failure);
    }
    document.body.classList.toggle("busy", --jobs > 0);
  }));
}

/**
 * No more of it than shows that it is too large.
 * @param {File} file
 * @param {number} largest
 */
export async function startOf(file, largest) {
  const enough = await file.slice(0, largest + 1).arrayBuffer().catch(() => null);
  return enough && new Uint8Array(enough);
}

async function start() {
  const { FS, pyimport } = await startPython(data, 32 << 20);
  for (const [board, { zipped }] of Object.entries(data.form.drives)) FS.writeFile(`${board}.zipped`, zipped);
  FS.writeFile("given.json", JSON.stringify(data.form, (key, value) => (key === "zipped" ? null : value)));
  FS.mkdir("earlier");
  const setUp = pyimport("set_up");
  const recorder = pyimport("recorder");
  /** @type {((...texts: string[]) => string) | undefined} */
  let desk;

  /**
   * @param {Bytes} voice
   * @returns {{ language: string, names: string[], fault?: undefined } | { fault: Fault }}
   */
  function lookInto(voice) {
    FS.writeFile("own.voice", voice);
    return JSON.parse(recorder.contents());
  }

  return {
    lookInto,

    /**
     * A method of class_book.py's Desk.
     * @param {string} name
     * @param {unknown[]} values
     * @returns {any}
     */
    book(name, ...values) {
      const { value, fault } = JSON.parse((desk ??= pyimport("class_book").call)(name, JSON.stringify(values), language));
      if (fault) throw new Refusal(fault);
      return value;
    },

    /** @param {Bytes | string} file for the next of those calls */
    give: (file) => void FS.writeFile("given", file),

    /** @returns {Bytes} the file that the last of them made */
    made: () => FS.readFile("made"),

    /**
     * Makes settings.toml, unless there are faults.
     * @param {FormData} form
     * @returns {Record<string, Mistake | undefined>} by setting
     */
    fillIn(form) {
      const answers = Object.fromEntries([...form.keys()].map((name) => [name, form.getAll(name)]));
      return JSON.parse(setUp.write_settings(JSON.stringify(answers), new Date().toISOString(), language));
    },

    /**
     * @param {File} file
     * @returns {Promise<{ answers?: Answers, problems?: string[], fault?: Fault }>}
     */
    async openSettings(file) {
      const contents = await startOf(file, LONGEST_SETTINGS);
      if (!contents) return { fault: UNREADABLE };
      FS.writeFile("earlier/settings.toml", contents);
      return JSON.parse(setUp.read_settings(language));
    },

    /**
     * @param {string} typed
     * @returns {{ text: string, answer?: number, refusal?: string }[]}
     */
    questions: (typed) => JSON.parse(setUp.preview_questions(typed, language)),

    /** @returns {Bytes} */
    settings: () => FS.readFile("settings.toml"),

    /**
     * @param {File} file
     * @param {string} board
     * @returns {Promise<{ version?: string, fault?: Fault }>}
     */
    async takeCircuitPython(file, board) {
      const contents = await startOf(file, data.form.largest);
      if (!contents) return { fault: UNREADABLE };
      FS.writeFile("circuitpython.uf2", contents);
      return JSON.parse(setUp.check_circuitpython(board));
    },

    /**
     * @param {string} board
     * @param {boolean} withCircuitPython
     * @param {string} spoken the language whose voice has first call on the room
     * @param {Bytes | undefined} ownVoice
     * @returns {{ file: Bytes, clips: number, fitted: number }}
     */
    uf2(board, withCircuitPython, spoken, ownVoice) {
      if (ownVoice) FS.writeFile("own.voice", ownVoice);
      const counts = JSON.parse(setUp.write_uf2(board, withCircuitPython, spoken, Boolean(ownVoice)));
      return { file: FS.readFile("made.uf2"), ...counts };
    },

    /** @param {File} file */
    async openVoice(file) {
      const voice = await startOf(file, data.recorder.largest);
      if (!voice) return { fault: UNREADABLE };
      const contents = lookInto(voice);
      return contents.fault ? contents : { ...contents, voice };
    },

    /**
     * @param {Bytes | undefined} voice
     * @param {string} spoken its language
     * @param {Phrase} phrase
     * @param {Int16Array} take
     * @returns {{ voice: Bytes, fault?: Fault, full?: boolean }}
     */
    addClip(voice, spoken, phrase, take) {
      FS.writeFile("own.voice", voice ?? "");
      FS.writeFile("take.raw", new Uint8Array(take.buffer));
      const phrases = data.recorder.phrases[spoken].map(({ name, text }) => [name, text]);
      const outcome = JSON.parse(recorder.add(spoken, JSON.stringify(phrases), phrase.name));
      return { ...outcome, voice: FS.readFile("own.voice") };
    },

    /**
     * @param {Bytes} voice
     * @param {Phrase} phrase
     * @returns {Bytes} its samples, as the device plays them
     */
    clip(voice, phrase) {
      FS.writeFile("own.voice", voice);
      recorder.hand_over(phrase.name);
      return FS.readFile("clip.raw");
    },
  };
}
