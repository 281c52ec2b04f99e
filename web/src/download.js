// Fetches the modules. They are packed beforehand, under names that no host needs to know the type of.

import { progress } from "./elements.js";

/** @param {string} file */
async function bodyOf(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status} ${response.statusText}`);
  return response.body;
}

/**
 * Some hosts label a gzipped file as their own encoding, and the browser has then unpacked it already.
 * Hosts that really pack it again send the same header, so only the first byte tells.
 * @param {NonNullable<Response["body"]>} body
 */
async function gunzipped(body) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const isWebAssembly = (await reader.read()).value?.[0] === 0;
  reader.cancel().catch(() => {});
  return isWebAssembly ? whole : whole.pipeThrough(new DecompressionStream("gzip"));
}

async function downloadPainter() {
  const code = await gunzipped(await bodyOf("painter.wasmz"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * The worker is used once, so that its memory goes with it.
 * @param {WebAssembly.Module} painter
 * @param {ArrayBuffer} packed
 */
async function compileBrotli(painter, packed) {
  const worker = new Worker(new URL("paint-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<ArrayBuffer>} */
  const unpacked = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "a Web Worker could not be started"));
    };
  });
  worker.postMessage(painter);
  worker.postMessage({ packed: new Uint8Array(packed) }, [packed]);
  return WebAssembly.compile(await unpacked.finally(() => worker.terminate()));
}

/** All that a person needs to make a move. */
export async function downloadGame() {
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const [painter, packed] = await Promise.all([
    downloadPainter(),
    bodyOf("game.wasmb").then((body) => new Response(body.pipeThrough(counter)).arrayBuffer()),
  ]);
  return { painter, game: await compileBrotli(painter, packed) };
}

/**
 * The searches and their books.
 * @param {WebAssembly.Module} painter
 */
export async function downloadJobs(painter) {
  return compileBrotli(painter, await new Response(await bodyOf("jobs.wasmb")).arrayBuffer());
}
