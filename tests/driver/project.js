// Where things are. `cargo xtask test` builds them first.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const BUILD = process.env.NIGHTGLINT_BUILD ?? join(ROOT, "target");
export const BINARY = join(BUILD, "debug/nightglint");

const scratch = mkdtempSync(join(tmpdir(), "nightglint-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that is removed when the tests end. */
export const scratchFolder = () => mkdtempSync(join(scratch, "test-"));

/**
 * @param {string} room
 * @returns {{ kind: "tap" | "rest" | "hold", at: [number, number], coin: number }[]}
 */
export function solutionOf(room) {
  return JSON.parse(execFileSync(join(BUILD, "debug/examples/solution"), [room], { encoding: "utf8" }));
}
