// A Web Worker that is sent the compiled painter, and then scenery to paint or another module to unpack.

import { initSync, runJob, unpack } from "./painter.js";

addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | { job: Uint8Array } | { packed: Uint8Array }>} */ { data }) => {
    if ("job" in data) postMessage({ again: runJob(data.job, 0) });
    else if ("packed" in data) {
      const { buffer } = unpack(data.packed);
      postMessage(buffer, { transfer: [buffer] });
    } else initSync({ module: data });
  },
);
