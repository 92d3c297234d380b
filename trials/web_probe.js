// Times the page from inside. Each time runs to the start of the frame that shows the change.

const playable = Promise.withResolvers();
const probe = (window.probe = { playableAt: playable.promise, presses: [] });
const SOON_MS = 1000; // a later change is not the press's

function changed(part) {
  const press = probe.presses.at(-1);
  requestAnimationFrame(() => {
    if (part === "screen") playable.resolve(performance.now());
    if (press && performance.now() - press.at < SOON_MS) press[part] ??= performance.now() - press.at;
  });
}

addEventListener("keydown", (event) => probe.presses.push({ at: event.timeStamp }), true);

new MutationObserver((changes) => {
  for (const { attributeName, target } of changes) {
    if (attributeName === "data-light") changed("lights");
    else if (target.matches("#keys button")) changed("key");
  }
}).observe(document, { subtree: true, attributeFilter: ["class", "data-light"] });

const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...image) {
  putImageData.apply(this, image);
  changed("screen");
};

/** The milliseconds from a file being chosen until the page has that. */
globalThis.probe.untilThereIs = (selector) =>
  new Promise((resolve) => {
    let start = 0;
    addEventListener("change", () => (start = performance.now()), true);
    const look = () => document.querySelector(selector) && resolve(performance.now() - start);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
