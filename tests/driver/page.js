// The site in a real browser, served from loopback, with a finger for a pointer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import sirv from "sirv";

import { Game, isNear, numbers } from "./game.js";
import { DIST } from "./project.js";

/** @typedef {import("puppeteer-core").Page} Tab */
/** @typedef {import("node:test").TestContext} Test */

export const IS_FIREFOX = process.env.BROWSER_KIND === "firefox";
export const PHONE = { width: 390, height: 844, deviceScaleFactor: 1, hasTouch: true, isMobile: !IS_FIREFOX };
/** Chromium is told that this name is loopback. Unlike loopback's own address, it is not a secure origin. */
export const HOME_NETWORK_HOST = "nightglint.test";
/** The site is always tried from a sub-folder, the harder case. */
const FOLDER = "/games/nightglint/";

export function launchBrowser() {
  const executablePath = execFileSync("which", [IS_FIREFOX ? "firefox-esr" : "chromium"], { encoding: "utf8" }).trim();
  const patience = { timeout: 120_000, protocolTimeout: 300_000 };
  if (IS_FIREFOX) {
    const extraPrefsFirefox = { "dom.w3c_touch_events.enabled": 1, "webgl.force-enabled": true };
    return puppeteer.launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox, ...patience });
  }
  const args = [
    "--use-gl=angle",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-component-update",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  return puppeteer.launch({ executablePath, args, ...patience });
}

/** A static host on loopback whose folder can be swapped, and whose answers can be meddled with. */
export class Site {
  folder = DIST;
  url = "";
  /** @type {(path: string, response: import("node:http").ServerResponse) => unknown} Truthy if it took the request. */
  intercept = () => false;

  #server = createServer(async (request, response) => {
    const path = request.url ?? "";
    if (await this.intercept(path, response)) return;
    if (!path.startsWith(FOLDER)) return void response.writeHead(404).end();
    request.url = path.slice(FOLDER.length - 1);
    // As on GitHub Pages, the browser may keep any file for ten minutes without asking again.
    sirv(this.folder, { maxAge: 600 })(request, response);
  });

  async open() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** Runs in the page, before the game. */
function collectNotices() {
  const shown = new Set();
  /** @type {string | undefined} */
  let latest;
  Reflect.set(globalThis, "noticesShown", shown);
  Object.defineProperty(globalThis, "nightglintReport", {
    get: () => latest,
    set(line) {
      latest = line;
      shown.add(line.match(/\tnotice=([^\t]*)/)?.[1]);
    },
  });
}

export class Page {
  /** Everything that the page logged, threw, or showed in a dialog. @type {string[]} */
  complaints = [];
  /** @type {import("puppeteer-core").TouchHandle | undefined} */
  #finger;

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    tab.setDefaultTimeout(120_000);
    tab.on("console", (message) => this.complaints.push(message.text()));
    tab.on("pageerror", (error) => this.complaints.push(String(error)));
    tab.on("dialog", (dialog) => {
      this.complaints.push(`dialog: ${dialog.message()}`);
      dialog.dismiss();
    });
  }

  /** Takes away the complaints that a test has caused on purpose. @param {RegExp} expected */
  excuse(expected) {
    this.complaints = this.complaints.filter((complaint) => !expected.test(complaint));
  }

  async report() {
    const [shown, line] = await this.tab.evaluate(() => [document.body.dataset.state, globalThis.nightglintReport]);
    assert.ok(shown === "loading" || shown === "playing", `the page shows "${shown}": ${this.complaints}`);
    return line;
  }

  /** @returns {Promise<string[]>} */
  notices() {
    return this.tab.evaluate(() => [...Reflect.get(globalThis, "noticesShown")]);
  }

  /** @type {import("./game.js").Device["aim"]} */
  async aim(state, [x, y]) {
    const height = numbers(state.size)[1];
    const fingertip = Math.min(y + Number(state.lift), height - 1);
    if (this.#finger) return this.#finger.move(x, fingertip);
    if (isNear(state.light, [x, y], 0.1)) return;
    this.#finger = await this.tab.touchscreen.touchStart(x, fingertip);
    if (isNear((await new Game(this).frames(2)).light, [x, y], 2)) return;
    // A finger that came down on a switch takes the light along only once it is dragged.
    await this.#finger.move(x, fingertip - 20);
    await new Game(this).frames(2);
    await this.#finger.move(x, fingertip);
  }

  async lift() {
    await this.#finger?.end();
    this.#finger = undefined;
  }

  /** @type {import("./game.js").Device["tap"]} */
  async tap([x, y]) {
    await this.lift();
    await this.tab.touchscreen.tap(x, y);
  }

  /**
   * Taps once before each of the next few frames. The page makes these touches itself, to time them exactly.
   * @type {(point: number[], frames: number) => Promise<void>}
   */
  async tapWithinFrames(point, frames) {
    await this.lift();
    /** @type {(point: number[], count: number) => Promise<void>} */
    const tapInPage = async ([clientX, clientY], count) => {
      const changedTouches = [new Touch({ identifier: 7, target: canvas, clientX, clientY })];
      for (let tap = 0; tap < count; tap++) {
        for (const type of ["touchstart", "touchend"]) {
          canvas.dispatchEvent(new TouchEvent(type, { changedTouches, bubbles: true, cancelable: true }));
        }
        await new Promise(requestAnimationFrame);
      }
    };
    await this.tab.evaluate(tapInPage, point, frames);
  }

  async reload() {
    await this.lift();
    await this.tab.reload();
  }

  /** The GL objects that are alive. */
  gpuObjects() {
    return this.tab.evaluate(() => ({
      textures: GL.textures.filter(Boolean).length,
      framebuffers: GL.framebuffers.filter(Boolean).length,
      programs: GL.programs.filter(Boolean).length,
      buffers: GL.buffers.filter(Boolean).length,
    }));
  }

  heapMegabytes() {
    return this.tab.evaluate(() => wasm_memory.buffer.byteLength / 2 ** 20);
  }
}

/**
 * @typedef {object} Visit
 * @property {string} [query] Parameters of the link, besides `report`.
 * @property {Partial<import("puppeteer-core").Viewport>} [viewport] Changes to `PHONE`.
 * @property {(tab: Tab) => unknown} [prepare] Runs before the page loads.
 */

/** One test's own browser profile and host. When the test ends, no page may have complained. */
export class Visitor {
  site = new Site();
  /** @type {Page[]} */
  #pages = [];

  /** @param {import("puppeteer-core").BrowserContext} profile */
  constructor(profile) {
    this.profile = profile;
  }

  /** @param {Visit} [visit] */
  async load({ query = "", viewport = {}, prepare } = {}) {
    const page = new Page(await this.profile.newPage());
    this.#pages.push(page);
    await page.tab.setViewport({ ...PHONE, ...viewport });
    await page.tab.evaluateOnNewDocument(collectNotices);
    await prepare?.(page.tab);
    await page.tab.goto(`${this.site.url}?report&${query}`, { waitUntil: "domcontentloaded" });
    return page;
  }

  /** @param {Visit} [visit] */
  async play(visit) {
    const game = new Game(await this.load(visit));
    await game.state();
    return game;
  }

  async leave() {
    await this.profile.close();
    this.site.close();
    return this.#pages.flatMap((page) => page.complaints);
  }
}
