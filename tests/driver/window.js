// The desktop game in a real X11 window, with xdotool for a mouse and keyboard.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { Game } from "./game.js";
import { BINARY, scratchFolder } from "./project.js";

/** @param {(string | number)[]} words */
export async function xdotool(...words) {
  return (await promisify(execFile)("xdotool", words.map(String))).stdout.trim();
}

class Window {
  id = "";
  errors = "";
  /** @type {string | undefined} */
  #line;
  #notices = new Set();

  /** @param {import("node:child_process").ChildProcessWithoutNullStreams} process */
  constructor(process) {
    this.process = process;
    createInterface(process.stdout).on("line", (line) => {
      this.#line = line;
      this.#notices.add(line.match(/\tnotice=([^\t]*)/)?.[1]);
    });
    process.stderr.on("data", (text) => (this.errors += text));
  }

  get running() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  async report() {
    assert.ok(this.running, `the game stopped: ${this.errors}`);
    return this.#line;
  }

  async notices() {
    return [...this.#notices];
  }

  /** @type {import("./game.js").Device["aim"]} */
  async aim(_, [x, y]) {
    await xdotool("mousemove", "--window", this.id, Math.round(x), Math.round(y));
  }

  /** @type {import("./game.js").Device["tap"]} */
  async tap([x, y]) {
    await xdotool("mousemove", "--window", this.id, Math.round(x), Math.round(y), "mousedown", 1, "mouseup", 1);
  }

  residentMegabytes() {
    return Number(readFileSync(`/proc/${this.process.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1]) / 1024;
  }

  /** Stops the game with no chance to tidy up. */
  async kill() {
    if (this.running && this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/**
 * Starts the game, and stops it when the test ends.
 * @param {import("node:test").TestContext} test
 * @param {{ data?: string, options?: string[], env?: Record<string, string> }} [setup]
 */
export async function openWindow(test, { data = scratchFolder(), options = [], env = {} } = {}) {
  // A pointer that is already inside the window would count as the first input.
  await xdotool("mousemove", 3000, 2500);
  const own = { NIGHTGLINT_REPORT: "1", NIGHTGLINT_DATA: data, LANGUAGE: "en", ...env };
  const window = new Window(spawn(BINARY, options, { env: { ...process.env, ...own }, cwd: scratchFolder() }));
  test.after(() => window.kill());
  const game = new Game(window);
  await game.state();
  // X numbers windows in order of connection, so of several games the newest is the last.
  const ids = (await xdotool("search", "--name", "Nightglint")).split("\n");
  window.id = String(Math.max(...ids.map(Number)));
  return game;
}
