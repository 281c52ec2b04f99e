import assert from "node:assert/strict";
import { test } from "node:test";
import { Tablet } from "./tablet.js";

const SMALL = { viewport: { width: 640, height: 360 } };
const AFTER_C = [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0];
const offers = (tablet, id) => tablet.control(id).waitFor({ state: "attached" });

test("the browser's Back is the game's, and a reload keeps the place and the chosen language", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page } = tablet;
  await tablet.open("?lang=es&speed=instant&record=1.+C+F");
  await tablet.tap("step-on", "menu", "settings", "language-previous");
  await tablet.until(() => !page.url().includes("lang="));
  await page.goBack();
  await offers(tablet, "play-from-here");
  await page.goBack();
  await offers(tablet, "step-on");

  await tablet.reload();
  await tablet.says("Move 1 of 1");
  await tablet.tap("menu", "main-menu");
  await tablet.until(() => page.evaluate(() => !history.state.depth));
  await page.goBack();
  assert.equal(page.url(), "about:blank", "from Home, Back leaves");
});

test("Back at the table opens and closes the menu, and Chromium is given no cause to skip the page", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const devtools = await tablet.context.newCDPSession(tablet.page);
  const issues = [];
  devtools.on("Audits.issueAdded", ({ issue }) => issues.push(JSON.stringify(issue)));
  await tablet.open("?speed=instant");
  await tablet.tap("two-players", "start");
  await offers(tablet, "bowl-0");
  await devtools.send("Audits.enable");
  // Playwright's own scripts count as gestures, which would hide the fault.
  const holds = async (expression) => (await devtools.send("Runtime.evaluate", { expression })).result.value;
  for (const id of ["main-menu", "bowl-0", "main-menu"]) {
    const { entries, currentIndex } = await devtools.send("Page.getNavigationHistory");
    await devtools.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
    await tablet.until(() => holds(`history.state?.depth > 0 && !!document.querySelector("[data-id=${id}]")`));
  }
  assert.doesNotMatch(String(issues), /Skippable/);
});

test("a pause costs the mover no time, however it began, and outlasts a reload", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const { page } = tablet;
  const PAUSE = 4;
  const sleep = (seconds) => page.waitForTimeout(seconds * 1000);
  const secondsLeft = async () => Number((await tablet.stored("current.ogn")).match(/NorthClock "([\d.]+)/)[1]);
  const hide = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await tablet.open("?speed=instant");
  await tablet.tap("two-players", "more", "preset-15", "back", "start", "bowl-0");
  const menu = await tablet.control("menu").boundingBox();
  const ways = {
    escape: () => page.keyboard.press("Escape"),
    back: () => page.goBack(),
    tap: () => page.touchscreen.tap(menu.x + menu.width / 2, menu.y + menu.height / 2),
    hiding: () =>
      hide(true)
        .then(() => sleep(1))
        .then(() => hide(false)),
  };
  await ways.escape();
  await offers(tablet, "resume");
  for (const [way, pause] of [...Object.entries(ways), ["escape again", ways.escape]]) {
    await sleep(PAUSE);
    const before = await secondsLeft();
    // The clock may run only from the key that resumes until the menu is seen again.
    const resumed = Date.now();
    await page.keyboard.press("Escape");
    await tablet.control("resume").waitFor({ state: "detached" });
    await sleep(1);
    await pause();
    await offers(tablet, "resume");
    const ran = (Date.now() - resumed) / 1000;
    await tablet.until(async () => (await secondsLeft()) < before);
    const charged = before - (await secondsLeft());
    assert.ok(charged <= ran + 0.1, `${way}: ${charged} s were charged for ${ran} s of play`);
  }

  const paused = await secondsLeft();
  await tablet.reload();
  await offers(tablet, "resume");
  await sleep(2);
  assert.equal(await secondsLeft(), paused);
});

test("a stale tab follows the newer one, and what full storage refused is stored later", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const first = tablet.page;
  await first.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++ < 0;
  });
  await tablet.open("?speed=instant");
  assert.equal(await first.evaluate(() => window.asked), 0, "there is nothing to keep yet");
  await tablet.tap("two-players", "start");
  await tablet.tap("bowl-2");
  await tablet.shows(AFTER_C);
  assert.equal(await first.evaluate(() => window.asked), 1);
  await tablet.tap("menu", "main-menu");

  tablet.page = await tablet.context.newPage();
  await tablet.open("?continue&speed=instant");
  await tablet.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tablet.tap("bowl-0");
  await tablet.says("Saving does not work");
  assert.doesNotMatch(await tablet.stored("current.ogn"), /1\. C A/);
  await tablet.page.evaluate(() => localStorage.removeItem("0"));
  await tablet.until(async () => /1\. C A/.test(await tablet.stored("current.ogn")));
  await tablet.page.close();

  tablet.page = first;
  await tablet.tap("continue");
  await tablet.shows([0, 5, 1, 6, 6, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
});

test("a screen reader finds a page in the order of the screen, and hears it", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  await tablet.open("?mode=local&speed=instant");
  await tablet.tap("menu", "settings");
  await tablet.page.getByRole("log").getByText("Settings").waitFor({ state: "attached" });
  await tablet.tap("mute");
  await tablet.page.getByRole("log").getByText("Mute: on").waitFor({ state: "attached" });
  const tree = await tablet.page.locator("#spoken").ariaSnapshot();
  assert.match(tree, /^- button "Back"\n[^]*Look and language[^]*Sound[^]*button "Mute" \[pressed\][^]*Accessibility/);
});

test("a page scrolls under a finger, and presses nothing by it", async (t) => {
  const tablet = await Tablet.start(t, { viewport: { width: 390, height: 664 } });
  await tablet.open("?speed=instant");
  await tablet.tap("settings");
  const top = async () => (await tablet.control("mute").boundingBox()).y;
  await tablet.page.waitForTimeout(1000);
  const [before, settings] = [await top(), await tablet.stored("settings.toml")];
  const devtools = await tablet.context.newCDPSession(tablet.page);
  await devtools.send("Input.synthesizeScrollGesture", { x: 100, y: 560, yDistance: -300, gestureSourceType: "touch" });
  await tablet.until(async () => (await top()) < before - 250);
  assert.equal(await tablet.stored("settings.toml"), settings);
});
