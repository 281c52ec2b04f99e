// The game's files, as keys of localStorage. What it refuses is kept for as long as the page is open.

import { remember, visit } from "./address.js";

const unsaved = new Map(visit().unsaved);
// They would hide whatever is saved from now on.
if (unsaved.size > 0) remember({ unsaved: [] });

/**
 * Even naming localStorage throws where it is blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function read(key) {
  return unsaved.get(key) ?? withStorage((storage) => storage.getItem(key)) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it was stored.
 */
export function write(key, text) {
  const stored = withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });
  if (stored) unsaved.delete(key);
  else unsaved.set(key, text);
  return stored ?? false;
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(key));
}

/** @returns {string[]} */
export function keys() {
  return [...new Set([...unsaved.keys(), ...(withStorage(Object.keys) ?? [])])];
}

/** Carries what is unsaved over a reload. */
export function handOver() {
  remember({ unsaved: [...unsaved] });
}
