/** Asks the browser to keep the saves and, on a site from desktop/web/site.py, the page itself. */

// Browsers are readier to agree once the page has been used.
const used = new AbortController();
for (const type of ["pointerup", "keyup"]) {
  const ask = () => {
    used.abort();
    navigator.storage?.persist?.().catch(() => {}); // where storage is refused, saves.js says so
  };
  addEventListener(type, ask, { signal: used.signal });
}

if (location.protocol.startsWith("http") && /\/(index\.html)?$/.test(location.pathname)) {
  navigator.serviceWorker?.register("pocket-rainbow-offline.js").then(offerToInstall, () => {
    // The page was copied to this host alone. It plays, but only with the network.
  });
}

function offerToInstall() {
  const links = { manifest: "pocket-rainbow.webmanifest", "apple-touch-icon": "pocket-rainbow-192.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}
