/** Shows one of the page's views, as its address says, and switches the device on. */

import * as device from "./device.js";
import { element } from "./dom.js";
import "./lasting.js";
import * as recorder from "./recorder.js";
import * as recordings from "./recordings.js";
import * as setUp from "./set_up.js";
import * as speaker from "./speaker.js";
import "./toolbar.js";

const VIEWS = ["play", "set-up", "voice"];

function showView() {
  const view = VIEWS.find((id) => location.hash === `#${id}`) ?? "play";
  for (const id of VIEWS) element(id).hidden = id !== view;
  speaker.claim(view === "voice");
  setUp.catchUp();
  recorder.follow();
  device.pauseIfUnseen();
  return element(view);
}

await recordings.load();
addEventListener("storage", () => {
  setUp.catchUp();
  recorder.catchUp();
});
addEventListener("hashchange", () => {
  showView().focus();
  scrollTo(0, 0);
});
showView();
device.switchOn();
