// The game's files, as keys of localStorage. The game itself holds what is refused, and offers it again.

import { remember, visit } from "./address.js";
import { askToPersist } from "./persistence.js";

/** What the page could not store before it restarted itself. */
const inherited = new Map(visit().unsaved);
// At a later reload these copies would hide whatever has been saved since.
if (inherited.size > 0) remember({ unsaved: [] });
/** @type {Map<string, string>} */
const refused = new Map();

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
  return inherited.get(key) ?? withStorage((storage) => storage.getItem(key)) ?? undefined;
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
  if (!stored) {
    refused.set(key, text);
    return false;
  }
  askToPersist();
  refused.delete(key);
  inherited.delete(key);
  // There is room again, and the game does not know that these are unsaved.
  const [next] = inherited;
  if (next) write(...next);
  return true;
}

/** @param {string} key */
export function remove(key) {
  refused.delete(key);
  inherited.delete(key);
  withStorage((storage) => storage.removeItem(key));
}

/** @returns {string[]} */
export function keys() {
  return [...new Set([...inherited.keys(), ...(withStorage(Object.keys) ?? [])])];
}

/** Carries what is unsaved over a reload. */
export function handOver() {
  remember({ unsaved: [...inherited, ...refused] });
}
