// The browser's history: one entry for each step that the game's Back can take, so that both Backs do the same.

import { dropParameters, isKiosk, remember, visit } from "./address.js";
import { backPressed } from "./game.js";

/** Safari throws when the history is rewritten too often, as dragging a replay's slider would. */
const LEAST_GAP = 350;

let wantedDepth = 0;
/** The page is going back by itself, to drop entries. */
let travelling = false;
/** @type {number | undefined} */
let pause;
let isStale = false;

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

function followDepth() {
  if (travelling) return;
  while (depth() < wantedDepth) history.pushState({ ...history.state, depth: depth() + 1 }, "");
  travelling = depth() > wantedDepth;
  if (travelling) history.go(wantedDepth - depth());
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
  // An exhibit moves on by itself, for weeks.
  if (isKiosk) return;
  isStale = dropParameters(overruled) || visit().bookmark !== bookmark || isStale;
  visit().bookmark = bookmark;
  store();
  wantedDepth = stepsFromTitle;
  followDepth();
}

addEventListener("popstate", () => {
  const isPlayersBack = !travelling && depth() < wantedDepth;
  travelling = false;
  // This entry may have been written before the last change.
  remember({});
  if (isPlayersBack) backPressed();
  else followDepth();
});
