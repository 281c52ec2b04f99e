// Records that leave the page or come into it.

import { linkTo } from "./address.js";
import { clipboardUnreachable, fileOpened, linkCopied, linkShared, textCopied } from "./game.js";

/** One byte more than the game accepts, so that it can say that a file is too large. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  // As text/plain, some browsers would add .txt to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} record */
export async function copyLink(record) {
  await copy(linkTo(record));
}

/**
 * A phone offers its apps. With a mouse, the clipboard is what people expect.
 * @param {string} query
 */
export async function shareLink(query) {
  const url = `${location.origin}${location.pathname}${query}`;
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  if (await (hasSheet ? share(url) : copy(url))) linkShared(query);
}

/**
 * @param {string} url
 * @returns {Promise<boolean>} Whether the link has left the page.
 */
async function share(url) {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    // The second name means that an earlier sheet is still open.
    const isCancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    return !isCancelled && copy(url);
  }
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    textCopied();
  } catch {
    clipboardUnreachable();
  }
}

export async function paste() {
  try {
    openText(await navigator.clipboard.readText());
  } catch {
    clipboardUnreachable();
  }
}

/** @param {string} text */
function openText(text) {
  fileOpened(new TextEncoder().encode(text));
}

/**
 * Where the clipboard is refused, the player copies the link by hand and confirms it with OK.
 * @param {string} link
 * @returns {Promise<boolean>} Whether the link was copied.
 */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    linkCopied();
    return true;
  } catch {
    return prompt("", link) !== null;
  }
}

/** The chooser has no `accept`, with which iOS greys out every .ogn file. */
const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.addEventListener("change", () => open(chooser.files));

export function chooseFile() {
  chooser.value = "";
  chooser.click();
}

export function acceptDropsAndPastes() {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !(event.target instanceof HTMLInputElement)) openText(text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  });
}

/** @param {FileList | null | undefined} files */
async function open(files) {
  // A folder cannot be read, and holds no game.
  const bytes = await files?.[0]
    ?.slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  if (bytes) fileOpened(new Uint8Array(bytes));
}
