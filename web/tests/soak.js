// Lets a seeded monkey loose on the kiosk in Chromium, and fits a line to the browser's memory. Linux only.
//
//     MANCALA_SITE=target/site node web/tests/soak.js [MINUTES]

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Tablet } from "./tablet.js";

const minutes = Number(process.argv[2] ?? 120);
const VIEWPORT = { width: 640, height: 420 };
/** The first sixth is the warm-up. Close samples are not independent, so the line is fitted to these parts' means. */
const BATCHES = 30;
const TAPS_A_SAMPLE = 5;

let seed = 1;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** The anonymous resident memory of each kind of the browser's processes, and of all, with the garbage collected. */
async function megabytes(devtools, page) {
  await page.requestGC();
  // A worker may end at any moment.
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(() => globalThis.gc())));
  const sums = { all: 0 };
  for (const { id, type } of (await devtools.send("SystemInfo.getProcessInfo")).processInfo) {
    const status = await readFile(`/proc/${id}/status`, "utf8").catch(String);
    const memory = Number(status.match(/RssAnon:\s*(\d+)/)?.[1] ?? 0) / 1024;
    for (const kind of ["all", type]) sums[kind] = (sums[kind] ?? 0) + memory;
  }
  // The game's own memory, which can only grow, is part of the renderer's.
  const script = await page.locator("script[src]").getAttribute("src");
  const wasm = async (script) =>
    (await (await import(new URL("game.js", new URL(script, location)))).default()).memory.buffer.byteLength;
  return { ...sums, wasm: (await page.evaluate(wasm, script)) / 2 ** 20 };
}

/** Taps a pit, any control or any place. */
async function act({ page }) {
  const kind = random(10);
  const buttons = `#spoken button[aria-disabled=false]${kind > 3 ? "[data-id^=bowl-]" : ""}`;
  const centres = await page.evaluate((buttons) => {
    const boxes = [...document.querySelectorAll(buttons)].map((button) => button.getBoundingClientRect());
    return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  }, buttons);
  const anywhere = [random(VIEWPORT.width), random(VIEWPORT.height)];
  await page.touchscreen.tap(...((kind > 0 && centres[random(centres.length || 1)]) || anywhere));
  await page.waitForTimeout(random(900));
}

function report(kind, samples) {
  const batches = samples.map((batch) => batch.map((sample) => sample[kind] ?? 0));
  const points = batches
    .map((samples, batch) => [((batch + 0.5) * minutes) / BATCHES / 60, mean(samples)])
    .slice(BATCHES / 6)
    .filter(([, memory]) => memory);
  const [middle, memory] = [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  const spread = mean(points.map(([x]) => (x - middle) ** 2));
  const slope = mean(points.map(([x, y]) => (x - middle) * (y - memory))) / spread;
  const misfit = mean(points.map(([x, y]) => (y - memory - slope * (x - middle)) ** 2));
  const error = Math.sqrt(misfit / (points.length - 2) / spread);
  console.log(`${kind}, mean MB of each part: ${batches.map((samples) => mean(samples).toFixed(0)).join(" ")}`);
  console.log(`slope after warm-up: ${slope.toFixed(2)} ± ${error.toFixed(2)} MB an hour, of ${memory.toFixed(0)} MB`);
}

let finish;
const tablet = await Tablet.start(
  { after: (check) => (finish = check) },
  { viewport: VIEWPORT, flags: ["--js-flags=--expose-gc"] },
);
try {
  const devtools = await tablet.browser.newBrowserCDPSession();
  await tablet.open("?kiosk&idle=20&speed=fast");
  const tally = { taps: 0, silences: 0, reloads: 0 };
  tablet.page.on("load", () => tally.reloads++);
  const batches = Array.from({ length: BATCHES }, () => []);
  const began = Date.now();
  for (let progress = 0; progress < 1; progress = (Date.now() - began) / 60_000 / minutes) {
    if (tally.taps % TAPS_A_SAMPLE === 0)
      batches[Math.floor(progress * BATCHES)].push(await megabytes(devtools, tablet.page));
    await act(tablet);
    tally.taps++;
    if (random(100) === 0) {
      await tablet.control("wake").waitFor();
      console.error(`${(100 * progress).toFixed(0)}%`, { ...tally, silences: ++tally.silences });
    }
  }
  console.log(tally);
  for (const kind of Object.keys(batches[0][0])) report(kind, batches);
  assert.equal(tally.reloads, 0, "the page reloads after a crash");
} finally {
  await finish();
}
