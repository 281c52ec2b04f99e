// Loads the game and starts it.

import "./sound.js";
import { bookmark, errand, flags, isKiosk } from "./address.js";
import { downloadGame, downloadJobs } from "./download.js";
import { loadExhibit } from "./exhibit.js";
import loadGame, { font, play, takesValue } from "./game.js";
import { supply } from "./helpers.js";
import { showNotice } from "./notice.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { failDownload, fitCanvas, watchPage } from "./page.js";
import { offerPin } from "./pin.js";
import { acceptDropsAndPastes } from "./sharing.js";

/** @returns {number | undefined} The longest side, in pixels, of what WebGL 2 can draw; nothing if it is missing. */
function longestSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const side = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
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
    return showNotice(error instanceof WebAssembly.CompileError ? "tooOld" : "noDownload", String(error));
  }
  document.fonts.add(new FontFace("Nunito", font(), { weight: "bold" }));
  if (isKiosk || errand === "check-kiosk") await loadExhibit();
  await offerPin();
  fitCanvas(side);
  try {
    const report = play(flags(takesValue), bookmark());
    if (report !== undefined) return showNotice("done", report);
  } catch (error) {
    // The game throws text for bad flags.
    if (typeof error !== "string") return showNotice("failed", String(error));
    if (errand) return showNotice(errand === "set-pin" ? "pinKept" : "faults", error);
    return showNotice("badLink", error.replaceAll(/(^|[\s'])--(?=[a-z])/g, "$1"));
  }
  watchPage();
  acceptDropsAndPastes();
  try {
    supply({ jobs: await downloadJobs(painter) });
  } catch (error) {
    return failDownload(String(error));
  }
  await keepForOffline(isKiosk ? "kiosk.webmanifest" : "mancala.webmanifest");
}

await start();
