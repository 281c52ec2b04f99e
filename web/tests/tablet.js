// A host for the built site, and a tablet that visits it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const SITE = process.env.MANCALA_SITE;
/** This limit only turns a hang into a failure: an unoptimised build is slow under software rendering. */
export const PATIENCE = Number(process.env.MANCALA_PATIENCE ?? 180_000);
const SUB_PATH = "/school/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** The barest host: a sub-path, no headers, and no types but the web's oldest. `meddle` may answer in its place. */
export async function serve() {
  const host = { folder: SITE, requests: [], up: true };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (!host.up) return request.socket.destroy();
    host.requests.push(pathname);
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(host.folder, file)).catch(() => false));
    if (host.meddle?.(file, body, response)) return;
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export function launch(...flags) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
}

export class Tablet {
  errors = [];

  /** A tablet fails the test on a console error, or on a request that leaves the site. */
  static async start(test, { flags = [], ...options } = {}) {
    const tablet = new Tablet();
    tablet.host = await serve();
    tablet.browser = await launch(...flags);
    test.after(async () => {
      await tablet.browser.close();
      tablet.host.close();
      assert.deepEqual(tablet.errors, []);
    });
    const device = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true, locale: "en-GB" };
    tablet.context = await tablet.browser.newContext({ ...device, ...options });
    tablet.context.setDefaultTimeout(PATIENCE);
    tablet.context.on("console", (message) => {
      // A kiosk asks for an exhibit, which a site need not have.
      const isExhibit = message.location().url.startsWith(`${tablet.host.url}exhibit/`);
      if (message.type() === "error" && !isExhibit) tablet.errors.push(`${message.text()} ${message.location().url}`);
    });
    tablet.context.on("weberror", (error) => tablet.errors.push(error.error().stack));
    tablet.context.on("request", (request) => {
      if (!request.url().startsWith(tablet.host.url)) tablet.errors.push(`a request for ${request.url()}`);
    });
    tablet.page = await tablet.context.newPage();
    return tablet;
  }

  /** Forgets the console's reports of downloads that the test made fail. */
  forgiveDownloads() {
    this.errors = this.errors.filter((error) => !/^Failed to load|\/favicon.ico$/.test(error));
  }

  async visit(query = "") {
    await this.page.goto(this.host.url + query);
  }

  async open(query) {
    await this.visit(query);
    await this.ready();
  }

  /** A kiosk welcomes a visitor in the language that it happens to show, so this one has no other. */
  async openInEnglish(query) {
    await this.context.addInitScript(() => (localStorage["mancala/kiosk.toml"] ??= 'languages = ["en"]'));
    await this.open(query);
  }

  async openPanel(pin) {
    const devtools = await this.context.newCDPSession(this.page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 20, y: 20 }] });
    await this.control("digit-0").waitFor();
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.tap(...[...pin].map((digit) => `digit-${digit}`), "done");
    await this.control("back-to-exhibit").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("#notice").waitFor({ state: "hidden" });
  }

  /** The game's buttons are found as a screen reader finds them. */
  control(id) {
    return this.page.locator(`#spoken button[data-id="${id}"][aria-disabled=false]`);
  }

  /** Brings each control into view, as a screen reader does, and touches the canvas where it comes to rest. */
  async tap(...ids) {
    for (const id of ids) {
      await this.control(id).dispatchEvent("focus");
      await this.frames(2);
      let before;
      const box = await this.until(async () => {
        const [last, now] = [before, (before = await this.control(id).boundingBox())];
        await this.frames(2);
        return now?.width > 0 && JSON.stringify(last) === JSON.stringify(now) && now;
      });
      // The game takes a quicker touch on something new for half of a double tap.
      await this.page.waitForTimeout(600);
      await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      // A tap may load another page.
      await this.frames(3).catch((error) => assert.match(error.message, /navigation/));
    }
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async until(found) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await this.page.waitForTimeout(50)) {
      const result = await found();
      if (result) return result;
    }
    assert.fail(`never happened: ${found}\n${await this.page.locator("#stage").textContent()}`);
  }

  /** Waits for words on the screen or in the live region. */
  async says(words) {
    await this.page.locator("#stage").getByText(words).first().waitFor({ state: "attached" });
  }

  /** The stones shown in South's six pits, South's store, and then North's. */
  async stones() {
    const labels = await this.page
      .locator("#spoken button[data-id^=bowl-]")
      .evaluateAll((bowls) => bowls.map((bowl) => [Number(bowl.dataset.id.slice(5)), bowl.textContent]));
    return labels
      .sort(([a], [b]) => a - b)
      .map(([, label]) => Number(label.replace("one stone", "1 stone").match(/(\d+) stone/)[1]));
  }

  async shows(stones) {
    await this.until(async () => String(await this.stones()) === String(stones));
  }

  stored(name) {
    return this.page.evaluate((name) => localStorage.getItem(`mancala/${name}`), name);
  }

  async keptOffline() {
    await this.until(() => this.page.evaluate(() => navigator.serviceWorker.controller !== null));
  }

  /** Keeps a picture, if MANCALA_PICTURES names a folder. */
  async photograph(name) {
    const folder = process.env.MANCALA_PICTURES;
    if (!folder) return;
    await this.page.waitForTimeout(2000);
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
