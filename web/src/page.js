// The page round the running game: its size, gestures, fullscreen, and recovery from failure.

import { isKiosk, remember, visit } from "./address.js";
import { canvas, onward, stage, themeColour } from "./elements.js";
import { handOver } from "./files.js";
import { fullscreenEnded, visibilityChanged, wake } from "./game.js";
import { hideNotice, showNotice } from "./notice.js";

/** Larger canvases cost more than they show. */
const LONGEST_SIDE = 4096;
/** A failure within this many milliseconds of a restart is not retried, except slowly in a kiosk. */
const RETRY_GAP = 10_000;
const KIOSK_RETRY = 60_000;

const wasRestarted = visit().restarted;
let revealedAt = Infinity;
let failed = false;
let visitUnderWay = "";
let fullscreenWanted = false;

/** @returns {boolean} */
export function isHidden() {
  return document.hidden;
}

/** @returns {boolean} */
export function hasOwnKeyboard() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * Keeps the canvas within what the GPU can draw, by stretching a smaller one.
 * @param {number} gpuLimit
 */
export function fitCanvas(gpuLimit) {
  // It ignores an emulated density. Without it, winit measures the canvas as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const fit = () => {
    const pixels = Math.max(stage.clientWidth, stage.clientHeight) * devicePixelRatio;
    // The margin is for rounding.
    const stretch = Math.max(1, pixels / (Math.min(gpuLimit, LONGEST_SIDE) - 4));
    canvas.style.setProperty("--stretch", String(stretch));
  };
  fit();
  // It comes before the game hears of the new size.
  addEventListener("resize", fit);
}

/** @returns {Uint32Array} */
export function canvasSize() {
  return Uint32Array.of(canvas.clientWidth || 1, canvas.clientHeight || 1);
}

export function reveal() {
  if (failed || revealedAt < Infinity) return;
  revealedAt = performance.now();
  remember({ restarted: false, interrupted: undefined });
  hideNotice();
  canvas.focus();
}

/**
 * @param {string} colour The table's, for the edges outside the safe area.
 * @param {string} language
 * @param {boolean} fullscreen
 */
export function follow(colour, language, fullscreen) {
  document.documentElement.style.background = themeColour.content = colour;
  document.documentElement.lang = language;
  fullscreenWanted = fullscreen;
  followFullscreen();
}

/** Entering needs a gesture, so it is tried again at each one. An iPhone has no fullscreen. */
function followFullscreen() {
  if (!document.fullscreenEnabled || fullscreenWanted === Boolean(document.fullscreenElement)) return;
  if (!fullscreenWanted) void document.exitFullscreen();
  else if (navigator.userActivation?.isActive ?? true) document.documentElement.requestFullscreen().catch(() => {});
}

/** A browser lets the lock go whenever the page is hidden, and may refuse it on low battery. */
function keepScreenOn() {
  if (isKiosk && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** @param {string} visit A kiosk saves nothing of it, so it is held here for `restart`. */
export function noteVisit(visit) {
  visitUnderWay = visit;
}

/**
 * Bevy cannot go on without its WebGL context, but every move is saved, so a reload loses nothing.
 * @param {string} cause
 */
export function restart(cause) {
  if (failed) return;
  failed = true;
  const tooSoon = wasRestarted && performance.now() - revealedAt < RETRY_GAP;
  showNotice(tooSoon ? "failed" : "loading", tooSoon ? cause : "");
  // The visit itself may be what fails, and after a minute's wait the visitor has gone.
  remember({ restarted: true, interrupted: tooSoon ? undefined : visitUnderWay });
  handOver();
  if (tooSoon && !isKiosk) return;
  // A hidden page gets no frames, so this also waits until it is looked at again.
  setTimeout(() => requestAnimationFrame(() => location.reload()), tooSoon ? KIOSK_RETRY : 500);
}

export function leave() {
  location.assign(location.pathname);
}

export function watchPage() {
  for (const type of ["contextmenu", "selectstart", "gesturestart", "dblclick"]) {
    stage.addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault());
  }
  // The canvas swallows every key, but the browser's own shortcuts should work outside a kiosk.
  addEventListener(
    "keydown",
    (event) => {
      const isShortcut =
        (event.ctrlKey || event.metaKey || event.altKey) && event.key.length === 1 && !/[zy]/i.test(event.key);
      if (!isKiosk && (isShortcut || /^F(5|6|12)$/.test(event.key)) && !event.getModifierState("AltGraph"))
        event.stopPropagation();
    },
    { capture: true },
  );
  addEventListener("pointerup", followFullscreen, { capture: true });
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || failed) return;
    fullscreenWanted &&= isKiosk;
    fullscreenEnded();
  });
  document.addEventListener("visibilitychange", () => {
    keepScreenOn();
    if (!failed) visibilityChanged();
  });
  for (const type of ["gamepadconnected", "storage"]) addEventListener(type, () => failed || wake());
  keepScreenOn();
  // Safari grants the lock only after a gesture.
  addEventListener("pointerup", keepScreenOn, { capture: true, once: true });
  canvas.addEventListener("webglcontextlost", () => restart("the WebGL context was lost"));
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && restart(event.message));
}

/**
 * The game has started, but its searches did not arrive.
 * @param {string} cause
 */
export function failDownload(cause) {
  failed = true;
  showNotice("noDownload", cause);
  // Unlike the link, a reload leads back to the game in play.
  onward.onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
}
