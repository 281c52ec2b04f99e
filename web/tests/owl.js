// Times level 6 in the built site's worker beside the desktop's engine, and checks its moves.
//
//     MANCALA_SITE=target/site node web/tests/owl.js target/release/mancala-engine [GAMES]
//
// Each game starts with empty tables on both sides, and neither ponders.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { brotliDecompressSync } from "node:zlib";
import { SITE, launch, serve } from "./tablet.js";

const [program, games = 20] = process.argv.slice(2);
const START = "4,4,4,4,4,4/0/4,4,4,4,4,4/0";

function engine(...flags) {
  const child = spawn(program, flags, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (line) => child.stdin.write(`${line}\n`) && (await lines.next()).value;
  return Object.assign(ask, { end: () => child.stdin.end() });
}

/** A `Choose` of src/jobs, in postcard's encoding. */
function job(record) {
  const length = record.length < 128 ? [record.length] : [(record.length & 127) | 128, record.length >> 7];
  return [6, ...Buffer.from("Choose"), ...length, ...Buffer.from(record), 6, 0];
}

async function timed(work) {
  const began = performance.now();
  return [await work(), (performance.now() - began) / 1000];
}

/** Runs in the page. */
async function hire(code) {
  const jobs = await WebAssembly.compile(await (await fetch(`${code}/jobs.wasmb`)).arrayBuffer());
  window.helper?.terminate();
  window.helper = new Worker(`${code}/worker.js`, { type: "module" });
  window.helper.postMessage(jobs);
}

/** Runs in the page. */
function choose(job) {
  return new Promise((resolve) => {
    window.helper.onmessage = ({ data }) => data instanceof Uint8Array && resolve(data[0] + 1);
    window.helper.postMessage({ job: Uint8Array.from(job), slices: 0 });
  });
}

const [host, browser] = [await serve(), await launch()];
host.meddle = (file, body, response) => file.endsWith(".wasmb") && response.end(brotliDecompressSync(body));
const page = await browser.newPage();
const code = host.url + readdirSync(SITE).find((name) => name.startsWith("code-"));
await page.goto(`${code}/style.css`);
const [apply, solve] = [engine("apply", "-"), engine("solve", "-", "--cold")];
const mover = (position) => position.at(-1);
const times = [];
let megabytes = 0;

async function leadOfSouth(position) {
  const [, south, , north] = position.split(/[/ ]/);
  if (mover(position) === "-") return south - north;
  return parseInt(await solve(position)) * (mover(position) === "S" ? 1 : -1) + 0;
}

for (let number = 0; number < games; number++) {
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(hire, code)]);
  const desktop = engine("move", "-", "--level", "6");
  const rival = engine("move", "-", "--level", String(1 + (number % 5)), "--seed", String(number));
  let position = `${START} ${"SN"[number % 2]}`;
  let record = `[FEN "${"4-".repeat(12)}0-0-${mover(position)}"]\n`;
  while (mover(position) !== "-") {
    const before = position;
    let pit;
    if (mover(before) === "S") {
      const [[, there], [chosen, here]] = [
        await timed(() => desktop(before)),
        await timed(() => page.evaluate(choose, job(record))),
      ];
      times.push([here, there]);
      pit = chosen;
    } else pit = await rival(before);
    position = await apply(`${before}\t${pit}`);
    record += `${(mover(before) === "S" ? "ABCDEF" : "abcdef")[pit - 1]} `;
    if (mover(before) === "S") assert.equal(await leadOfSouth(position), await leadOfSouth(before), record);
  }
  const bytes = await worker.evaluate(
    async (code) => (await import(`${code}/jobs.js`)).initSync().memory.buffer.byteLength,
    code,
  );
  megabytes = Math.max(megabytes, bytes / 2 ** 20);
  [desktop, rival].forEach((it) => it.end());
}

console.log(`${games} games, ${times.length} moves, no stone given up; the worker held at most ${megabytes} MB`);
for (const [name, fold] of Object.entries({ total: (a, b) => a + b, worst: (a, b) => Math.max(a, b) })) {
  const [here, there] = [0, 1].map((column) => times.map((row) => row[column]).reduce(fold));
  console.log(`${name}: web ${here.toFixed(2)} s, desktop ${there.toFixed(2)} s, ${(here / there).toFixed(2)}×`);
}
[apply, solve].forEach((it) => it.end());
await browser.close();
host.close();
