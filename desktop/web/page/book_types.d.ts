// What classbook/views.py gives the page. A step is counted from 1, and 0 is none.

export type Topic = [lesson: string, level: number];
export type Miss = [date: string, ...Topic, question: string, right: string, said: string];

export interface Pupil {
  id: string;
  /** "" if they were found on a device. */
  name: string;
  /** 0 is none. */
  device: number;
  animal: number;
  step: number;
  /** Where their first check-up put them. */
  first: number;
  topic: Topic | null;
  stuck: boolean;
  /** Their latest, at what they are stuck on. */
  scores: number[];
  misses: Miss[];
  sets: number;
  /** Whether the last reading of their device had nothing new of theirs. */
  idle: boolean;
  dropped: number;
  orderedStep: number;
  orderedCheckUp: boolean;
}

export interface Overview {
  pupils: Pupil[];
  devices: { read: string; known: boolean; waiting: boolean }[];
  /** Of those who are stuck on the same topic. */
  groups: string[][];
  steps: Topic[];
  stages: [first: number, name: string][];
}

export interface Details {
  growth: [date: string, step: number][];
  checkUps: [date: string, step: number][];
  sets: [date: string, ...Topic, right: number, asked: number][];
  misses: Miss[];
  right: number;
  asked: number;
}

/** One end of a conversation with a device. */
export interface Wire {
  write(text: string): void;
  /** Resolves to "" after a silence. */
  listen(): Promise<string>;
}
