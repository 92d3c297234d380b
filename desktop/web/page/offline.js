/** A hosted page's service worker: it gives the host's newest copy, or else the last one seen. */

const PATIENCE_MS = 4000; // for a school's network to begin its answer

const worker = /** @type {any} the DOM's types have no service worker */ (self);
const page = worker.registration.scope;
const shelf = () => caches.open("pocket-rainbow");

/** @param {Response} copy */
async function keep(copy) {
  if (copy.ok) await (await shelf()).put(page, copy);
}

/** @param {{ waitUntil(job: Promise<unknown>): void }} event */
async function newestPage(event) {
  const fresh = fetch(page, { cache: "no-cache" });
  event.waitUntil(fresh.then((answer) => keep(answer.clone())).catch(() => {}));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => {});
  return answer?.ok ? answer : ((await (await shelf()).match(page)) ?? fresh);
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(shelf().then((cache) => cache.add(page)));
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (address === page) event.respondWith(newestPage(event));
});
