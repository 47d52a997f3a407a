// Plays the real game from outside: real input goes in, and the game's report of each frame comes out.
// Every wait is for a condition, so a slow machine only makes the tests slow.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { solutionOf } from "./project.js";

/** @typedef {[number, number]} Point In CSS pixels. */
/** @typedef {Record<string, string>} State One frame's report. */

const PATIENCE_MS = Number(process.env.NIGHTGLINT_PATIENCE_MS ?? 120_000);

/** @param {string} field */
export const numbers = (field) => field.split(",").map(Number);

/** @param {string} line */
export const parseReport = (line) => Object.fromEntries(line.split("\t").map((field) => field.split(/=(.*)/, 2)));

/** @type {(field: string, point: number[], slack: number) => boolean} */
export const isNear = (field, [x, y], slack) => Math.hypot(numbers(field)[0] - x, numbers(field)[1] - y) <= slack;

/** @type {(state: State, inRoom: number[]) => Point} */
export function onScreen(state, [x, y]) {
  const [left, top] = numbers(state.origin);
  return [left + x * Number(state.scale), top + y * Number(state.scale)];
}

/** @param {State} state */
export const controlsOf = (state) => Object.keys(state).filter((name) => name.startsWith("button."));

/** @type {(rect: string) => Point} */
export function centreOf(rect) {
  const [x, y, width, height] = numbers(rect);
  return [x + width / 2, y + height / 2];
}

/** @type {(seed: number) => (below: number) => number} */
export const seededRandom = (seed) => (below) => (seed = (seed * 48271) % 2147483647) % below;

/**
 * Asks until there is an answer.
 * @template Answer
 * @param {() => string} what For the message when it never comes.
 * @param {() => Answer | Promise<Answer>} ask
 * @returns {Promise<NonNullable<Exclude<Answer, false>>>}
 */
export async function eventually(what, ask) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(15)) {
    const answer = await ask();
    if (answer) return /** @type {NonNullable<Exclude<Answer, false>>} */ (answer);
  }
  assert.fail(`gave up waiting for ${what()}`);
}

/**
 * @typedef {object} Device A window or a page.
 * @property {() => Promise<string | undefined>} report The latest frame's.
 * @property {() => Promise<string[]>} notices Every notice shown so far: one could come and go between two looks.
 * @property {(state: State, light: Point) => Promise<void>} aim Holds the pointer so that the light is there.
 * @property {(point: Point) => Promise<void>} tap
 */

/** @template {Device} Kind */
export class Game {
  /** @param {Kind} device */
  constructor(device) {
    this.device = device;
  }

  /**
   * The first report that satisfies `condition`.
   * @param {(state: State) => unknown} condition
   * @returns {Promise<State>}
   */
  until(condition) {
    /** @type {string | undefined} */
    let line;
    return eventually(
      () => `${condition}; the last report was: ${line}`,
      async () => {
        line = await this.device.report();
        const state = line && parseReport(line);
        return state && condition(state) ? state : undefined;
      },
    );
  }

  state() {
    return this.until(() => true);
  }

  /** @param {number} count */
  async frames(count) {
    const { frame } = await this.state();
    return this.until((state) => Number(state.frame) >= Number(frame) + count);
  }

  /** @param {string} name */
  screen(name) {
    return this.until((state) => state.screen === name);
  }

  /** @param {string} notice Its text's key. */
  told(notice) {
    return eventually(
      () => notice,
      async () => (await this.device.notices()).includes(notice),
    );
  }

  /**
   * The middle of a control, once it has appeared and come to rest.
   * @param {string} id
   * @returns {Promise<Point>}
   */
  async locate(id) {
    /** @type {State} */
    let last = {};
    const name = `button.${id}`;
    const settled = await this.until((state) => {
      if (state.frame === last.frame) return false;
      const still = state[name] && last[name] && isNear(state[name], numbers(last[name]), 2);
      last = state;
      return still;
    });
    return centreOf(settled[name]);
  }

  /** @param {string} id */
  async press(id) {
    await this.device.tap(await this.locate(id));
    await this.frames(2);
  }

  /** @param {number[]} inRoom */
  async aim(inRoom) {
    const state = await this.state();
    await this.device.aim(state, onScreen(state, inRoom));
    await this.frames(2);
  }

  /**
   * Follows the solver's steps in a room where nothing depends on timing.
   * @param {number} [coins] Stops after this many.
   */
  async takeCoins(coins = Infinity) {
    const { room } = await this.screen("play");
    for (const step of solutionOf(room)) {
      const before = await this.state();
      if (before.screen !== "play" || before.phase === "won" || Number(before.taken) >= coins) return;
      if (step.kind === "tap") {
        // Light on a switch never reaches the cat, whatever the switch does to the shadows.
        await this.aim(step.at);
        await this.device.tap(onScreen(before, step.at));
        const { time } = await this.frames(2);
        await this.until((state) => Number(state.time) > Number(time) + 0.5 || state.phase === "woke");
      } else if (step.kind === "hold") {
        await this.aim(step.at);
        await this.until((state) => state[`coin.${step.coin}`] !== "waiting" || state.phase === "woke");
      }
      assert.notEqual((await this.state()).phase, "woke", `the cat woke in room ${room}`);
    }
  }

  async winRoom() {
    await this.takeCoins();
    return this.screen("reward");
  }

  async claim() {
    await this.press("claim");
    return this.until((state) => state.screen !== "reward");
  }

  /** From a room in play to the house map. */
  async openMap() {
    await this.press("pause");
    await this.press("map");
    await this.screen("map");
  }
}

/**
 * Wins the first rooms from a fresh save, claims each reward, and looks at the album.
 * @param {Game<Device>} game
 * @param {number} count
 */
export async function playFirstRooms(game, count) {
  for (let room = 1; room <= count; room++) {
    const before = await game.until((state) => state.screen === "play" && state.room === String(room));
    await game.winRoom();
    const after = await game.claim();
    assert.equal(Number(after.cards), room);
    assert.ok(Number(after.coins) > Number(before.coins) && Number(after.stars) > Number(before.stars));
  }
  await game.openMap();
  await game.press("album");
  return progressOf(await game.screen("album"));
}

/** @param {State} state */
export const progressOf = ({ coins, cards, stars }) => ({ coins, cards, stars });
