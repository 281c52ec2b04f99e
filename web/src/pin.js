// An app on the home screen of an iPad or iPhone has storage of its own, and no address bar for ?set-pin.

import { staffTool, isKiosk, visit } from "./address.js";
import { read } from "./files.js";
import { showNotice } from "./notice.js";

const OFFER_LASTS = 15_000;

/** Whoever opens the app is staff. The offer runs out, so that the exhibit also starts with nobody there. */
export async function offerPin() {
  // Only Apple's browsers have this.
  const isInstalled = Reflect.get(navigator, "standalone") === true;
  if (!isKiosk || !isInstalled || staffTool || visit().restarted) return;
  if (/^pin = /m.test(read("mancala/kiosk-ledger.toml") ?? "")) return;
  showNotice("noPin");
  await new Promise((resolve) => setTimeout(resolve, OFFER_LASTS));
  showNotice("loading");
}
