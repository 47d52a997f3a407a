// The desktop game in a real window, with a real mouse and keyboard.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { isNear, numbers, onScreen, playFirstRooms, progressOf } from "../driver/game.js";
import { BINARY, ROOT, scratchFolder } from "../driver/project.js";
import { openWindow, xdotool } from "../driver/window.js";

test("with no display, one sentence says so and what to do", () => {
  const { status, stderr } = spawnSync(BINARY, { env: { NIGHTGLINT_DATA: scratchFolder() }, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /^[^\n]*no display[^\n]*xvfb-run[^\n]*\n$/);
});

test("the bedroom opens at once, and the mouse and keys move the light", async (context) => {
  const game = await openWindow(context);
  await xdotool("windowfocus", "--sync", game.device.id);
  const first = await game.frames(2);
  assert.deepEqual([first.screen, first.room, first.phase], ["play", "1", "waiting"]);
  for (const spot of [
    [215, 60],
    [40, 270],
  ]) {
    await game.aim(spot);
    await game.until((state) => state.phase === "playing" && isNear(state.light, onScreen(state, spot), 1));
  }

  const [x] = numbers((await game.state()).light);
  await xdotool("key", "Right");
  await game.until((state) => numbers(state.light)[0] > x);
  await xdotool("key", "Escape");
  await game.screen("pause");
  assert.equal(game.device.errors, "");
});

test("light wakes the cat, and one click retries", async (context) => {
  const game = await openWindow(context);
  await game.aim([410, 295]);
  const woke = await game.until((state) => state.phase === "woke");
  await game.until((state) => Number(state.time) > Number(woke.time) + 1);
  await game.device.tap(onScreen(woke, [215, 60]));
  await game.until((state) => state.phase !== "woke" && state.alarm === "0");
});

test("three rooms are won with the mouse, through to the album, and are there after a restart", async (context) => {
  const data = scratchFolder();
  const game = await openWindow(context, { data });
  const progress = await playFirstRooms(game, 3);
  await game.device.kill();
  const restarted = await (await openWindow(context, { data })).state();
  assert.deepEqual({ room: restarted.room, ...progressOf(restarted) }, { room: "4", ...progress });
});

test("killed before Claim, the reward is there exactly once", async (context) => {
  const data = scratchFolder();
  const game = await openWindow(context, { data });
  const won = progressOf(await game.winRoom());
  await game.device.kill();
  assert.equal(won.cards, "1");
  assert.deepEqual(progressOf(await (await openWindow(context, { data })).state()), won);
});

test("a damaged save is set aside, and the player is told", async (context) => {
  const data = scratchFolder();
  writeFileSync(join(data, "save.toml"), "earned = ");
  await (await openWindow(context, { data })).told("ui.notice.damaged");
  assert.equal(readFileSync(join(data, "save-set-aside-1.toml"), "utf8"), "earned = ");
});

test("the system's language is followed", async (context) => {
  const game = await openWindow(context, { env: { LANGUAGE: "ko_KR.UTF-8" } });
  assert.equal((await game.state()).language, "ko");
});

test("a room file reloads when it is saved, and a mistake leaves the last good room playing", async (context) => {
  const file = join(scratchFolder(), "내 방.toml");
  const bedroom = readFileSync(join(ROOT, "assets/rooms/01-bedroom.toml"), "utf8");
  writeFileSync(file, bedroom);
  const game = await openWindow(context, { options: ["--room", file] });
  writeFileSync(file, `${bedroom}\nnonsense`);
  await game.until((state) => state.mistake === "true");
  await game.aim([215, 60]);
  await game.until((state) => state.phase === "playing");
  writeFileSync(file, bedroom);
  await game.until((state) => state.mistake === "false" && state.phase === "waiting");
});

test("minimising, a 1x1 window and 200 quick resizes cause no panic and leak nothing", async (context) => {
  const game = await openWindow(context);
  const { id } = game.device;
  /** @type {(width: number, height: number) => Promise<unknown>} */
  const resize = async (width, height) => {
    await xdotool("windowsize", id, width, height);
    return game.until((state) => state.size === `${width},${height}`);
  };
  await xdotool("windowunmap", "--sync", id);
  await resize(1, 1);
  await xdotool("windowmap", "--sync", id);

  const megabytes = [];
  for (const resizes of [40, 200]) {
    for (let step = 0; step < resizes; step++) await resize(300 + ((step * 37) % 200), 300 + ((step * 53) % 200));
    await resize(640, 480);
    await game.frames(5);
    megabytes.push(game.device.residentMegabytes());
  }
  context.diagnostic(`resident megabytes: ${megabytes.map(Math.round).join(", then ")}`);
  // Software GL keeps textures in the process's own memory: one leaked picture a resize would be over 100 MB.
  assert.ok(megabytes[1] - megabytes[0] < 30, `resident megabytes: ${megabytes}`);
  assert.equal(game.device.errors, "");
});
