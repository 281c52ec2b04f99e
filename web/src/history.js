// The browser's history: an entry for each step that the game's Back can take, so that both Backs do the same.
//
// If a page adds an entry with no gesture since its history last moved, Chromium's Back skips all of that page's
// entries. So after a Back the page goes forward to the entries that it has, and adds more only after a touch.

import { dropParameters, isKiosk, remember, visit } from "./address.js";
import { backPressed } from "./game.js";

/** Safari throws when the history is rewritten too often, as dragging a replay's slider would. */
const LEAST_GAP = 350;
/** A kiosk undoes every Back. The second entry catches a Back that comes before the first is undone. */
const KIOSK_DEPTH = 2;

let wantedDepth = 0;
/** The depth of the entry that the page was last known to be on. */
let lastDepth = depth();
/** The depth of the last entry that is known to be this page's. */
let deepest = depth();
/** The page is moving through the history by itself. */
let travelling = false;
let hasMovedSinceTouch = false;
/** @type {number | undefined} */
let pause;
let isStale = false;

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

function mayAddEntries() {
  return (navigator.userActivation?.hasBeenActive ?? true) && (!hasMovedSinceTouch || deepest === 0);
}

function followDepth() {
  if (travelling) return;
  while (depth() < wantedDepth && mayAddEntries()) {
    history.pushState({ ...history.state, depth: depth() + 1 }, "");
    deepest = lastDepth = depth();
  }
  const steps = Math.min(wantedDepth, deepest) - depth();
  travelling = steps !== 0;
  if (travelling) history.go(steps);
}

function store() {
  if (!isStale || pause !== undefined) return;
  isStale = false;
  remember({});
  pause = setTimeout(() => {
    pause = undefined;
    store();
  }, LEAST_GAP);
}

/**
 * @param {string} bookmark
 * @param {number} stepsFromTitle
 * @param {string[]} overruled The parameters that the player has since chosen otherwise.
 */
export function locate(bookmark, stepsFromTitle, overruled) {
  // An exhibit moves on by itself, for weeks, so its place is not noted.
  if (!isKiosk) {
    isStale = dropParameters(overruled) || visit().bookmark !== bookmark || isStale;
    visit().bookmark = bookmark;
    store();
  }
  wantedDepth = isKiosk ? KIOSK_DEPTH : stepsFromTitle;
  followDepth();
}

addEventListener("popstate", () => {
  const isPlayersBack = !travelling && depth() < lastDepth && wantedDepth > 0;
  // An entry with no state is a new one, for a fragment typed into the address.
  deepest = history.state ? Math.max(deepest, depth()) : 0;
  [lastDepth, travelling, hasMovedSinceTouch] = [depth(), false, true];
  // This entry may have been written before the last change.
  remember({});
  if (isPlayersBack && !isKiosk) backPressed();
  else followDepth();
});

// The page has been away, so the later entries may be another site's.
addEventListener("pageshow", () => (deepest = lastDepth = depth()));

addEventListener("pointerup", (event) => {
  // A mouse's side buttons are Back and Forward.
  if (event.button === 0) hasMovedSinceTouch = false;
  if (wantedDepth > 0) followDepth();
});
addEventListener("keyup", () => wantedDepth > 0 && followDepth());
