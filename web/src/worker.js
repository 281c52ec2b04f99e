// A helper's Web Worker. It is sent the compiled jobs, and then one job at a time.

import { initSync, runJob } from "./jobs.js";

addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | { job: Uint8Array, slices: number }>} */ { data }) => {
    if ("job" in data) postMessage({ again: runJob(data.job, data.slices) });
    else initSync({ module: data });
  },
);
