// Loading, failing to load, installing, updating and links.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest } from "../driver/browser-test.js";
import { Game, eventually } from "../driver/game.js";
import { HOME_NETWORK_HOST } from "../driver/page.js";
import { DIST, scratchFolder } from "../driver/project.js";

/** @typedef {import("../driver/page.js").Page} Page */

const BUILD = readFileSync(join(DIST, "index.html"), "utf8").match(/nightglint-(\w+)\.wasm/)?.[1] ?? "";

/** @type {(page: Page, text: RegExp) => Promise<unknown>} */
const shows = (page, text) =>
  eventually(
    () => `the page to say ${text}`,
    async () => text.test(await page.tab.evaluate(() => document.body.innerText)),
  );

/** Waits until the service worker holds this build, whole, and no other. @type {(page: Page, build: string) => Promise<unknown>} */
const keeps = (page, build) =>
  eventually(
    () => `build ${build} to be kept`,
    () =>
      page.tab.evaluate(async (name) => {
        const kept = await caches.keys();
        const ready = navigator.serviceWorker.controller?.state === "activated";
        return ready && kept.length === 1 && kept[0].endsWith(name);
      }, build),
  );

/** A copy of the site as another build would name it. @param {string} name */
function anotherBuild(name) {
  const folder = scratchFolder();
  cpSync(DIST, folder, { recursive: true });
  for (const file of readdirSync(folder)) renameSync(join(folder, file), join(folder, file.replace(BUILD, name)));
  for (const file of ["index.html", "service-worker.js"].map((template) => join(folder, template))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(BUILD, name));
  }
  return folder;
}

browserTest("a loading screen shows until the game does, and no other host is asked", async (visitor) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(false)));
  visitor.site.intercept = (path) => path.endsWith(".wasm") && released;
  /** @type {string[]} */
  const asked = [];
  const page = await visitor.load({ prepare: (tab) => tab.on("request", (request) => asked.push(request.url())) });
  await shows(page, /Nightglint\s+Loading/);
  release();
  await new Game(page).frames(1);
  assert.equal(await page.tab.evaluate(() => document.body.innerText.trim()), "");
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(visitor.site.url)),
    [],
  );
  assert.ok((await page.heapMegabytes()) < 64);
});

browserTest("without WebGL the page says so", async (visitor) => {
  const removeWebGl = () => void (HTMLCanvasElement.prototype.getContext = () => null);
  await shows(await visitor.load({ prepare: (tab) => tab.evaluateOnNewDocument(removeWebGl) }), /needs WebGL/);
});

browserTest("a failed download says so, and trying again works", async (visitor) => {
  for (const file of ["gl.js", "input.js", ".wasm"]) {
    visitor.site.intercept = (path, response) => path.endsWith(file) && response.writeHead(503).end();
    const page = await visitor.load({ prepare: (tab) => tab.setCacheEnabled(false) });
    await shows(page, /could not be downloaded/);
    page.excuse(/503|TypeError|JSHandle@error/);
    if (file !== ".wasm") continue;
    visitor.site.intercept = () => false;
    await Promise.all([page.tab.waitForNavigation(), page.tab.tap("button")]);
    await new Game(page).screen("play");
  }
});

browserTest("the game can be installed, and plays offline after one visit", async (visitor) => {
  const game = await visitor.play();
  await keeps(game.device, BUILD);
  const devtools = await game.device.tab.createCDPSession();
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter((error) => error.errorId !== "in-incognito"),
    [],
  );

  await game.device.tab.close();
  visitor.site.close();
  const offline = await visitor.play({
    query: "seed=5",
    prepare: async (tab) => (await tab.createCDPSession()).send("Network.clearBrowserCache"),
  });
  await offline.until((state) => state.room === "run/5/1");
});

browserTest("a new build replaces the kept one on the next visit, and never mixes with it", async (visitor) => {
  const first = await visitor.play();
  await keeps(first.device, BUILD);
  await first.device.tab.close();

  visitor.site.folder = anotherBuild("newer");
  for (const network of ["online", "offline"]) {
    const { device } = await visitor.play();
    const loaded = await device.tab.evaluate(() => performance.getEntriesByType("resource").map((file) => file.name));
    const code = loaded.filter((url) => /\.(js|wasm)$/.test(url));
    assert.ok(code.length > 1 && code.every((url) => url.includes("-newer")), `${network}: ${code}`);
    await keeps(device, "newer");
    await device.tab.close();
    visitor.site.close();
  }
});

browserTest("over plain HTTP on a home network, playing, saving and sharing work", async (visitor) => {
  visitor.site.url = visitor.site.url.replace("127.0.0.1", HOME_NETWORK_HOST);
  const game = await visitor.play({ query: "seed=12" });
  assert.equal(await game.device.tab.evaluate(() => isSecureContext), false);
  await game.press("mute");
  await game.device.reload();
  await game.until((state) => state.muted === "true" && state.room === "run/12/1");
  await game.press("pause");
  await game.press("share");
  assert.equal(await game.device.tab.evaluate(() => location.href), `${visitor.site.url}?seed=12`);
});

browserTest("a nonsense seed gives a message and the first screen, and stays text", async (visitor) => {
  for (const seed of ["<img src=x onerror=alert(1)>", "9".repeat(4000), "-1", "고양이\u0000"]) {
    const game = await visitor.play({ query: `seed=${encodeURIComponent(seed)}` });
    await game.told("ui.notice.bad-seed");
    assert.equal((await game.screen("play")).room, "1");
    assert.equal(await game.device.tab.$("img"), null);
    await game.device.tab.close();
  }
});

browserTest("a Korean phone gets Korean", async (visitor) => {
  const speakKorean = () => void Object.defineProperty(navigator, "language", { value: "ko-KR" });
  const game = await visitor.play({ prepare: (tab) => tab.evaluateOnNewDocument(speakKorean) });
  assert.equal((await game.state()).language, "ko");
  assert.equal(await game.device.tab.evaluate(() => document.documentElement.lang), "ko");
});
