// Pixel ratios, sizes, notches and rotation.

import assert from "node:assert/strict";

import { browserTest } from "../driver/browser-test.js";
import { controlsOf, isNear, numbers, onScreen } from "../driver/game.js";
import { PHONE } from "../driver/page.js";

/** @typedef {import("../driver/game.js").Game<import("../driver/page.js").Page>} Game */

/** @type {(game: Game, viewport: Partial<typeof PHONE>) => Promise<import("../driver/game.js").State>} */
async function changeScreen(game, viewport) {
  const { width, height } = { ...PHONE, ...viewport };
  await game.device.lift();
  await game.device.tab.setViewport({ ...PHONE, ...viewport });
  await game.until((state) => isNear(state.size, [width, height], 1));
  return game.frames(2);
}

/** @type {(state: import("../driver/game.js").State, area: number[]) => void} */
function assertInside(state, [left, top, width, height]) {
  const room = [...numbers(state.origin), 560 * Number(state.scale), 420 * Number(state.scale)];
  for (const [x, y, w, h] of [room, ...controlsOf(state).map((name) => numbers(state[name]))]) {
    const margin = Math.min(x - left, y - top, left + width - x - w, top + height - y - h);
    assert.ok(margin > -1, `${[x, y, w, h]} reaches out of ${[left, top, width, height]}`);
    assert.ok(Math.min(w, h) > 43.5, `a control is only ${w} by ${h}`);
  }
}

browserTest("the canvas is sharp and the light is at the pointer as the pixel ratio changes", async (visitor) => {
  const game = await visitor.play({ query: "quality=full", viewport: { deviceScaleFactor: 2.625 } });
  for (const [index, ratio] of [2.625, 1, 3, 2].entries()) {
    await changeScreen(game, { deviceScaleFactor: ratio });
    const state = await game.until((now) => Math.abs(Number(now.ratio) - ratio) < 0.01);
    const pixels = await game.device.tab.evaluate(() => [gl.drawingBufferWidth, gl.drawingBufferHeight]);
    assert.deepEqual(pixels, [Math.round(390 * ratio), Math.round(844 * ratio)]);

    const spot = onScreen(state, [200 + 10 * index, 50]).map(Math.round);
    await game.device.tab.mouse.move(spot[0], spot[1]);
    await game.until((now) => isNear(now.light, spot, 0.5));
    await game.device.aim(state, [spot[0] - 30, spot[1]]);
    await game.until((now) => isNear(now.light, [spot[0] - 30, spot[1]], 0.75));
  }
});

browserTest("the room and its controls fit every size from 320x568 to 3840x2160", async (visitor) => {
  const game = await visitor.play();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [768, 1024],
    [3840, 2160],
  ]) {
    assertInside(await changeScreen(game, { width, height }), [0, 0, width, height]);
  }
});

browserTest("nothing sits under a notch, and turning the phone keeps the room", async (visitor) => {
  const game = await visitor.play();
  const devtools = await game.device.tab.createCDPSession();
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59, bottom: 34 } });
  assertInside(await game.until((state) => state.safe === "0,59,390,751"), [0, 59, 390, 751]);
  await game.takeCoins(1);
  await game.aim([215, 60]);
  const before = await game.frames(2);

  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 59, right: 59, bottom: 21 } });
  await changeScreen(game, { width: 844, height: 390 });
  const after = await game.until((state) => state.safe === "59,0,726,369");
  assertInside(after, [59, 0, 726, 369]);
  assert.deepEqual([after.screen, after.phase, after.taken], ["play", "playing", before.taken]);
});

browserTest("a 1x1 page and 200 quick resizes leak nothing on the GPU", async (visitor) => {
  const game = await visitor.play({ query: "quality=full" });
  await changeScreen(game, { width: 1, height: 1 });
  await changeScreen(game, {});
  const before = await game.device.gpuObjects();
  await game.device.tab.evaluate(async () => {
    for (let step = 0; step < 200; step++) {
      Object.assign(canvas.style, { width: `${(step * 37) % 200}px`, height: `${(step * 53) % 200}px` });
      await new Promise(requestAnimationFrame);
    }
    canvas.removeAttribute("style");
  });
  await changeScreen(game, {});
  // A few shaders and buffers are made when first needed. A leak would be one for each resize.
  for (const [kind, count] of Object.entries(await game.device.gpuObjects())) {
    assert.ok(count <= Reflect.get(before, kind) + (kind === "buffers" ? 40 : 4), `${kind} grew to ${count}`);
  }
});
