// Times screens in Chromium at 390x844 with pixel ratio 3, for `cargo xtask bench`: `node bench.js TARGET...`.
// Prints one JSON line for the start-up, and then one for each target.

import { Game, parseReport } from "../driver/game.js";
import { Visitor, launchBrowser } from "../driver/page.js";

const VIEWPORT = { deviceScaleFactor: 3 };
const STARTS = 5;
const WARM_UP_FRAMES = 10;
const FRAMES = 30;

/** @param {number[]} values */
const median = (values) => [...values].sort((one, other) => one - other)[values.length >> 1];

/**
 * Runs in the page: times each frame from its start until the GPU has drawn it, with the mouse moving.
 * @param {number} count
 * @returns {Promise<{ milliseconds: number, line: string }[]>}
 */
async function timeFrames(count) {
  const frames = [];
  const pixel = new Uint8Array(4);
  const game = wasm_exports;
  // The page's own loop is given nothing to draw meanwhile.
  globalThis.wasm_exports = { ...game, frame() {} };
  for (let frame = 0; frame < count; frame++) {
    await new Promise(requestAnimationFrame);
    const [clientX, clientY] = [120 + 40 * Math.cos(frame / 5), 320 + 15 * Math.sin(frame / 5)];
    dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY }));
    const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    finish();
    const began = performance.now();
    game.frame();
    finish();
    frames.push({ milliseconds: performance.now() - began, line: globalThis.nightglintReport ?? "" });
  }
  return frames;
}

/** Runs in the page: notes when the GPU has drawn the first frame, counting from the request for the page. */
function timeFirstFrame() {
  new MutationObserver(() => {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    Reflect.set(globalThis, "firstFrameAt", performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

const browser = await launchBrowser();

/**
 * @template Result
 * @param {import("../driver/page.js").Visit} visit
 * @param {(page: import("../driver/page.js").Page) => Promise<Result>} measure
 */
async function onFirstVisit(visit, measure) {
  const visitor = new Visitor(await browser.createBrowserContext());
  await visitor.site.open();
  try {
    const page = await visitor.load({ ...visit, viewport: VIEWPORT });
    await new Game(page).state();
    return await measure(page);
  } finally {
    await visitor.leave();
  }
}

try {
  const starts = [];
  for (let start = 0; start < STARTS; start++) {
    const prepare = (/** @type {import("puppeteer-core").Page} */ tab) => tab.evaluateOnNewDocument(timeFirstFrame);
    starts.push(await onFirstVisit({ prepare }, (page) => page.tab.evaluate(() => Reflect.get(self, "firstFrameAt"))));
  }
  console.log(JSON.stringify({ browser: await browser.version(), first_frame_ms: median(starts) }));

  for (const target of process.argv.slice(2)) {
    const figures = await onFirstVisit({ query: `quality=full&open=${target}` }, async (page) => {
      const frames = (await page.tab.evaluate(timeFrames, WARM_UP_FRAMES + FRAMES)).slice(WARM_UP_FRAMES);
      const times = frames.map((frame) => frame.milliseconds);
      const states = frames.map((frame) => parseReport(frame.line));
      const allocations = states.map((state) => Number(state.allocations));
      return {
        median_ms: median(times),
        worst_ms: Math.max(...times),
        draw_calls: median(states.map((state) => Number(state.draws))),
        allocations: median(allocations.slice(1).map((total, index) => total - allocations[index])),
        heap_mb: await page.heapMegabytes(),
      };
    });
    console.log(JSON.stringify({ target, ...figures }));
  }
} finally {
  await browser.close();
}
