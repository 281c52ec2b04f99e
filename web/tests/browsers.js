// Plays a whole game in the browsers that Playwright cannot drive as they are installed. See scripts/test-browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, serve } from "./tablet.js";

const BROWSERS = {
  // The browser would refuse WebGL on a software driver.
  Firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", {}],
};

async function until(found) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(300)) {
    const result = await found();
    if (result) return result;
  }
  assert.fail(`never happened: ${found}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a browser, and returns the function that sends it a WebDriver command. */
async function drive(test, program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  };
  let session;
  test.after(async () => {
    if (session) await send(`session/${session.sessionId}`, undefined, "DELETE").catch(() => {});
    driver.kill();
  });
  await until(() => send("status").catch(() => false));
  session = await send("session", { capabilities: { alwaysMatch: capabilities } });
  test.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
  return (path, body) => send(`session/${session.sessionId}/${path}`, body);
}

/** Runs in the page. */
function look() {
  const controls = {};
  for (const button of document.querySelectorAll("#spoken button[aria-disabled=false]")) {
    const { x, y, width, height } = button.getBoundingClientRect();
    controls[button.dataset.id] = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }
  return {
    controls,
    pits: [0, 1, 2, 3, 4, 5].map((pit) => document.querySelector(`[data-id=bowl-${pit}]`)?.textContent),
    words: document.querySelector("#stage").textContent,
    trouble: !window.onward.hidden && window.notice.innerText,
    record: localStorage.getItem("mancala/current.ogn") ?? "",
  };
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  test(`${name} plays a game to its result, through a reload, and reviews it`, async (t) => {
    const host = await serve();
    t.after(host.close);
    // The painter comes each way in turn: as it is, and unpacked by the browser.
    let visits = 0;
    host.meddle = (file, body, response) =>
      file.endsWith("painter.wasmz") &&
      visits++ % 2 &&
      response.writeHead(200, { "Content-Encoding": "gzip" }).end(body);
    const send = await drive(t, program, capabilities);
    const see = async () => {
      const page = await send("execute/sync", { script: `return (${look})()`, args: [] });
      assert.equal(page.trouble, false);
      return page;
    };
    const click = async (place) => {
      // The game takes quicker clicks on one place for drumming, which presses nothing new.
      const [rest, pause] = [600, 200].map((duration) => ({ type: "pause", duration }));
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", ...place }, rest, down, pause, up];
      await send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    /** Plays South's last pit that has stones. A click while they move only hurries them, so it is repeated. */
    const playUntil = (done) =>
      until(async () => {
        const page = await see();
        if (done(page)) return page;
        const pit = page.controls[`bowl-${page.pits.findLastIndex((label) => !/\b0 stones/.test(label))}`];
        if (page.controls.hint && pit) await click(pit);
      });

    await send("url", { url: `${host.url}?mode=computer&stones=3&level=6&speed=fast&lang=en&v=3` });
    const before = await playUntil(({ record }) => record.includes(" 2. "));
    await send("refresh", {});
    const after = await playUntil(({ controls }) => controls.rematch);
    assert.ok(after.record.includes(before.record.match(/^1\. .* 2\. /m)[0]), "it is the same game");
    const [score, south, north] = after.record.match(/Result "(\d+)-(\d+)"/);
    assert.equal(Number(south) + Number(north), 36);
    t.diagnostic(score);

    await until(async () => {
      const { controls, words } = await see();
      if (controls.rematch) await click(controls.review);
      return words.includes("All values are exact");
    });
    const folder = process.env.MANCALA_PICTURES;
    if (folder) await writeFile(join(folder, `${name}.png`), await send("screenshot"), "base64");
  });
}
