import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Tablet } from "./tablet.js";

const SMALL = { viewport: { width: 640, height: 360 } };
/** Every visit then depends on the host. */
const NO_OFFLINE_COPY = { serviceWorkers: "block" };
const CHECKED = "No exhibit was found.";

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
    ["game=kalah&record=1.+C+C", /^record: .*the pit is empty/],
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

test("a host's parameters and an unknown language are ignored, and values are read as people type them", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  await tablet.open("?v=3&version=2&help&=&window=1&kiosk=0&mute=true&mode=Local&game=Kalah&stones=3&seed=0&lang=it");
  await tablet.shows([3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0]);
  assert.equal(await tablet.page.locator("link[rel=manifest]").getAttribute("href"), "mancala.webmanifest");
  await tablet.open("?lang=fr-CA&speed=instant");
  await tablet.tap("journey");
  await tablet.says("Aucune étoile");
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
    assert.equal(await tablet.page.locator("#message").textContent(), CHECKED);
    assert.ok(await tablet.page.evaluate(() => window.progress.value === window.progress.max));
  }
});

test("a script or a module that does not arrive gets a message", async (t) => {
  const tablet = await Tablet.start(t, NO_OFFLINE_COPY);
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
  await tablet.page.getByText(CHECKED).waitFor();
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

test("an exhibit whose download fails or whose WebGL is blocked keeps trying, and then starts", async (t) => {
  const tablet = await Tablet.start(t, NO_OFFLINE_COPY);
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
    await page.getByText(CHECKED).waitFor();
  }

  // Chromium refuses WebGL in this way for two minutes after two GPU resets.
  await page.addInitScript(() => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    if (sessionStorage.loads <= 2) HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  for (let tries = 0; tries < 2; tries++) {
    await page.getByText("This game needs WebGL 2").waitFor();
    await Promise.all([page.waitForEvent("load"), page.clock.fastForward(15_000)]);
  }
  await page.getByText(CHECKED).waitFor();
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

test("?kiosk makes an exhibit that keeps the screen on, stays after Back and opens to its PIN", async (t) => {
  const tablet = await Tablet.start(t);
  const { page } = tablet;
  await tablet.context.addInitScript(() => {
    navigator.wakeLock.request = async (type) => (window.locked = type);
    navigator.audioSession = { type: "auto" };
    window.formats = 0;
    Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
      construct: (original, values) => (window.formats++, new original(...values)),
    });
  });
  page.once("dialog", (dialog) => dialog.accept("4071"));
  await tablet.visit("?set-pin");
  await page.getByText("The PIN is set.").waitFor();

  await tablet.openInEnglish("?kiosk&speed=instant");
  assert.equal(await page.evaluate(() => window.locked), "screen");
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback", "the silent switch is ignored");
  const formats = await page.evaluate(() => window.formats);
  await tablet.frames(10);
  assert.equal(await page.evaluate(() => window.formats), formats, "the time zone is not looked up in each frame");
  await tablet.photograph("attract");
  await tablet.tap("wake", "with-a-friend", "bowl-0");
  await tablet.shows([0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
  assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
  assert.equal(await tablet.stored("current.ogn"), null);
  for (let backs = 0; backs < 3; backs++) {
    await page.goBack();
    await tablet.until(() => page.evaluate(() => history.state?.depth === 2));
  }
  await tablet.shows([0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);

  const devtools = await tablet.context.newCDPSession(page);
  await tablet.openPanel("4071");
  assert.equal(JSON.parse((await devtools.send("Page.getAppManifest")).data).start_url, "./?kiosk");
});
