// What the build gives the page, and what the page and its worker say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;
/** A message, to be worded again whenever the language changes. */
export type Wording = "" | (() => string);
export type Context = "page" | "title" | "picture" | "aim" | "score" | "colour initial";

/** Why a file or a take was refused, in English. */
export interface Fault {
  sentences: string[];
  blanks: Record<string, unknown>;
}

/** The texts in each setting's controls, as a form sends them. */
export type Answers = Record<string, string[]>;

/** What is wrong with a setting. With neither a note nor letters, it would be misread. */
export interface Mistake {
  /** Which of its controls. */
  place: number;
  /** In the firmware's words. */
  note?: string;
  /** Those that the screen's font lacks. */
  letters?: string[];
  /** The same name without them. */
  plainer?: string;
}

export interface Phrase {
  name: string;
  text: string;
  /** The one that it is cut from, with its {blanks}. */
  sentence: string;
  need: "numbers" | "questions" | "rest";
}

export interface Program {
  /** MicroPython's script. */
  runtime: string;
  /** MicroPython itself, in base 64. */
  wasm: string;
  /** The source of each file in python/. */
  python: Record<string, string>;
  drive: Record<string, Bytes>;
}

export interface Data extends Program {
  /** The source of worker.js. */
  worker: string;
  form: { largest: number; drives: Record<string, { zipped: Bytes }> };
  /** The activities that a maker added or replaced, in lower case. */
  dropIns: string[];
  /** That of the drive's settings.toml. */
  language: string;
  languages: Record<string, { name: string } & Record<Context, Record<string, string>>>;
  book: { largest: number; longestList: number; animals: { size: string; path: string }[] };
  recorder: { rate: number; largest: number; phrases: Record<string, Phrase[]> };
}

export interface Start extends Program {
  /** "" leaves it to the drive's settings. */
  language: string;
  /** The save log, in hex. */
  saves: string;
  /** One bit for each key that is down. */
  held: number;
}

export type Order =
  | { start: Start }
  | { key: number; pressed: boolean }
  | { paused: boolean }
  | { reducedMotion: boolean }
  | { language: string }
  | { staysAwake: boolean }
  | { wake: true }
  | { typed: string }
  | { ping: true };

/** A piece of text or a picture, with its left edge and the row at its middle. */
export interface Mark {
  kind: "text" | "picture";
  name: string;
  x: number;
  middle: number;
}

/** A key, and the left, top, right and bottom of a part of the screen that stands for it. */
export type Area = [number, number, number, number, number];

export interface Description {
  areas: Area[];
  marks: Mark[];
  moving: boolean;
  /** The lights of the six faces of a die. */
  palette: number[];
  /** And of the same dice, set aside. */
  kept: number[];
  language: string;
}

/** Whatever has changed since the last one. Even an empty one shows that the firmware is alive. */
export interface Update {
  saves?: string;
  /** 64 rows of 128 bits, in hex. */
  pixels?: string;
  screenOn?: boolean;
  /** 0xRRGGBB for each key, as sent to a NeoPixel. */
  lights?: number[];
  hertz?: number;
  /** The samples of a WAV file, which takes the place of any other sound. */
  clip?: Bytes;
  /** In the device's own Settings. */
  chosenLanguage?: string;
  description?: Description;
  /** The one that is about to run, or "". */
  activity?: string;
  /** Whether children use it by themselves: it is locked, shared, or in a class book. */
  station?: boolean;
  /** On its console, in answer to a line that was typed. */
  printed?: string;
  failure?: string;
}
