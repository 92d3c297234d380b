/* exported prepare */

/**
 * Runs before the page's script, so that the page needs no hook for tests.
 * In virtual time nothing depends on the machine's speed: only `advance` moves a timer.
 */
function prepare(virtualTime, dice) {
  const PATIENCE_MS = 120_000;
  const { Blob: RealBlob, Worker: RealWorker, setTimeout, clearTimeout } = globalThis;
  let worker;
  globalThis.Blob = class extends RealBlob {
    constructor(parts, options) {
      const first = `(${prepareWorker})(${virtualTime}, [${dice}]);`;
      super(options?.type === "text/javascript" ? [first, ...parts] : parts, options);
    }
  };
  globalThis.Worker = class extends RealWorker {
    told = {};
    stopped = false;

    constructor(address) {
      super(address);
      worker = this;
      this.addEventListener("message", ({ data }) => (this.failure ??= data.failure));
    }

    postMessage(order) {
      Object.assign(this.told, order);
      super.postMessage(order);
    }

    terminate() {
      super.terminate();
      this.stopped = true;
      this.dispatchEvent(new MessageEvent("message", { data: { wakings: 0 } }));
    }
  };
  /** The last order of each kind that the firmware has been sent. */
  globalThis.told = () => worker.told;

  globalThis.until = async (condition) => {
    const limit = Date.now() + PATIENCE_MS;
    while (!condition()) {
      if (Date.now() > limit) throw new Error(`Never ${condition}: ${document.body.innerText}`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };
  globalThis.ready = () =>
    globalThis.until(() => {
      if (worker?.failure) throw new Error(worker.failure);
      return !document.getElementById("screen").hidden;
    });

  // The watchdog has the page's only interval. A busy machine must not look like a hung firmware.
  globalThis.setInterval = (action) => void (globalThis.watchdog = action);
  globalThis.clearInterval = () => void (globalThis.watchdog = undefined);

  let now = 0;
  let lastId = 0;
  const timers = new Map();
  const virtualTimers = {
    setTimeout: (action, millis = 0) => (timers.set(++lastId, { action, at: now + millis }), lastId),
    clearTimeout: (id) => void timers.delete(id),
  };
  const usualTimers = virtualTime ? virtualTimers : {};
  Object.assign(globalThis, usualTimers);

  globalThis.inRealTime = (job) => {
    Object.assign(globalThis, { setTimeout, clearTimeout });
    return job().finally(() => Object.assign(globalThis, usualTimers));
  };

  const advanceWorker = (millis) =>
    new Promise((resolve) => {
      const asked = worker;
      if (asked.stopped) return resolve(0);
      asked.addEventListener("message", function listen({ data }) {
        if (!("wakings" in data)) return;
        asked.removeEventListener("message", listen);
        resolve(data.wakings);
      });
      asked.postMessage({ advance: millis });
    });

  /** Lets the page and the firmware run for that long, as fast as they can. */
  globalThis.advance = async (millis) => {
    const deadline = now + millis;
    let wakings = 0;
    do {
      const next = Math.max(now, Math.min(deadline, ...[...timers.values()].map(({ at }) => at)));
      wakings += await advanceWorker(next - now);
      now = next;
      for (const [id, { action, at }] of timers) if (at <= now && timers.delete(id)) action();
    } while (now < deadline);
    return wakings;
  };

  /** The length of each clip that the page has played. */
  globalThis.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    globalThis.heard.push(this.buffer.length);
    start.call(this);
  };

  /** The pieces of the latest take, each of which holds at least 60 ms. */
  globalThis.pieces = 0;
  globalThis.MediaRecorder = class extends MediaRecorder {
    start() {
      globalThis.pieces = 0;
      globalThis.microphone = this.stream.getTracks()[0];
      globalThis.microphone.enabled = !globalThis.silence;
      this.addEventListener("dataavailable", ({ data }) => (globalThis.pieces += data.size > 0));
      super.start(60);
    }
  };

  globalThis.loadDice = (dice) => worker.postMessage({ dice });

  const keys = () => [...document.querySelectorAll("#keys button")];

  globalThis.keysDown = () => keys().flatMap((key, at) => (key.matches(".down") ? [at] : []));

  const TYPED = { roll: "KeyR", menu: "KeyM", bank: "KeyB" };
  let held = [];
  const type = (kind, name) => {
    const code = TYPED[name] ?? `Digit${name}`;
    dispatchEvent(new KeyboardEvent(kind, { code, key: code.at(-1) }));
  };
  globalThis.perform = async (moves) => {
    for (const [millis, names] of moves) {
      await globalThis.advance(millis);
      if (!names) continue;
      for (const name of held) if (!names.includes(name)) type("keyup", name);
      for (const name of names) if (!held.includes(name)) type("keydown", name);
      held = names;
    }
  };

  globalThis.middles = () =>
    keys()
      .map((key) => key.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));

  globalThis.look = () => {
    const canvas = document.getElementById("screen");
    const { data } = canvas.getContext("2d").getImageData(0, 0, 128, 64);
    const alphas = data.filter((_, index) => index % 4 === 3);
    return {
      pixels: alphas.map((alpha) => alpha > 0 && !canvas.hidden).join(""),
      lights: keys().map((key) => key.dataset.light.split(",").map(Number)),
    };
  };
}

function prepareWorker(virtualTime, dice) {
  if (dice.length) crypto.getRandomValues = (bytes) => bytes.map(() => dice.shift());
  if (!virtualTime) return;
  let now = 0;
  let deadline = 0;
  let timer;
  performance.now = () => (now += 1e-6); // so that a loop that watches the clock ends
  globalThis.setTimeout = (action, millis) => void (timer = { action, at: now + millis });
  globalThis.clearTimeout = () => void (timer = undefined);
  addEventListener("message", (event) => {
    const { advance, dice: loaded } = event.data;
    if (advance === undefined && !loaded) return;
    event.stopImmediatePropagation();
    if (loaded) return dice.splice(0, Infinity, ...loaded);
    deadline += advance;
    let wakings = 0;
    for (; timer && timer.at < deadline; wakings++) {
      now = Math.max(now, timer.at);
      timer.action();
    }
    now = Math.max(now, deadline);
    postMessage({ wakings });
  });
}
