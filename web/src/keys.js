// The canvas swallows every key. Outside a kiosk, the browser keeps its own.

import { isKiosk } from "./address.js";
import { canvas } from "./elements.js";

let focus = { onFirst: false, onLast: false };

/**
 * @param {boolean} onFirst The game's focus ring is on its first control.
 * @param {boolean} onLast
 */
export function noteFocus(onFirst, onLast) {
  focus = { onFirst, onLast };
}

/** @param {KeyboardEvent} event */
function isBrowsersShortcut(event) {
  if (event.getModifierState("AltGraph")) return false;
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  // Undo and redo are the game's only chords.
  const isGames = /^([zy]|Control|Meta|Alt|Shift)$/i.test(event.key);
  return (isChord && !isGames) || /^(F([1-9]|10|12)|Browser\w+)$/.test(event.key);
}

/** @param {KeyboardEvent} event */
function route(event) {
  if (isKiosk || !event.isTrusted) return;
  if (isBrowsersShortcut(event)) event.stopPropagation();
  else if (event.key === "Tab" && event.target === canvas && (event.shiftKey ? focus.onFirst : focus.onLast)) {
    event.stopPropagation();
    // The game gets a copy, so that its ring has gone round when the focus comes back.
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  }
}

addEventListener("keydown", route, { capture: true });
