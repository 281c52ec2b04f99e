// The exhibits that this browser keeps. Pictures are too large for localStorage, so they are in IndexedDB.

/** @typedef {[name: string, bytes: Uint8Array<ArrayBuffer>][]} Files */

/**
 * @typedef {object} Shelf
 * @property {Files} [hosted] What was last found beside the site.
 * @property {Files} [imported] What the panel has imported since.
 * @property {Files} [previous] The import before that one, which Undo brings back.
 * @property {number} [format] 2. Format 1 has no number, and kept a copy of `kiosk.toml` among the game's files.
 */

const STORE = "shelves";

/**
 * Waits until the work is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const opening = indexedDB.open("mancala-exhibits", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  try {
    const transaction = opening.result.transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return request.result;
  } finally {
    opening.result.close();
  }
}

/**
 * @param {string} folder
 * @returns {Promise<Shelf>} Empty if storage is blocked.
 */
export async function loadShelf(folder) {
  return (await transact("readonly", (store) => store.get(folder)).catch(() => undefined)) ?? {};
}

/**
 * @param {string} folder
 * @param {Shelf} shelf
 * @returns {Promise<boolean>} Whether it was stored.
 */
export function storeShelf(folder, shelf) {
  return transact("readwrite", (store) => store.put({ ...shelf, format: 2 }, folder)).then(
    () => true,
    () => false,
  );
}
