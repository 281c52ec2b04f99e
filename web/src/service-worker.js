// Keeps one whole release for offline play. scripts/build-web fills in its name and its files.
//
// A release's code lies in a folder named after its contents, and the page kept here names that
// folder, so files of two releases cannot meet. Saves are elsewhere and are never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
/** One host may serve several copies of the game. */
const FAMILY = `mancala ${HOME} `;

async function download() {
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(RELEASE)) throw new Error("the host is between two releases");
  const cache = await caches.open(FAMILY + RELEASE);
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" })),
  );
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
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
  return (await caches.match(url === HOME ? PAGE : url, { cacheName: FAMILY + RELEASE })) ?? fetch(request);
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
