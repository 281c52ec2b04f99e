// Reports a script that did not arrive, and has an exhibit try again after any failure to start.
// scripts/build-web writes this into index.html, so it needs no other file, and it is in English only.

const KIOSK_RETRY = 15_000;
/** The notices that may clear by themselves. Chromium refuses WebGL for two minutes after two GPU resets. */
const PASSING = ["noDownload", "noWebGl", "failed"];

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

addEventListener(
  "error",
  (event) => {
    // Once notice.js has spoken, the scripts are all there.
    if (!(event.target instanceof HTMLScriptElement || event instanceof ErrorEvent) || part("notice").dataset.what) {
      return;
    }
    part("notice").dataset.what = "noDownload";
    part("message").textContent = "The game could not be loaded. Check the connection.";
    part("detail").textContent = event.message ?? "A script is missing.";
    part("progress").hidden = true;
    // The browser's own cache may hold a cut-off script. The service worker checks each file, and fetches it anew.
    navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
    Object.assign(part("onward"), { hidden: false, textContent: "Try again", href: location.href.split("#")[0] });
  },
  { capture: true },
);

async function tryAgain() {
  if (!PASSING.includes(part("notice").dataset.what ?? "")) return;
  // With the host still away, a reload would end on the browser's own error page, for good.
  const page = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (page?.ok) location.reload();
}

if (new URLSearchParams(location.search).has("kiosk")) setInterval(tryAgain, KIOSK_RETRY);
