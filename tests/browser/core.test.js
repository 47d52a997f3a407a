// What must hold in every browser. `cargo xtask test firefox` runs this file there.

import assert from "node:assert/strict";

import { browserTest } from "../driver/browser-test.js";
import { isNear, onScreen, playFirstRooms, progressOf } from "../driver/game.js";
import { brightnessAt, desktopShot, difference, screenshot } from "../driver/pictures.js";

const DARK_WALL = [215, 60];
const LAB_PAGES = ["light-map", "sheen", "shadows", "colour", "sun", "lights"];

browserTest("a finger moves the light, which stays when it lifts", async (visitor) => {
  const game = await visitor.play();
  await game.aim([40, 270]);
  const spot = onScreen(await game.until((state) => state.phase === "playing"), DARK_WALL);
  await game.frames(2);
  const dark = brightnessAt(await screenshot(game.device), [spot[0] + 20, spot[1]]);

  await game.aim(DARK_WALL);
  await game.device.lift();
  await game.until((state) => state.down === "false" && isNear(state.light, spot, 1.5));
  assert.ok(isNear((await game.frames(3)).light, spot, 1.5));
  assert.ok(brightnessAt(await screenshot(game.device), [spot[0] + 20, spot[1]]) > dark + 30);
});

browserTest("three rooms are won by touch, through to the album, and are there after a restart", async (visitor) => {
  const game = await visitor.play();
  const progress = await playFirstRooms(game, 3);
  await game.device.reload();
  const restarted = await game.screen("play");
  assert.deepEqual({ room: restarted.room, ...progressOf(restarted) }, { room: "4", ...progress });
});

browserTest("WebGL1 gives the desktop's picture of every lab page and a room", async (visitor, test) => {
  for (const target of [...LAB_PAGES.map((page) => `lab/${page}`), "room/1"]) {
    const viewport = { width: 560, height: 420 };
    const page = await visitor.load({ query: `shot=${target}&time=1&view=result`, viewport });
    await page.tab.waitForSelector("[data-state=playing]");
    assert.ok(await page.tab.evaluate(() => gl instanceof WebGLRenderingContext));
    const desktop = desktopShot(target, "--size", "560x420", "--time", "1", "--view", "result");
    const { mean, plain } = difference(await screenshot(page), desktop);
    test.diagnostic(`${target}: mean difference ${mean.toFixed(2)}/255`);
    assert.ok(mean < 1.5 && plain < 0.005, `${target} differs: mean ${mean}, plainly in ${plain} of it`);
    await page.tab.close();
  }
});

for (const restorer of ["the browser", "the page"]) {
  browserTest(`a lost context, restored by ${restorer}, keeps the room and its picture`, async (visitor, test) => {
    const game = await visitor.play({ query: "quality=full" });
    await game.takeCoins(1);
    await game.aim(DARK_WALL);
    const { clock } = await game.frames(2);
    const before = await game.until((state) => Number(state.clock) > Number(clock) + 1.5);
    const picture = await screenshot(game.device);

    await game.device.tab.evaluate((restore) => {
      const control = /** @type {WEBGL_lose_context} */ (gl.getExtension("WEBGL_lose_context"));
      if (restore) canvas.addEventListener("webglcontextlost", () => setTimeout(() => control.restoreContext()));
      control.loseContext();
      return new Promise((resolve) => canvas.addEventListener("webglcontextrestored", () => resolve(0)));
    }, restorer === "the browser");

    const after = await game.frames(3);
    assert.deepEqual([after.screen, after.phase, after.taken], ["play", "playing", before.taken]);
    // The lamp flickers, and dawn creeps on.
    const { mean } = difference(picture, await screenshot(game.device));
    test.diagnostic(`mean difference ${mean.toFixed(2)}/255`);
    assert.ok(mean < 6, `the picture changed by ${mean}`);
    game.device.excuse(/context (was )?lost/i);
  });
}
