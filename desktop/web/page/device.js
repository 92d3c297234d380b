/** The device on the page: joins the firmware to the screen, keys, speaker and saves. */

/** @import { Bytes, Update } from "./messages.js" */

import { element, notify } from "./dom.js";
import { Firmware } from "./firmware.js";
import * as hands from "./hands.js";
import * as lights from "./lights.js";
import * as narrator from "./narrator.js";
import * as recordings from "./recordings.js";
import * as saves from "./saves.js";
import * as screen from "./screen.js";
import * as speaker from "./speaker.js";
import { choose, language, translate } from "./words.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Firmware | undefined} */
let firmware;
/** @type {{ settings: Bytes, saves: string } | undefined} in place of the player's own */
let trial;
/** Whether it has failed since a key last moved: starting it yet again would never end. */
let failed = false;
/** Of the recordings, when it was switched on. */
let edition = 0;
let staysAwake = false;
/** @type {((printed: string) => void) | undefined} */
let onPrinted;

/**
 * Shows a new device with this settings.toml. The player's own saves are left alone.
 * @param {Bytes} toml
 */
export function trySettings(toml) {
  trial = { settings: toml, saves: saves.BLANK };
  location.hash = "";
  switchOn();
}

export function stopTrying() {
  trial = undefined;
  switchOn();
}

/** @param {number} [alsoHeld] one bit for each key that is to be down for power-on alone */
export function switchOn(alsoHeld = 0) {
  switchOff();
  notify("device-notice", "");
  element("trial").hidden = !trial;
  screen.cover("starting");
  edition = recordings.edition;
  const contents = {
    drive: { ...recordings.drive(), ...(trial && { "settings.toml": trial.settings }) },
    language: trial ? "" : language,
    saves: trial ? trial.saves : saves.load(),
    held: hands.held() | alsoHeld,
  };
  const run = new Firmware(contents, show, (reason) => recover(run.started && !failed, reason));
  firmware = run;
  for (const key of hands.keysIn(alsoHeld)) run.tell({ key, pressed: false });
  run.tell({ reducedMotion: reducedMotion.matches });
  run.tell({ staysAwake });
  pauseIfUnseen();
}

/**
 * The console of the device on this page, as the class book would have it over a cable.
 * @returns {import("./book_types.js").Wire}
 */
export function wire() {
  if (trial) stopTrying();
  else if (!firmware) switchOn();
  let printed = Promise.resolve("");
  return {
    write(typed) {
      printed = new Promise((resolve) => (firmware ? (onPrinted = resolve) : resolve("")));
      firmware?.tell({ typed });
    },
    async listen() {
      const text = await printed;
      printed = Promise.resolve("");
      return text;
    },
  };
}

/** @param {boolean} always */
export function stayAwake(always) {
  staysAwake = always;
  firmware?.tell({ staysAwake });
}

const isUnseen = () => document.hidden || Boolean(element("play").hidden) || element("help").hasAttribute("open");

/** When it is seen again, it has any voice that was recorded meanwhile. */
export function pauseIfUnseen() {
  if (isUnseen()) {
    hands.letGo();
    speaker.play(0);
  } else if (firmware && edition !== recordings.edition) return switchOn();
  firmware?.pause(isUnseen());
}

function switchOff() {
  firmware?.stop();
  firmware = undefined;
  onPrinted?.("");
  speaker.play(0);
  lights.show([]);
}

/** @param {Update} update */
function show(update) {
  if (update.saves) {
    if (trial) trial.saves = update.saves;
    else if (!saves.keep(update.saves)) return giveWay();
  }
  if (update.printed !== undefined) onPrinted?.(update.printed);
  if (update.station !== undefined) document.body.classList.toggle("station", update.station && !trial);
  if (update.pixels) screen.show(update.pixels);
  if (update.screenOn !== undefined) screen.cover(update.screenOn ? "" : "asleep");
  if (update.lights) lights.show(update.lights);
  if (update.hertz !== undefined && !isUnseen()) speaker.play(update.hertz);
  if (update.clip && !isUnseen()) speaker.speak(update.clip);
  if (update.chosenLanguage && !trial) choose(update.chosenLanguage);
  if (update.description) hands.aimAt(update.description.areas);
  narrator.follow(update);
}

/** To another tab, until a key is pressed in this one. */
function giveWay() {
  switchOff();
  screen.cover("elsewhere");
}

/**
 * As on a board, Menu at power-on is the way out of an activity that never returns.
 * @param {boolean} mayRetry
 * @param {string} reason "" if it stopped answering
 */
function recover(mayRetry, reason) {
  failed = true;
  if (mayRetry) {
    switchOn(1 << hands.MENU);
    notify("device-notice", () =>
      reason
        ? translate("The activity was closed: {reason}", { reason })
        : translate("The activity was closed, because it stopped answering."),
    );
  } else {
    switchOff();
    screen.cover("stopped");
    notify("device-notice", () =>
      reason
        ? translate("Pocket Rainbow cannot go on: {reason}", { reason })
        : translate("Pocket Rainbow cannot go on, because it stopped answering."),
    );
  }
}

hands.listen((key, pressed) => {
  failed = false;
  if (firmware) firmware.tell({ key, pressed });
  else if (!pressed) switchOn();
  speaker.prepare();
});
hands.listenForNudges(() => {
  failed = false;
  if (firmware) firmware.tell({ wake: true });
  else switchOn();
  speaker.prepare();
});
new MutationObserver(pauseIfUnseen).observe(element("help"), { attributeFilter: ["open"] });
addEventListener("storage", () => {
  if (firmware && !trial && saves.isStale()) giveWay();
});
addEventListener("language", () => {
  if (!trial) firmware?.tell({ language });
});
document.addEventListener("visibilitychange", pauseIfUnseen);
reducedMotion.addEventListener("change", () => {
  firmware?.tell({ reducedMotion: reducedMotion.matches });
});
