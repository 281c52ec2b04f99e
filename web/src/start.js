// Loads the game and starts it.

import { bookmark, staffTool, flags, isKiosk } from "./address.js";
import { downloadGame, downloadJobs } from "./download.js";
import { describeExhibit, loadExhibit } from "./exhibit.js";
import loadGame, { font, play, takesValue } from "./game.js";
import { supply } from "./helpers.js";
import { askedLanguage, showNotice } from "./notice.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { failDownload, fitCanvas, watchPage } from "./page.js";
import { offerPin } from "./pin.js";
import { acceptDropsAndPastes } from "./sharing.js";

const MANIFEST = isKiosk ? "kiosk.webmanifest" : "mancala.webmanifest";

/** @returns {number | undefined} The longest side, in pixels, of what WebGL 2 can draw; nothing if it is missing. */
function longestSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const side = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * @param {string} report What the game says about its work.
 * @param {boolean} succeeded
 */
function showReport(report, succeeded) {
  if (staffTool === "set-pin") return showNotice(succeeded ? "done" : "pinKept", report);
  const { problem, lines } = describeExhibit();
  showNotice(problem ?? (succeeded ? "done" : "faults"), [...lines, report].join("\n"));
}

async function start() {
  const side = longestSide();
  if (!side) return showNotice("noWebGl");
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return showNotice("tooOld");
  showNotice("loading");
  await takeUpdate();
  let game, painter;
  try {
    ({ game, painter } = await downloadGame());
    supply({ painter });
    await loadGame({ module_or_path: game });
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    showNotice(isTooOld ? "tooOld" : "noDownload", String(error));
    // The browser's own cache may hold a cut-off file. The service worker checks each one, and fetches it anew.
    return keepForOffline(MANIFEST);
  }
  document.fonts.add(new FontFace("Nunito", font(), { weight: "bold" }));
  if (isKiosk || staffTool === "check-kiosk") await loadExhibit();
  await offerPin();
  fitCanvas(side);
  try {
    const report = play(flags(takesValue, askedLanguage), bookmark());
    if (report !== undefined) return showReport(report, true);
  } catch (error) {
    // The game throws text for bad flags.
    if (typeof error !== "string") return showNotice("failed", String(error));
    if (staffTool) return showReport(error, false);
    return showNotice("badLink", error.replaceAll(/(^|[\s'])--(?=[a-z])/g, "$1"));
  }
  watchPage();
  acceptDropsAndPastes();
  try {
    supply({ jobs: await downloadJobs(painter) });
  } catch (error) {
    return failDownload(String(error));
  }
  await keepForOffline(MANIFEST);
}

await start();
