import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE, Tablet } from "./tablet.js";

test("without WebGL 2 there is a plain message, and no download", async (t) => {
  const tablet = await Tablet.start(t, { flags: ["--disable-webgl2"], locale: "fr-FR" });
  await tablet.visit();
  await tablet.page.getByText("Ce jeu a besoin de WebGL 2").waitFor();
  await tablet.photograph("no-webgl");
  assert.ok(!tablet.host.requests.some((path) => path.includes(".wasm")));
});

test("bad parameters get a message in which their text stays text", async (t) => {
  const tablet = await Tablet.start(t);
  const { page } = tablet;
  for (const [query, cause] of [
    ["position=1,2,3", /^position: /],
    ["record=1.+C+C", /^record: .*the pit is empty/],
    ["kiosk=perhaps", /unexpected value 'perhaps' for 'kiosk'/],
    ["level=<img src=x>", /invalid value '<img src=x>' for 'level/],
  ]) {
    await tablet.visit(`?${query}`);
    await page.getByText("Something is wrong with this link").waitFor();
    assert.match(await page.locator("#detail").textContent(), cause);
    assert.equal(await page.locator("#detail *").count(), 0);
  }
  await tablet.photograph("bad-link");
  assert.ok(await page.evaluate(() => window.progress.value === window.progress.max), "every byte was counted");
  await page.getByRole("link", { name: "Open the game" }).tap();
  await tablet.control("play").waitFor();
});

test("a host's parameters are ignored, and a switch may have a value", async (t) => {
  const tablet = await Tablet.start(t);
  await tablet.open("?v=3&version=2&help&=&window=1&kiosk=0&mute=true&mode=local&stones=3&seed=0");
  await tablet.shows([3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0]);
  assert.equal(await tablet.page.locator("link[rel=manifest]").getAttribute("href"), "mancala.webmanifest");
  await tablet.open("?kiosk=1&idle=1&v=3");
  await tablet.control("wake").waitFor();
  assert.equal(await tablet.page.locator("link[rel=manifest]").getAttribute("href"), "kiosk.webmanifest");
});

test("the painter loads from a host that calls it gzip-encoded, whether or not it packs it again", async (t) => {
  const tablet = await Tablet.start(t);
  for (const pack of [(body) => body, (body) => gzipSync(body, { level: 0 })]) {
    tablet.host.meddle = (file, body, response) =>
      file.endsWith(".wasmz") && response.writeHead(200, { "Content-Encoding": "gzip" }).end(pack(body));
    await tablet.visit("?check-kiosk");
    await tablet.page.getByRole("link").waitFor();
    assert.equal(await tablet.page.locator("#message").textContent(), "Done.");
    assert.ok(await tablet.page.evaluate(() => window.progress.value === window.progress.max));
  }
});

test("a script or a module that does not arrive gets a message", async (t) => {
  const tablet = await Tablet.start(t);
  for (const [files, status, text] of [
    [/^code-/, 404, ""],
    [/speech\.js$/, 503, ""],
    [/game\.js$/, 200, "export function cutShort("],
    [/paint-worker\.js$/, 404, ""],
    [/wasmz$/, 200, "<p>Sign in to this network"],
    [/wasmb$/, 200, "<p>Sign in to this network"],
  ]) {
    tablet.host.meddle = (file, _, response) =>
      files.test(file) && response.writeHead(status, { "Content-Type": "text/javascript" }).end(text);
    await tablet.visit("?check-kiosk");
    await tablet.page.getByText("The game could not be loaded").waitFor();
  }
  tablet.host.meddle = undefined;
  tablet.errors = [];
  await tablet.page.getByRole("link", { name: "Try again" }).tap();
  await tablet.page.getByText("are fine").waitFor();
});

test("a move can be made before the searches have come, and their loss gets a message", async (t) => {
  const tablet = await Tablet.start(t, { viewport: { width: 640, height: 360 } });
  let held;
  tablet.host.meddle = (file, body, response) => file.endsWith("jobs.wasmb") && (held = { body, response });
  await tablet.open("?mode=computer&level=1&speed=instant");
  await tablet.tap("bowl-0");
  await tablet.shows([0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
  held.response.writeHead(503).end();
  held = undefined;
  await tablet.page.getByText("The game could not be loaded").waitFor();
  tablet.forgiveDownloads();

  await tablet.page.getByRole("link", { name: "Try again" }).tap();
  await tablet.until(() => held);
  await tablet.shows([0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
  held.response.writeHead(200).end(held.body);
  tablet.host.meddle = undefined;
  await tablet.until(async () => /1\. A [a-f]/.test(await tablet.stored("current.ogn")));
});

test("an exhibit whose download fails waits for its host, and then starts", async (t) => {
  const tablet = await Tablet.start(t);
  const { page, host } = tablet;
  await page.clock.install();
  for (const files of [/start\.js$/, /game\.wasmb$/]) {
    host.meddle = (file, _, response) => files.test(file) && response.writeHead(503).end();
    await tablet.visit("?kiosk&check-kiosk");
    await page.getByText("The game could not be loaded").waitFor();
    host.up = false;
    const isProbe = (request) => request.url() === page.url();
    await Promise.all([page.waitForEvent("requestfailed", isProbe), page.clock.fastForward(15_000)]);
    Object.assign(host, { up: true, meddle: undefined });
    await page.clock.fastForward(15_000);
    await page.getByText("are fine").waitFor();
  }
  tablet.forgiveDownloads();
});

test("an installed iPad exhibit offers a PIN until it has one, and starts without an answer", async (t) => {
  const tablet = await Tablet.start(t);
  const { page } = tablet;
  await tablet.context.addInitScript(() => (navigator.standalone = true));
  const offer = page.getByRole("link", { name: "Set a PIN" });
  const answer = async (pin, report) => {
    page.once("dialog", (dialog) => dialog.accept(pin));
    await offer.tap();
    await page.getByText(report).waitFor();
    await page.getByRole("link", { name: "Open the exhibit" }).tap();
  };
  await tablet.visit("?kiosk");
  await offer.waitFor();
  await tablet.photograph("no-pin");
  await tablet.ready();

  await page.reload();
  await answer("12", "a PIN has 4 to 12 digits");
  await answer("4071", "The PIN is set.");
  await offer.or(tablet.control("wake")).waitFor();
  assert.equal(await offer.count(), 0);
});

test("?kiosk makes an exhibit that keeps the screen on and opens to its PIN", async (t) => {
  const tablet = await Tablet.start(t);
  const { page } = tablet;
  await tablet.context.addInitScript(() => {
    navigator.wakeLock.request = async (type) => (window.locked = type);
  });
  page.once("dialog", (dialog) => dialog.accept("4071"));
  await tablet.visit("?set-pin");
  await page.getByText("The PIN is set.").waitFor();

  await tablet.openInEnglish("?kiosk&speed=instant");
  assert.equal(await page.evaluate(() => window.locked), "screen");
  await tablet.photograph("attract");
  await tablet.tap("wake", "with-a-friend", "bowl-0");
  await tablet.shows([0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
  assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
  assert.equal(await tablet.stored("current.ogn"), null);

  const devtools = await tablet.context.newCDPSession(page);
  await tablet.openPanel("4071");
  assert.equal(JSON.parse((await devtools.send("Page.getAppManifest")).data).start_url, "./?kiosk");
});

/** A copy of the site under another release's name. */
async function nextRelease(test) {
  const folder = await mkdtemp(join(tmpdir(), "mancala-"));
  test.after(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  const old = (await readdir(folder)).find((name) => name.startsWith("code-"));
  await rename(join(folder, old), join(folder, "code-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "code-next"));
  }
  return { folder, old };
}

test("an update comes whole or not at all, and keeps the saved game", async (t) => {
  const tablet = await Tablet.start(t);
  const { page, host } = tablet;
  const releasesInUse = () =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/code-\w+/) ?? [])),
    ]);
  const update = () =>
    page.evaluate(async () => {
      const worker = (await (await navigator.serviceWorker.ready).update()).installing;
      while (worker.state === "installing") await new Promise((next) => (worker.onstatechange = next));
      return worker.state;
    });
  await tablet.open(`?mode=local&speed=instant&position=${encodeURIComponent("1,2,3,4,5,6/1/6,5,4,3,2,1/5 N")}`);
  await tablet.tap("bowl-15");
  const stones = [1, 2, 3, 4, 5, 6, 1, 6, 5, 4, 3, 2, 0, 6];
  await tablet.shows(stones);
  await tablet.keptOffline();

  const { folder, old } = await nextRelease(t);
  host.folder = folder;
  const late = join(folder, "code-next", "jobs.js");
  await rename(late, `${late}.part`);
  assert.equal(await update(), "redundant");
  await rename(`${late}.part`, late);
  assert.equal(await update(), "installed");
  // Repainting starts a worker, whose script the host no longer has.
  await page.setViewportSize({ width: 900, height: 700 });
  await page.waitForEvent("worker");
  assert.deepEqual(await releasesInUse(), [old]);

  host.up = false;
  await page.reload();
  await page.locator('script[src^="code-next"]').waitFor({ state: "attached" });
  await tablet.ready();
  await tablet.shows(stones);
  assert.deepEqual(await releasesInUse(), ["code-next"]);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});
