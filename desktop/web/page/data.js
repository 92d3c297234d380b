/** What desktop/web/__init__.py put into the page. */

/** @import { Data } from "./messages.js" */

import { restored } from "./prediction.js";

const text = atob(document.getElementById("data")?.textContent ?? "");
const deflated = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) deflated[at] = text.charCodeAt(at);
const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
const whole = new Uint8Array(await new Response(stream).arrayBuffer());
const endOfJson = whole.indexOf("\n".charCodeAt(0));
const tail = whole.subarray(endOfJson + 1);

/** @type {Data} */
export const data = JSON.parse(new TextDecoder().decode(whole.subarray(0, endOfJson)), (_, value) => {
  if (!value?.["<bytes>"]) return value;
  const bytes = tail.slice(...value["<bytes>"]);
  return value.samples ? restored(bytes, value.samples) : bytes;
});
