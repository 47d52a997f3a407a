// Saving in a browser, when things go wrong.

import assert from "node:assert/strict";

import { browserTest } from "../driver/browser-test.js";
import { progressOf } from "../driver/game.js";

const KEY = "nightglint.save";

/** @type {Record<string, () => void>} */
const FAULTS = {
  blocked: () => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, part = 0; size >= 1; part++) {
      try {
        localStorage.setItem(String(part), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  browserTest(`with storage ${name}, play goes on and the player is told once`, async (visitor) => {
    const game = await visitor.play({ prepare: (tab) => tab.evaluateOnNewDocument(fault) });
    await game.press("mute");
    await game.until((state) => state.muted === "true");
    await game.told("ui.notice.cannot-write");
    await game.until((state) => state.notice === "");
    await game.press("mute");
    assert.equal((await game.until((state) => state.muted === "false")).notice, "");
  });
}

for (const [notice, save] of [
  ["damaged", "version = 1\nearned = [[["],
  ["newer", "version = 99\n"],
]) {
  browserTest(`a ${notice} save is set aside, and the player is told`, async (visitor) => {
    const plant = (/** @type {string} */ key, /** @type {string} */ text) => localStorage.setItem(key, text);
    const game = await visitor.play({ prepare: (tab) => tab.evaluateOnNewDocument(plant, KEY, save) });
    await game.told(`ui.notice.${notice}`);
    await game.press("mute");
    await game.until((state) => state.muted === "true");
    const stored = await game.device.tab.evaluate(() => ({ ...localStorage }));
    assert.equal(stored[`${KEY}.set-aside-1`], save);
    assert.match(stored[KEY], /^version = 1\n/);
  });
}

browserTest("a reward is given once through double taps, and an older tab does not erase it", async (visitor) => {
  const older = await visitor.play();
  const game = await visitor.play();
  const won = progressOf(await game.winRoom());
  const saved = await game.device.tab.evaluate((key) => localStorage.getItem(key), KEY);
  assert.equal(won.cards, "1");

  await game.device.tapWithinFrames(await game.locate("claim"), 3);
  assert.deepEqual(progressOf(await game.screen("play")), won);
  assert.equal(await game.device.tab.evaluate((key) => localStorage.getItem(key), KEY), saved, "saved before Claim");

  await older.device.tab.bringToFront();
  await older.press("mute");
  await older.until((state) => state.muted === "true" && state.cards === "1");
  await older.device.reload();
  assert.deepEqual(progressOf(await older.state()), won);
});
