// Fingers, as they really behave.

import assert from "node:assert/strict";

import { browserTest } from "../driver/browser-test.js";
import { centreOf, controlsOf, isNear, onScreen, seededRandom } from "../driver/game.js";

/** @param {import("../driver/page.js").Page} page */
async function touchscreen(page) {
  const devtools = await page.tab.createCDPSession();
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...fingers: number[][]) => Promise<void>} */
  return (type, ...fingers) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
}

browserTest("a second finger does not steal the light, and nothing scrolls, zooms or opens", async (visitor) => {
  const game = await visitor.play();
  const touch = await touchscreen(game.device);
  const first = onScreen(await game.state(), [215, 130]);
  await touch("touchStart", first);
  const { light } = await game.until((state) => state.down === "true");

  await touch("touchStart", first, [first[0] + 20, first[1] + 20]);
  for (let spread = 40; spread < 200; spread += 40)
    await touch(
      "touchMove",
      first,
      first.map((at) => at + spread),
    );
  assert.equal((await game.frames(3)).light, light);
  await touch("touchEnd");

  const page = await game.device.tab.evaluate(() => ({
    zoom: visualViewport?.scale,
    scroll: [scrollX, scrollY],
    selected: String(getSelection()),
    menu: canvas.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  }));
  assert.deepEqual(page, { zoom: 1, scroll: [0, 0], selected: "", menu: false });
});

browserTest("a cancelled touch presses nothing and does not stick", async (visitor) => {
  const game = await visitor.play();
  const touch = await touchscreen(game.device);
  await touch("touchStart", await game.locate("pause"));
  await game.until((state) => state.down === "true");
  await touch("touchCancel");
  await game.until((state) => state.down === "false");
  assert.equal((await game.frames(2)).screen, "play");

  await game.aim([215, 60]);
  await game.until((state) => isNear(state.light, onScreen(state, [215, 60]), 1.5));
});

browserTest("a tap shorter than a frame counts", async (visitor) => {
  const game = await visitor.play();
  await game.device.tapWithinFrames(await game.locate("pause"), 1);
  await game.screen("pause");
});

browserTest("a room with switches is won by tapping them", async (visitor) => {
  const game = await visitor.play({ query: "open=room/5" });
  await game.winRoom();
});

browserTest("seeded random touching breaks nothing", async (visitor, test) => {
  const game = await visitor.play({ query: "open=map", viewport: { width: 320, height: 568 } });
  const touch = await touchscreen(game.device);
  const random = seededRandom(6);
  const anywhere = () => [random(320), random(568)];
  const screens = new Set();
  for (let step = 0; step < 100; step++) {
    const state = await game.frames(1);
    screens.add(state.screen);
    const controls = controlsOf(state);
    const control = state[controls[random(controls.length)]];
    const start = control && random(3) > 0 ? centreOf(control) : anywhere();
    await touch("touchStart", start);
    if (random(4) === 0) await touch("touchStart", start, anywhere());
    if (random(4) === 0) await touch("touchMove", anywhere());
    await touch(random(8) === 0 ? "touchCancel" : "touchEnd");
  }
  test.diagnostic(`screens seen: ${[...screens].join(", ")}`);
  assert.ok(screens.size > 1);
  await game.until((state) => state.down === "false" && controlsOf(state).length > 0);
});
