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
  assert.equal(page.url(), "about:blank", "from the title, Back leaves");
});

test("a stale tab follows the newer one, and what full storage refused is stored later", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  const first = tablet.page;
  await tablet.open("?mode=local&speed=instant");
  await tablet.tap("bowl-2");
  await tablet.shows(AFTER_C);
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

test("a screen reader finds a card in the order of the screen, and hears it", async (t) => {
  const tablet = await Tablet.start(t, SMALL);
  await tablet.open("?mode=local&speed=instant");
  await tablet.tap("menu", "settings");
  await tablet.page.getByRole("log").getByText("Settings").waitFor({ state: "attached" });
  await tablet.tap("tab-sound", "mute");
  await tablet.page.getByRole("log").getByText("Mute: on").waitFor({ state: "attached" });
  const tree = await tablet.page.locator("#spoken").ariaSnapshot();
  assert.match(tree, /^- button "Back"\n- button "Look"\n- button "Sound" \[pressed\]\n.*\n.*\n- paragraph: Sounds\n/);
});
