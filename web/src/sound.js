// Lets sound start with the first tap, and stops it while the page is hidden or the game is muted.
//
// The game shows its AudioContext to nobody, so the class itself is replaced. That must happen
// before game.js is imported, which takes its own copy of the name.

/** Long enough for the last sound to fade, and for a press to end the silence. */
const SILENCE_BEFORE_STOP = 3000;

/** @type {AudioContext | undefined} */
let context;
let isSilent = false;
/** @type {number | undefined} */
let stop;

function follow() {
  clearTimeout(stop);
  void (document.hidden ? context?.suspend() : context?.resume());
  if (isSilent) stop = setTimeout(() => void context?.suspend(), SILENCE_BEFORE_STOP);
}

/** @param {boolean} silent */
export function setSilent(silent) {
  if (silent === isSilent) return;
  isSilent = silent;
  follow();
}

/** @param {AudioContext} made */
function adopt(made) {
  context = made;
  // Browsers differ in which of these count as a gesture.
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
    addEventListener(type, follow, { capture: true });
  }
  document.addEventListener("visibilitychange", follow);
}

if ("AudioContext" in window) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      adopt(this);
    }
  };
}
