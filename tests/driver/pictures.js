// Pictures from the browser and from `nightglint shot`, and how far apart two are.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";

import { BINARY, scratchFolder } from "./project.js";

/** @param {import("./page.js").Page} page */
export async function screenshot(page) {
  return PNG.sync.read(Buffer.from(await page.tab.screenshot()));
}

/** @param {string[]} options */
export function desktopShot(...options) {
  const file = join(scratchFolder(), "shot.png");
  execFileSync(BINARY, ["shot", ...options, "--out", file], { stdio: "pipe" });
  return PNG.sync.read(readFileSync(file));
}

/**
 * The mean difference of the colour channels, out of 255, and the share of them that differ plainly.
 * @type {(one: PNG, other: PNG) => { mean: number, plain: number }}
 */
export function difference(one, other) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let [sum, plain] = [0, 0];
  for (let index = 0; index < one.data.length; index++) {
    const gap = index % 4 === 3 ? 0 : Math.abs(one.data[index] - other.data[index]);
    sum += gap;
    plain += Number(gap > 16);
  }
  const channels = one.width * one.height * 3;
  return { mean: sum / channels, plain: plain / channels };
}

/**
 * Mean brightness, out of 255, of the pixels within a few of a point.
 * @type {(picture: PNG, point: number[]) => number}
 */
export function brightnessAt({ data, width }, [x, y]) {
  let sum = 0;
  for (let row = Math.round(y) - 4; row < Math.round(y) + 4; row++) {
    const start = (row * width + Math.round(x) - 4) * 4;
    sum += data.subarray(start, start + 8 * 4).reduce((total, value, index) => total + (index % 4 < 3 ? value : 0), 0);
  }
  return sum / (8 * 8 * 3);
}
