// A Web Worker that unpacks the game's module. It is used once, so that its memory goes with it.

import { initSync, unpack } from "./jobs.js";

addEventListener(
  "message",
  (/** @type {MessageEvent<{ jobs: WebAssembly.Module, packed: Uint8Array }>} */ { data }) => {
    initSync({ module: data.jobs });
    const { buffer } = unpack(data.packed);
    postMessage(buffer, { transfer: [buffer] });
  },
);
