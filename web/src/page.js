// The page round the running game: its size, gestures, fullscreen, and recovery from failure.

import { isKiosk, remember, visit } from "./address.js";
import { canvas, onward, stage, themeColour } from "./elements.js";
import { handOver } from "./files.js";
import { fullscreenEnded, visibilityChanged, wake } from "./game.js";
import { hideNotice, showNotice } from "./notice.js";

/** Larger canvases cost more than they show. */
const LONGEST_SIDE = 4096;
/** A failure within this many milliseconds of a restart gets a message. In a kiosk, rescue.js then tries again. */
const RETRY_GAP = 10_000;
/** A kiosk loads again after this many milliseconds, once nobody has used it for the second number. */
const RENEWAL = { age: 4 * 3_600_000, quiet: 300_000 };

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
  // This property ignores an emulated density. Without it, winit measures the canvas as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const fit = () => {
    const pixels = Math.max(stage.clientWidth, stage.clientHeight) * devicePixelRatio;
    // The margin is for rounding.
    const stretch = Math.max(1, pixels / (Math.min(gpuLimit, LONGEST_SIDE) - 4));
    canvas.style.setProperty("--stretch", String(stretch));
  };
  fit();
  // This event comes before the game hears of the new size.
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
  // The visit itself may be what fails, and after the wait the visitor has gone.
  remember({ restarted: true, interrupted: tooSoon ? undefined : visitUnderWay });
  handOver();
  if (tooSoon) return;
  // A hidden page gets no frames, so this also waits until it is looked at again.
  setTimeout(() => requestAnimationFrame(() => location.reload()), 500);
}

/** A page never gets all its memory back, and a kiosk's would otherwise never take a new release or exhibit. */
function renewBetweenVisits() {
  const began = Date.now();
  let lastUse = began;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (lastUse = Date.now()), { capture: true });
  const isDue = () => !visitUnderWay && Date.now() > Math.max(began + RENEWAL.age, lastUse + RENEWAL.quiet);
  setInterval(async () => {
    // With the host away and no copy kept, a reload would end on the browser's own error page.
    if (!isDue() || !(await fetch(location.href, { cache: "reload" }).catch(() => undefined))?.ok || !isDue()) return;
    remember({ restarted: true });
    handOver();
    location.reload();
  }, 60_000);
}

export function leave() {
  location.assign(location.pathname);
}

export function watchPage() {
  for (const type of ["contextmenu", "selectstart", "gesturestart", "dblclick"]) {
    stage.addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault());
  }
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
  if (isKiosk) renewBetweenVisits();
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
