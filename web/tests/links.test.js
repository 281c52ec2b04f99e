import assert from "node:assert/strict";
import { test } from "node:test";
import { Tablet } from "./tablet.js";

const DEVICE = { viewport: { width: 640, height: 360 }, permissions: ["clipboard-read", "clipboard-write"] };

/** Plays the last pit that has stones until the turn is over, and returns the link; or nothing after the game. */
async function takeTurn(tablet) {
  for (;;) {
    const state = await tablet.until(async () => {
      const before = await tablet.stones();
      await tablet.frames(6);
      if (await tablet.control("share").count()) return "share";
      const stones = await tablet.stones();
      const isStill = String(before) === String(stones) && stones.reduce((a, b) => a + b, 0) === 12;
      const isMine = await tablet.page
        .locator("#spoken")
        .getByText(new RegExp(`^${tablet.name}(’s turn| goes)`))
        .count();
      return isStill && isMine && stones;
    });
    if (state === "share") break;
    await tablet.tap(`bowl-${state.slice(0, 6).findIndex((count) => count > 0)}`);
  }
  if ((await tablet.control("share").textContent()) !== "Share") return undefined;
  await tablet.tap("share");
  await tablet.says("The link is copied.");
  return tablet.page.evaluate(() => navigator.clipboard.readText());
}

test("a cancelled share sheet leaves the move unsent", async (t) => {
  const tablet = await Tablet.start(t, DEVICE);
  const { page } = tablet;
  await tablet.context.addInitScript(() => {
    window.sheets = 0;
    navigator.share = async () => {
      if (window.sheets++ === 0) throw new DOMException("cancelled", "AbortError");
    };
  });
  await tablet.open("?speed=instant");
  await tablet.tap("two-players", "by-link", "new-link", "bowl-0");
  await tablet.control("share").waitFor();
  const unsent = await tablet.stored("links.toml");
  await tablet.tap("share");
  await tablet.until(() => page.evaluate(() => window.sheets === 1));
  await tablet.frames(5);
  assert.equal(await tablet.stored("links.toml"), unsent);
  await tablet.tap("share");
  await tablet.until(async () => (await tablet.stored("links.toml")) !== unsent);
});

test("two browser profiles play a whole game by link", async (t) => {
  let [mover, other] = [await Tablet.start(t, DEVICE), await Tablet.start(t, DEVICE)];
  [mover.name, other.name] = ["Player 1", "Player 2"];
  await mover.open("?stones=1&speed=instant");
  await mover.tap("two-players", "by-link", "new-link");
  let turns = 0;
  for (let link; (link = await takeTurn(mover)); turns++) {
    assert.ok(link.startsWith(`${mover.host.url}?turn=`) && link.length < 200, link);
    await mover.tap("dismiss");
    // The first link is opened, and the later ones are pasted.
    if (turns === 0) {
      await other.open(`${new URL(link).search}&speed=instant`);
      await other.reload();
    } else {
      await other.page.evaluate((link) => navigator.clipboard.writeText(link), link);
      await other.tap("paste-link");
      await other.control("paste-link").waitFor({ state: "detached" });
    }
    [mover, other] = [other, mover];
  }
  assert.ok(turns > 2);
  for (const tablet of [mover, other]) {
    await tablet.control("review").waitFor();
    const games = await tablet.page.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => /games\/.*\.ogn$/.test(key)),
    );
    assert.match(games[0][1], /\[Result "\d+-\d+"\]/);
    assert.equal(await tablet.stored("current.ogn"), null);
  }
});
