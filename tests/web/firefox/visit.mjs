/** A teacher's first visit, in a stock Firefox, which Playwright cannot drive. It prints what it saw. */

import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { argv } from "node:process";

const [packages, executablePath, address, downloads] = argv.slice(2);
const puppeteer = createRequire(`${packages}/`)("puppeteer-core");
const PATIENCE_MS = 90_000;
const extraPrefsFirefox = {
  "browser.download.dir": downloads,
  "browser.download.folderList": 2,
  "browser.download.alwaysOpenPanel": false,
  "media.navigator.streams.fake": true, // a steady tone
  "media.navigator.permission.disabled": true,
};
// The tone is kept silent but for a moment, as a word would be.
const HOLD_THE_TONE = `MediaRecorder = class extends MediaRecorder {
  start() { (window.tone = this.stream.getTracks()[0]).enabled = false; super.start(); }
}; undefined`;

const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: PATIENCE_MS });
const page = await browser.newPage();
const seen = { errors: [] };
page.setDefaultTimeout(PATIENCE_MS);
page.on("pageerror", (error) => seen.errors.push(String(error)));

const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
const text = (selector) => page.$eval(selector, (element) => element.textContent);
const settle = () => page.waitForFunction("!document.querySelector('.busy, [data-state=waiting]')");
const shows = (words) => page.waitForFunction(`document.getElementById("words").textContent.includes("${words}")`);

async function click(selector) {
  await settle();
  await page.click(selector);
}

async function download(button, name) {
  await click(button);
  const unfinished = () => readdirSync(downloads).some((each) => each.endsWith(".part"));
  const limit = Date.now() + PATIENCE_MS;
  while ((!existsSync(`${downloads}/${name}`) || unfinished()) && Date.now() < limit) await pause(100);
}

async function play() {
  await page.goto(address);
  await shows("Free dice");
  const screen = await (await page.$("#screen")).boundingBox();
  await page.mouse.click(screen.x + screen.width / 6, screen.y + screen.height * 0.7); // Counting's picture
  await shows("Race");
  await click("#keys button:nth-child(3)");
  await shows("Make 20");
  await page.keyboard.press("1");
  await shows("?");
  seen.question = await text("#words");
  await page.reload();
  await shows("?");
  seen.questionAfterReload = await text("#words");
}

async function record() {
  await click(".toolbar [href='#voice']");
  await page.evaluate(HOLD_THE_TONE);
  await click("#record");
  await page.waitForSelector("[data-state=recording]");
  for (const enabled of [true, false, false]) {
    await pause(400);
    await page.evaluate(`tone.enabled = ${enabled}`);
  }
  await click("#record");
  await settle();
  seen.take = await text(".verdict :is(#take, #take-fault):not(:empty)");
}

async function setUp() {
  await click("#voice [href='#set-up']");
  await page.select("[name=lock]", "make_ten");
  await click("#pico");
  await (await page.$("#circuitpython")).uploadFile(`${downloads}/circuitpython.uf2`);
  await page.waitForSelector("#circuitpython-version:not(:empty)");
  await settle();
  await page.reload();
  await page.waitForSelector("#circuitpython-version:not(:empty)");
  await download("#get-uf2", "class-pico.uf2");
}

try {
  for (const part of [play, record, setUp]) await part();
  console.log(JSON.stringify(seen));
} catch (error) {
  throw new Error(`${seen.errors}\n${await page.evaluate("document.body.innerText")}`, { cause: error });
} finally {
  await browser.close();
}
