// Plays the game's sound. It starts with the first tap, and stops while the page is hidden or the game is muted.

import { isKiosk } from "./address.js";
import { fillSound } from "./game.js";

/** Long enough for the last sound to fade, and for a press to end the silence. */
const SILENCE_BEFORE_STOP = 3000;
/** The frames in each of the two buffers that take turns: 43 ms. */
const FRAMES = 2048;
/** After a stall, the sound goes on this many seconds later, which leaves time to fill the second buffer. */
const HEAD_START = 0.025;

/** @type {AudioContext | undefined} */
let context;
let isSilent = false;
/** @type {number | undefined} */
let stop;
/** The context's time at which the buffers queued so far end. */
let queuedUntil = 0;
const [left, right] = [new Float32Array(FRAMES), new Float32Array(FRAMES)];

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

/**
 * Fills the buffer and queues it, and does so again each time that it has been played.
 * @param {AudioContext} context
 * @param {AudioBuffer} buffer
 */
function queue(context, buffer) {
  fillSound(left, right);
  buffer.copyToChannel(left, 0);
  buffer.copyToChannel(right, 1);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.onended = () => queue(context, buffer);
  source.connect(context.destination);
  // A buffer whose time has passed would start at once, on top of the other.
  if (queuedUntil <= context.currentTime) queuedUntil = context.currentTime + HEAD_START;
  source.start(queuedUntil);
  queuedUntil += buffer.duration;
}

/** @param {number} sampleRate */
export function startSound(sampleRate) {
  // By default an iPad's silent switch mutes a page, which suits a player at home but not an exhibit.
  const session = Reflect.get(navigator, "audioSession");
  if (isKiosk && session) session.type = "playback";
  // The game is still being set up, and cannot be called yet.
  setTimeout(() => {
    const made = (context = new AudioContext({ sampleRate }));
    for (let count = 0; count < 2; count++) queue(made, made.createBuffer(2, FRAMES, sampleRate));
    follow();
  });
  // Browsers differ in which of these count as a gesture.
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
    addEventListener(type, follow, { capture: true });
  }
  document.addEventListener("visibilitychange", follow);
}
