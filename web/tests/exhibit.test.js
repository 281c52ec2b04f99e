import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Tablet } from "./tablet.js";

const EXAMPLE = fileURLToPath(new URL("../../assets/kiosk/example", import.meta.url));
const KIOSK = "?kiosk&speed=instant";
/** The screen is small, since it is drawn in software. */
const SMALL = { viewport: { width: 800, height: 500 } };

/** The example's files, by name. */
async function example() {
  const names = await readdir(EXAMPLE);
  return new Map(await Promise.all(names.map(async (name) => [name, await readFile(join(EXAMPLE, name))])));
}

function rewrite(files, name, old, text) {
  files.set(name, Buffer.from(String(files.get(name)).replace(old, text)));
}

function hostExhibit(host, files) {
  host.meddle = (file, _, response) => {
    const body = file.startsWith("exhibit/") && files.get(file.slice("exhibit/".length));
    return body === "busy" ? response.writeHead(503).end() : body && response.end(body);
  };
}

/** Waits for the check with this headline, and returns its lines. */
async function report({ page }, headline) {
  await page.locator("#message").getByText(headline).waitFor();
  return page.locator("#detail").textContent();
}

test("an exhibit beside the site is shown, checked, and kept offline", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page, host } = tablet;
  const files = await example();
  hostExhibit(host, files);
  await tablet.open(KIOSK);
  await tablet.keptOffline();

  // Format 1 of the shelf has no number, and the panel made its changes in a copy of the exhibit's settings.
  const copy = String(files.get("kiosk.toml")).replace("idle = 60", "idle = 45");
  await page.evaluate(async (copy) => {
    localStorage["mancala/kiosk.toml"] = copy;
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const shelves = (await result(indexedDB.open("mancala-exhibits")))
      .transaction("shelves", "readwrite")
      .objectStore("shelves");
    await result(shelves.put({ hosted: (await result(shelves.get("mancala"))).hosted }, "mancala"));
  }, copy);
  rewrite(files, "kiosk.toml", '"sand", "wood"', '"carton"');
  await tablet.visit(`${KIOSK}&check-kiosk`);
  const lines = await report(tablet, "Done.");
  assert.ok(lines.startsWith(`Checked: the exhibit at ${host.url}exhibit/\n`), lines);
  assert.match(lines, /“Seeds and Stones”.*\nmancala\/kiosk.toml: sets idle, whatever/s);
  assert.match(await tablet.stored("kiosk.toml"), /^idle = 45$/m);
  await tablet.photograph("check");

  files.set("carton.jpg", "busy");
  await page.reload();
  assert.match(await report(tablet, "could not be read"), /carton\.jpg.*503.*\nChecked: the copy that this device has/);
  await tablet.photograph("check-unread");

  rewrite(files, "exhibit.toml", "Make your own", "<b>Make</b> one");
  files.set("carton.jpg", Buffer.from("not a picture"));
  await page.reload();
  assert.match(await report(tablet, "faulty parts"), /^Checked: .*\n.*carton\.jpg: it is not a PNG or JPEG picture$/);

  host.up = false;
  await page.getByRole("link", { name: "Open the exhibit" }).tap();
  await tablet.ready();
  await tablet.tap("wake");
  await tablet.control("game-mangala").waitFor();
  await tablet.tap("about-this-game");
  await tablet.says("Harbour Museum, gallery 2");
  await tablet.photograph("exhibit-page");
  await tablet.tap("page-next");
  await tablet.says(/<b>Make<\/b> one|Fabrique le tien|Bau dein eigenes/);
  tablet.forgiveDownloads();
});

test("staff set a PIN after two slips, and changing it needs the old one", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page } = tablet;
  const answers = [];
  page.on("dialog", (dialog) => (answers[0] ? dialog.accept(answers.shift()) : dialog.dismiss()));
  const ledger = () => tablet.stored("kiosk-ledger.toml").then((text) => text?.match(/^pin = .*/m)?.[0]);
  await tablet.visit("?set-pin");
  assert.equal(await report(tablet, "The PIN was not changed."), "no PIN was given");
  await tablet.photograph("pin-kept");
  const entries = await page.evaluate(() => history.length);
  for (const [typed, outcome, changes] of [
    [["12"], "a PIN has 4 to 12 digits", false],
    [["4071"], "The PIN is set.", true],
    [["1234"], "that is not the present PIN", false],
    [["4071", "1234"], "The PIN is set.", true],
  ]) {
    const [before, retry] = [await ledger(), page.getByRole("link", { name: "Try again" })];
    answers.push(...typed);
    await ((await retry.count()) ? retry.tap() : page.reload());
    await page.getByText(outcome).waitFor();
    assert.equal((await ledger()) !== before, changes, outcome);
  }
  await page.getByRole("link", { name: "Open the exhibit" }).tap();
  await page.waitForURL(/kiosk/);
  assert.equal(await page.evaluate(() => history.length), entries, "no Back leads to the prompt");
});

test("an import keeps the panel's settings and the hosted pictures, and can be undone", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page, host } = tablet;
  const files = await example();
  rewrite(files, "kiosk.toml", '"en", "fr", "de"', '"en"');
  hostExhibit(host, files);
  page.once("dialog", (dialog) => dialog.accept("4071"));
  await tablet.visit("?set-pin&speed=instant");
  const openImport = async (...taps) => {
    await page.getByRole("link", { name: "Open the exhibit" }).tap();
    await tablet.control("wake").waitFor();
    await tablet.ready();
    await tablet.openPanel("4071");
    await tablet.tap(...taps, "import-exhibit");
  };
  const choose = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tablet.tap("import-choose")]);
    await chooser.setFiles({ name, buffer: Buffer.from(text), mimeType: "text/plain" });
  };
  await openImport("loudest-previous");
  assert.equal(await tablet.control("import-undo").count(), 0);
  await tablet.photograph("panel-import");
  await choose("logo.png", "");
  await tablet.says("Choose all the files");
  await tablet.tap("dismiss");
  await choose("exhibit.toml", 'title = "Ours"\nlogo = "logo.png"');
  const imported = await report(tablet, "Done.");
  assert.match(
    imported,
    /^Checked: .* imported in the panel\n.*“Ours”; pages: 0; pictures: 1\n.*\n.*sets volume, what/,
  );

  await openImport();
  await tablet.tap("import-undo");
  assert.match(await report(tablet, "Done."), /“Seeds and Stones”; pages: 2; pictures: 3\n.*\n.*sets volume, what/);
});

test("a visitor's game outlasts a lost WebGL context, but not a reload", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page } = tablet;
  await tablet.openInEnglish(KIOSK);
  await tablet.tap("wake", "with-a-friend", "bowl-0");
  const stones = [0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0];
  await tablet.shows(stones);

  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => window.game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  await tablet.ready();
  await tablet.control("menu").waitFor();
  await tablet.shows(stones);

  await tablet.reload();
  await tablet.control("wake").waitFor();
});

test("an exhibit loads itself again after four hours, but not during a visit", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page } = tablet;
  // Only the date and the page's slow timers are hurried, so the game's own time runs as usual.
  await tablet.context.addInitScript(() => {
    const [now, repeat] = [Date.now, setInterval];
    Date.now = () => now() + (window.hoursLater ?? 0) * 3_600_000;
    window.setInterval = (act, gap) => repeat(act, gap === 60_000 ? 100 : gap);
  });
  const skipTo = async (hours) => {
    await page.evaluate((hours) => (window.hoursLater = hours), hours);
    await page.waitForTimeout(1000);
    assert.equal(await page.evaluate(() => window.hoursLater), hours, "the page has not reloaded");
  };
  await tablet.context.addInitScript(() => (localStorage["mancala/kiosk.toml"] = "idle = 6\ncountdown = 1"));
  await tablet.open(KIOSK);
  await skipTo(3.5);
  await tablet.tap("wake");
  await tablet.control("with-a-friend").waitFor();
  await skipTo(4.5);
  await page.waitForEvent("load");
  await tablet.control("wake").waitFor();
});
