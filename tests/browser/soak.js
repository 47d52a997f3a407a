// An hour of game time across all rooms, on desktop and web: `cargo xtask test soak`.
// The clock is sped up, so that each frame is the longest step that the game takes, and the pictures are small.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { browserTest } from "../driver/browser-test.js";
import { centreOf, onScreen, seededRandom } from "../driver/game.js";
import { scratchFolder } from "../driver/project.js";
import { openWindow, xdotool } from "../driver/window.js";

const LAPS = 5;
const ROOMS = 12;
const SECONDS_IN_A_ROOM = 60;
const SPEED = 100;
/** The way to another room, from each screen. */
const EXITS = { play: "pause", pause: "map", reward: "claim" };

/** @typedef {import("../driver/game.js").Game<import("../driver/game.js").Device>} Game */

/** @type {(game: Game, room: string, random: (below: number) => number) => Promise<void>} */
async function wander(game, room, random) {
  let last = await game.state();
  for (let played = 0; played < SECONDS_IN_A_ROOM;) {
    const state = await game.frames(8);
    const isThere = state.screen === "play" && state.room === room;
    if (isThere && last.screen === "play" && last.room === room) {
      played += Math.max(0, Number(state.time) - Number(last.time));
    }
    last = state;
    const way = isThere ? "restart" : state.screen === "map" ? `room.${room}` : Reflect.get(EXITS, state.screen);
    const control = state[`button.${way}`] ?? state["button.back"];
    if (isThere && state.phase !== "woke") await game.device.aim(state, onScreen(state, [random(400), random(400)]));
    else if (control) await game.device.tap(centreOf(control));
  }
}

/**
 * Measures after each lap of the house, and expects no growth after the first.
 * @param {import("node:test").TestContext} context
 * @param {Game} game
 * @param {() => Promise<Record<string, number>>} measure In megabytes, or counts.
 */
async function soak(context, game, measure) {
  const random = seededRandom(60);
  const laps = [];
  for (let lap = 0; lap < LAPS; lap++) {
    for (let room = 1; room <= ROOMS; room++) await wander(game, String(room), random);
    laps.push(await measure());
    console.log(`lap ${lap + 1} of ${LAPS}:`, laps[lap]);
  }
  for (const name of Object.keys(laps[0])) {
    const figures = laps.map((lap) => lap[name]);
    context.diagnostic(`${name} after each lap: ${figures.map((figure) => +figure.toFixed(1)).join(", ")}`);
    assert.ok(Math.max(...figures) <= figures[0] * 1.1 + 1, `${name} grew: ${figures}`);
  }
}

/**
 * A new data folder whose save has every room open.
 * @param {import("node:test").TestContext} context
 */
async function finishedHouse(context) {
  const data = scratchFolder();
  const file = join(data, "save.toml");
  const game = await openWindow(context, { data });
  await game.press("mute");
  await game.press("mute");
  await game.device.kill();
  const save = readFileSync(file, "utf8").replace(/rooms = \[.*\]/, `rooms = [${Array(ROOMS).fill(7)}]`);
  writeFileSync(file, save);
  return { data, save };
}

test("the desktop's memory is flat", async (context) => {
  const { data } = await finishedHouse(context);
  const LD_PRELOAD = execFileSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"], {
    encoding: "utf8",
  }).trim();
  const game = await openWindow(context, { data, env: { LD_PRELOAD, FAKETIME: `+0 x${SPEED}` } });
  await xdotool("windowsize", game.device.id, 320, 480);
  await game.until((state) => state.size === "320,480");
  await soak(context, game, async () => ({ "resident MB": game.device.residentMegabytes() }));
});

browserTest("the browser's memory is flat", async (visitor, context) => {
  const { save } = await finishedHouse(context);
  /** @type {(text: string, speed: number) => void} */
  const setUp = (text, speed) => {
    localStorage.setItem("nightglint.save", text);
    const now = performance.now.bind(performance);
    performance.now = () => now() * speed;
  };
  const game = await visitor.play({
    viewport: { width: 320, height: 568, deviceScaleFactor: 0.25 },
    prepare: (tab) => tab.evaluateOnNewDocument(setUp, save, SPEED),
  });
  const devtools = await game.device.tab.createCDPSession();
  await soak(context, game, async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return {
      "wasm heap MB": await game.device.heapMegabytes(),
      "JavaScript heap MB": (await devtools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20,
      ...(await game.device.gpuObjects()),
    };
  });
});
