import assert from "node:assert/strict";
import { test } from "node:test";
import { Tablet } from "./tablet.js";

test("a name in any script is typed in a real field, and drawn by the browser", async (t) => {
  const tablet = await Tablet.start(t, { viewport: { width: 390, height: 664 } });
  await tablet.context.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await tablet.open("?speed=instant");
  await tablet.tap("two-players", "name-0");
  const field = tablet.page.getByRole("textbox");
  await field.tap();
  await field.pressSequentially("Ελένη <b>");
  assert.equal(await tablet.control("key-a").count(), 0);
  await tablet.photograph("name-field");
  await field.press("Enter");
  await tablet.tap("start");
  await tablet.says("Ελένη <b>’s turn");
  await tablet.photograph("name-greek");
  const drawn = await tablet.page.evaluate(() => window.drawn);
  assert.ok(drawn.includes("Ελένη <b>’s turn") && drawn.every((text) => /[Ε<]/.test(text)), String(drawn));
  assert.match(await tablet.stored("current.ogn"), /\[South "Ελένη <b>"\]/);
});
