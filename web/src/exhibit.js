// A kiosk's exhibit: from the folder `exhibit` beside the page, or imported. Whichever changed last is shown.

import { parameters } from "./address.js";
import { read, write } from "./files.js";
import { exhibitNotKept, noExhibitChosen, picturesNamedIn, withoutRepeats } from "./game.js";
import { loadShelf, storeShelf } from "./shelf.js";

/** @typedef {import("./shelf.js").Files} Files */
/** @typedef {import("./shelf.js").Shelf} Shelf */
/** @typedef {(name: string) => Promise<Blob | undefined>} Source */

const PAGES = "exhibit.toml";
const SETTINGS = "kiosk.toml";
const NONE = `there is no ${PAGES} or ${SETTINGS} there`;
/** One byte more than the game accepts of any file, so that it can say that a file is too large. */
const MOST_BYTES = 10 * 2 ** 20 + 1;
/** Milliseconds for a host to begin its answer, and to end it. The exhibit that is kept then starts. */
const PATIENCE = { answer: 10_000, file: 120_000 };

const folder = parameters.get("data-dir") || "mancala";
/** @type {Files} */
let shown = [];
let isImported = false;
/** @type {string | undefined} Why the site's exhibit could not be read. */
let hostFailure;

/**
 * @param {Files | undefined} files
 * @param {string} name
 */
function find(files, name) {
  return files?.find(([other]) => other === name)?.[1];
}

/**
 * @param {string} name
 * @param {number} mostBytes
 */
export function exhibitFile(name, mostBytes) {
  return find(shown, name)?.subarray(0, mostBytes);
}

/** @returns {string | undefined} */
export function exhibitOrigin() {
  if (shown.length === 0) return undefined;
  return isImported ? "imported" : "hosted";
}

/** @returns {{ problem?: "unread" | "noExhibit", lines: string[] }} Which exhibit the check has read. */
export function describeExhibit() {
  const address = new URL("exhibit/", location.href).href;
  const failure = hostFailure ? [`${address}: ${hostFailure}`] : [];
  if (shown.length === 0) {
    return hostFailure
      ? { problem: "unread", lines: failure }
      : { problem: "noExhibit", lines: [`${address}: ${NONE}`] };
  }
  let source = `the exhibit at ${address}`;
  if (isImported) source = "the exhibit that was imported in the panel";
  else if (hostFailure) source = "the copy that this device has kept";
  return { problem: hostFailure ? "unread" : undefined, lines: [...failure, `Checked: ${source}`] };
}

/**
 * The two TOML files, and the pictures that are named. It throws unless it gets all that are there.
 * @param {Source} source
 * @returns {Promise<Files>}
 */
async function gather(source) {
  /** @type {Files} */
  const files = [];
  /** @param {string} name */
  const take = async (name) => {
    const bytes = await source(name)
      .then((blob) => blob?.slice(0, MOST_BYTES).arrayBuffer())
      .catch((error) => Promise.reject(new Error(`${name} could not be read (${error.message})`)));
    if (bytes) files.push([name, new Uint8Array(bytes)]);
  };
  await take(SETTINGS);
  await take(PAGES);
  for (const name of new Set(picturesNamedIn(find(files, PAGES) ?? new Uint8Array()))) await take(name);
  return files;
}

/** @type {Source} */
async function fromHost(name) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE.file);
  const unanswered = setTimeout(() => giveUp.abort(), PATIENCE.answer);
  const response = await fetch(`exhibit/${encodeURIComponent(name)}`, { cache: "no-cache", signal: giveUp.signal });
  clearTimeout(unanswered);
  // Some hosts answer for a missing file with 403, or with a page.
  const isPage = response.ok && response.headers.get("Content-Type")?.startsWith("text/html");
  if (isPage || [403, 404].includes(response.status)) return undefined;
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.blob();
}

/**
 * The game's own `kiosk.toml` goes before the exhibit's, so the copy that format 1 kept there would hide every
 * later change. Only what the panel has set is left in it.
 * @param {Shelf} shelf
 */
async function upgrade(shelf) {
  const key = `${folder}/${SETTINGS}`;
  const [stored, exhibits] = [read(key), find(shelf.imported ?? shelf.hosted, SETTINGS)];
  if (shelf.format || !stored || !exhibits) return;
  if (write(key, withoutRepeats(stored, exhibits))) await storeShelf(folder, shelf);
}

/** With the host away, or with no exhibit there, the one that is kept stays. */
export async function loadExhibit() {
  let shelf = await loadShelf(folder);
  await upgrade(shelf);
  try {
    const hosted = await gather(fromHost);
    if (hosted.length === 0) {
      if (shelf.hosted && !shelf.imported) hostFailure = NONE;
    } else if (indexedDB.cmp(hosted, shelf.hosted ?? []) !== 0) {
      shelf = { hosted };
      await storeShelf(folder, shelf);
    }
  } catch (error) {
    hostFailure = error instanceof Error ? error.message : String(error);
  }
  [shown, isImported] = [shelf.imported ?? shelf.hosted ?? [], shelf.imported !== undefined];
}

/**
 * Keeps the change, and opens the check, which says what is now shown and leads back to the exhibit.
 * @param {(shelf: Shelf) => Shelf} change
 */
async function changeShelf(change) {
  if (!(await storeShelf(folder, change(await loadShelf(folder))))) return exhibitNotKept();
  location.replace(`?${parameters}&check-kiosk`);
}

/** @param {File[]} chosen A file that is not among them stays as it is shown now. */
async function importFiles(chosen) {
  if (!chosen.some((file) => [PAGES, SETTINGS].includes(file.name))) return noExhibitChosen();
  const imported = await gather(async (name) => {
    const present = find(shown, name);
    // A Mac may store an accented letter in a name as two characters.
    return chosen.find((file) => file.name.normalize() === name.normalize()) ?? (present && new Blob([present]));
  });
  await changeShelf((shelf) => ({ hosted: shelf.hosted, imported, previous: shelf.imported }));
}

export function undoImport() {
  void changeShelf((shelf) => ({ hosted: shelf.hosted, imported: shelf.previous }));
}

/** The chooser has no `accept`, with which iOS greys out every .toml file. */
const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
chooser.addEventListener("change", () => importFiles([...(chooser.files ?? [])]).catch(() => exhibitNotKept()));

export function chooseExhibit() {
  chooser.value = "";
  chooser.click();
}
