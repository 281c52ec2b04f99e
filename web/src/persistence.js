// Asks the browser never to clear the saves, and tells the game whether it still may.

import { persistenceChanged } from "./game.js";

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} The browser's offer to install the game. */
let offer;
let hasAsked = false;
let isWatched = false;

/** A host without HTTPS has no `navigator.storage`. */
async function report() {
  const isPersistent = await navigator.storage?.persisted().catch(() => false);
  if (isWatched) persistenceChanged(!isPersistent, offer !== undefined);
}

export function watchPersistence() {
  isWatched = true;
  void report();
}

/** Firefox puts the question to the player, so it is asked once, and only after something has been saved. */
export function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist().then(report, report);
}

/** An offer can be used only once. The browser makes another if it is declined. */
export function install() {
  offer?.prompt?.().catch(() => {});
  offer = undefined;
  void report();
}

addEventListener("beforeinstallprompt", (event) => {
  // The game shows the offer, in place of the browser's own banner.
  event.preventDefault();
  offer = event;
  void report();
});

// Chromium grants an installed app what it refused the page.
addEventListener("appinstalled", () => {
  [offer, hasAsked] = [undefined, false];
  askToPersist();
});
