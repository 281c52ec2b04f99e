// The page's side of service-worker.js. Where there can be none, the game still runs online.

/** Moves to a release that has been downloaded, unless another tab still runs this one. */
export async function takeUpdate() {
  const waiting = await withWorkers(async (workers) => (await workers.getRegistration())?.waiting);
  if (!waiting) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    port1.onmessage = resolve;
    waiting.postMessage("take over", [port2]);
    // A browser may put the handover off. The reload then comes when it happens, and loses nothing.
    setTimeout(resolve, 5000);
  });
}

/**
 * Registers the service worker. This comes after the game's own download, so that the files are fetched once.
 * @param {string} manifest Says what an installed copy opens.
 */
export async function keepForOffline(manifest) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: manifest }));
  await withWorkers((workers) => workers.register("service-worker.js", { updateViaCache: "none" }));
}

/**
 * @template T
 * @param {(workers: ServiceWorkerContainer) => Promise<T>} use
 * @returns {Promise<T | undefined>}
 */
async function withWorkers(use) {
  try {
    return await use(navigator.serviceWorker);
  } catch {
    return undefined;
  }
}
