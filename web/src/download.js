// Fetches the two modules. They are packed beforehand, under names that no host needs to know the type of.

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

async function downloadJobs() {
  const code = await gunzipped(await bodyOf("jobs.wasmz"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

async function downloadPackedGame() {
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response((await bodyOf("game.wasmb")).pipeThrough(counter)).arrayBuffer());
}

/** @returns {Promise<{ game: WebAssembly.Module, jobs: WebAssembly.Module }>} */
export async function downloadModules() {
  const unpacker = new Worker(new URL("unpack-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<ArrayBuffer>} */
  const unpacked = new Promise((resolve, reject) => {
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "a Web Worker could not be started"));
    };
  });
  const handOver = async () => {
    const [jobs, packed] = await Promise.all([downloadJobs(), downloadPackedGame()]);
    unpacker.postMessage({ jobs, packed }, [packed.buffer]);
    return jobs;
  };
  const [jobs, code] = await Promise.all([handOver(), unpacked]).finally(() => unpacker.terminate());
  return { jobs, game: await WebAssembly.compile(code) };
}
