// Keeps one whole release for offline play. scripts/build-web fills in its name, and its files with their hashes.
//
// A release's code lies in a folder named after its contents, and the page kept here names that
// folder, so files of two releases cannot meet. Saves are elsewhere and are never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "@RELEASE@";
/** A name and a SHA-256 hash for each file. The painter has two, since a host may have the browser unpack it. */
const HASHES = "@HASHES@".split(" ").map((entry) => entry.split("="));
const PAGE = "index.html";
const FILES = new Set([PAGE, ...HASHES.map(([file]) => file)]);
const HOME = worker.registration.scope;
/** One host may serve several copies of the game. */
const FAMILY = `mancala ${HOME} `;

/**
 * @param {string} file
 * @param {Response} response
 * @returns {Promise<boolean>} Whether it is this release's file, and not cut off as during an upload.
 */
async function isWhole(file, response) {
  if (!response.ok) return false;
  // Some hosts add to every page, so the page has no fixed hash.
  if (file === PAGE) return new RegExp(`${RELEASE}.*</html>`, "s").test(await response.clone().text());
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return HASHES.some(([name, wanted]) => name === file && wanted === hash);
}

/**
 * Takes a file from the browser's cache if it is whole there, and otherwise from the host.
 * @param {string} file
 * @param {Cache} cache
 * @returns {Promise<boolean>} Whether the file is now kept. Throws if the host cannot be reached.
 */
async function keep(file, cache) {
  for (const mode of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(HOME + file, { cache: mode });
    if (!(await isWhole(file, response))) continue;
    // A browser will not show a page that was reached through a redirection.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(HOME + file, new Response(await response.blob(), { headers }));
    return true;
  }
  return false;
}

async function download() {
  const cache = await caches.open(FAMILY + RELEASE);
  const kept = await Promise.all([...FILES].map((file) => keep(file, cache)));
  if (kept.includes(false)) throw new Error("the host does not have the whole release");
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  const file = url.slice(HOME.length) || PAGE;
  if (!url.startsWith(HOME) || !FILES.has(file)) return fetch(request);
  const cache = await caches.open(FAMILY + RELEASE);
  const kept = await cache.match(HOME + file);
  if (kept && (await isWhole(file, kept).catch(() => false))) return kept;
  await cache.delete(HOME + file);
  // If the host has moved on from this release, the next visit must get the host's own page.
  if (!(await keep(file, cache)) && file.startsWith(RELEASE)) await cache.delete(HOME + PAGE);
  return (await cache.match(HOME + file)) ?? fetch(request);
}

/** @param {MessagePort | undefined} refusal */
async function takeOver(refusal) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(HOME)).length > 1) refusal?.postMessage("in use");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
