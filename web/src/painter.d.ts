// What wasm-bindgen makes of src/jobs/wire.rs, with `--cfg painter`.

export { initSync, runJob } from "./jobs.js";
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
