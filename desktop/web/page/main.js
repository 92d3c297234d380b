/** Shows one of the page's views, as its address says, and switches the device on. */

import * as bookViews from "./book_views.js";
import * as device from "./device.js";
import { element } from "./dom.js";
import { mayLeaveFor } from "./gate.js";
import "./lasting.js";
import * as recorder from "./recorder.js";
import * as recordings from "./recordings.js";
import * as setUp from "./set_up.js";
import * as speaker from "./speaker.js";
import "./toolbar.js";

const VIEWS = ["play", "book", "set-up", "voice"];
const wantedView = () => VIEWS.find((id) => location.hash.split("/")[0] === `#${id}`) ?? "play";

function showView() {
  const view = wantedView();
  for (const id of VIEWS) element(id).hidden = id !== view;
  for (const link of document.querySelectorAll(".top a")) {
    link.setAttribute("aria-current", link.getAttribute("href") === `#${view}` ? "page" : "false");
  }
  bookViews.follow();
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
  if (!element("play").hidden && wantedView() !== "play" && !mayLeaveFor(location.hash)) {
    return history.replaceState(null, "", "#");
  }
  showView().focus();
  scrollTo(0, 0);
});
showView();
device.switchOn();
