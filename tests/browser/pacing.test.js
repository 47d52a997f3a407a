// Hidden tabs, sound, adaptive quality and the battery.

import assert from "node:assert/strict";

import { browserTest } from "../driver/browser-test.js";
import { eventually, isNear, onScreen, parseReport } from "../driver/game.js";

const CAT = [410, 300];

/** Makes the page's clock and frames wait for `step`, so that a test chooses the frame rate. */
function takeOverTheClock() {
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  addEventListener("step", (event) => {
    now += /** @type {CustomEvent<number>} */ (event).detail;
    const due = waiting;
    waiting = [];
    due.forEach((callback) => callback(now));
  });
}

/**
 * @param {import("../driver/page.js").Visitor} visitor
 * @param {import("../driver/page.js").Visit} visit
 */
async function loadStepped(visitor, visit) {
  const page = await visitor.load({ ...visit, prepare: (tab) => tab.evaluateOnNewDocument(takeOverTheClock) });
  /** @type {(frames: number, milliseconds: number) => Promise<import("../driver/game.js").State[]>} */
  const step = async (frames, milliseconds) => {
    const lines = await page.tab.evaluate(
      (length, detail) =>
        Array.from({ length }, () => dispatchEvent(new CustomEvent("step", { detail })) && globalThis.nightglintReport),
      frames,
      milliseconds,
    );
    return lines.flatMap((line) => (line ? [parseReport(line)] : []));
  };
  await eventually(
    () => "the first frame",
    async () => (await step(1, 0)).length > 0,
  );
  return { page, step };
}

/** A small page keeps stepped frames cheap. */
const SMALL = { width: 160, height: 200 };

browserTest("quality gives up pixel ratio and then light map, in one direction, unless pinned", async (visitor) => {
  /** @param {string} query */
  const levelsWhenSlow = async (query) => {
    const { page, step } = await loadStepped(visitor, { query, viewport: { ...SMALL, deviceScaleFactor: 3 } });
    const levels = (await step(70, 150)).map((state) => `${state.ratio} 1/${state.divisor}`);
    await page.tab.close();
    return levels.filter((level, index) => level !== levels[index - 1]);
  };
  assert.deepEqual(await levelsWhenSlow(""), ["3 1/2", "2 1/2", "1.5 1/2", "1.5 1/3", "1.5 1/4"]);
  assert.deepEqual(await levelsWhenSlow("quality=full"), ["3 1/2"]);
});

browserTest("the cat stirs alike at 30, 60 and 144 Hz", async (visitor) => {
  const alarms = [];
  for (const hertz of [30, 60, 144]) {
    const { page, step } = await loadStepped(visitor, { viewport: { width: 320, height: 320 } });
    const [x, y] = onScreen((await step(1, 0))[0], CAT);
    await page.tab.evaluate(
      (clientX, clientY) => {
        dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY }));
      },
      x,
      y,
    );
    alarms.push(Number((await step(hertz / 2, 1000 / hertz)).at(-1)?.alarm));
    await page.tab.close();
  }
  assert.ok(alarms[0] > 0.1 && Math.max(...alarms) - Math.min(...alarms) < 0.03, `alarms: ${alarms}`);
});

browserTest("a still screen draws less often, and answers a key at once", async (visitor) => {
  const { page, step } = await loadStepped(visitor, { query: "open=settings", viewport: SMALL });
  await step(25, 100);
  const drawn = new Set((await step(60, 1000 / 60)).map((state) => state.frame));
  assert.ok(drawn.size <= 24, `${drawn.size} of 60 frames were drawn`);
  await page.tab.keyboard.press("KeyM");
  assert.equal((await step(1, 1))[0].muted, "true");
});

/** Lets a test see the page's audio context and count the sounds that start. */
function watchSound() {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    const audible = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    if (audible) Reflect.set(globalThis, "heardOn", this.context);
    start.call(this);
  };
}

browserTest("sound starts on the first tap, and a hidden tab pauses it and the room", async (visitor) => {
  const game = await visitor.play({ prepare: (tab) => tab.evaluateOnNewDocument(watchSound) });
  const { tab } = game.device;
  /** @param {AudioContextState} wanted */
  const soundIs = (wanted) =>
    eventually(
      () => `${wanted} sound`,
      () => tab.evaluate((is) => Reflect.get(self, "heardOn")?.state === is, wanted),
    );
  await game.press("pause");
  await soundIs("running");
  await game.press("resume");

  await game.aim([215, 60]);
  await game.until((state) => isNear(state.light, onScreen(state, [215, 60]), 2));
  const other = await visitor.profile.newPage();
  await other.bringToFront();
  await eventually(
    () => "a hidden tab",
    () => tab.evaluate(() => document.hidden),
  );
  await soundIs("suspended");
  const hidden = await game.state();
  // An hour goes by.
  await tab.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });

  await tab.bringToFront();
  const back = await game.frames(3);
  assert.deepEqual([back.screen, back.phase, back.clock], ["pause", "playing", hidden.clock]);
  await soundIs("running");
});
