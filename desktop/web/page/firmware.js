/** One run of the firmware, from power-on until it is stopped or stops answering. */

/** @import { Order, Start, Update } from "./messages.js" */

import { data } from "./data.js";

const PING_MS = 1000;
const PINGS_TO_MISS = 5;

const script = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));

export class Firmware {
  #worker = new Worker(script);
  #onFailure;
  #watchdog = 0;
  #missed = 0;
  #paused = false;
  /** Our own activities always return, so silence from one means only that the computer is busy. */
  #inDropIn = false;
  /** Whether it got as far as its loop. */
  started = false;

  /**
   * @param {Pick<Start, "drive" | "language" | "saves" | "held">} contents
   * @param {(update: Update) => void} onUpdate
   * @param {(reason: string) => void} onFailure with "" if it stopped answering
   */
  constructor(contents, onUpdate, onFailure) {
    this.#onFailure = onFailure;
    this.#worker.onerror = (error) => this.#fail(error.message);
    this.#worker.onmessage = (/** @type {MessageEvent<Update>} */ { data: update }) => {
      if (update.failure) return this.#fail(update.failure);
      this.#missed = 0;
      if (update.activity !== undefined) this.#inDropIn = data.dropIns.includes(update.activity.toLowerCase());
      if (!this.started) {
        this.started = true;
        this.#watch();
      }
      onUpdate(update);
    };
    this.tell({ start: { runtime: data.runtime, wasm: data.wasm, python: data.python, ...contents } });
  }

  /** @param {Order} order */
  tell(order) {
    this.#worker.postMessage(order);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    this.tell({ paused });
    this.#watch();
  }

  stop() {
    clearInterval(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  /** It counts pings rather than time, which also passes while a computer sleeps. */
  #watch() {
    clearInterval(this.#watchdog);
    if (this.#paused || !this.started) return;
    this.#watchdog = setInterval(() => {
      if (!this.#inDropIn) return;
      if (this.#missed++ < PINGS_TO_MISS) this.tell({ ping: true });
      else this.#fail("");
    }, PING_MS);
  }

  /** @param {string} reason */
  #fail(reason) {
    this.stop();
    this.#onFailure(reason);
  }
}
