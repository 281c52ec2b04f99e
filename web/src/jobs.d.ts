// What wasm-bindgen makes of src/jobs/wire.rs.

export function initSync(options: { module: WebAssembly.Module }): unknown;
export function runJob(job: Uint8Array, slices: number): boolean;
