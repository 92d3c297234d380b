/** The buttons that belong to the page rather than to the device. */

import { recall, remember } from "./choices.js";
import * as device from "./device.js";
import { element } from "./dom.js";
import * as hands from "./hands.js";
import * as speaker from "./speaker.js";

const TEACHERS_KEYS = [0, 2];
const TEACHERS_HOLD_MS = 3400;

const help = /** @type {HTMLDialogElement} */ (element("help"));

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", (event) => {
    if (event.detail) element(id).blur(); // or Space would press it again, instead of Roll
    action();
  });
}

/**
 * A button that stays pressed, even over a reload.
 * @param {string} id
 * @param {(on: boolean) => void} apply
 */
function toggle(id, apply) {
  let on = false;
  const set = (/** @type {boolean} */ value) => {
    on = value;
    element(id).setAttribute("aria-pressed", String(on));
    apply(on);
  };
  onClick(id, () => {
    set(!on);
    remember(id, on);
  });
  set(recall(id) === "true");
}

toggle("mute", speaker.mute);
toggle("big-view", (big) => {
  document.body.classList.toggle("big", big);
  device.stayAwake(big); // a class may talk about one screen for a long time
});

element("full-screen").hidden = !document.fullscreenEnabled;
onClick("full-screen", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.addEventListener("fullscreenchange", () => {
  element("full-screen").setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
});

onClick("open-help", () => {
  help.showModal();
  help.scrollTop = 0;
});
onClick("teacher", () => hands.holdFor(TEACHERS_KEYS, TEACHERS_HOLD_MS));
onClick("restart", () => device.switchOn());
onClick("stop-trying", device.stopTrying);
