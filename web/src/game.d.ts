// What wasm-bindgen makes of src/game/platform/web.

export default function loadGame(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function font(): Uint8Array<ArrayBuffer>;
export function takesValue(name: string): boolean | undefined;
export function play(flags: string[], bookmark?: string): string | undefined;
export function picturesNamedIn(bytes: Uint8Array): string[];
export function withoutRepeats(text: string, exhibits: Uint8Array): string;
export function fillSound(left: Float32Array, right: Float32Array): void;
export function answer(ticket: number, answer: Uint8Array): void;
export function press(key: bigint): void;
export function textCopied(): void;
export function reveal(key: bigint): void;
export function backPressed(): void;
export function clipboardUnreachable(): void;
export function exhibitNotKept(): void;
export function fieldEdited(text: string): void;
export function fileOpened(bytes: Uint8Array): void;
export function fullscreenEnded(): void;
export function linkCopied(): void;
export function linkShared(query: string): void;
export function noExhibitChosen(): void;
export function persistenceChanged(atRisk: boolean, canInstall: boolean): void;
export function visibilityChanged(): void;
export function voicesFound(languages: string[]): void;
export function wake(): void;
