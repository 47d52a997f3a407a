// `cargo xtask serve`, on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { eventually } from "../driver/game.js";
import { BUILD } from "../driver/project.js";

test("serve prints its address and a QR code, and serves dist/ and nothing else", async (context) => {
  const server = spawn(join(BUILD, "xtask/xtask"), ["serve", "--bind", "127.0.0.1:0"]);
  context.after(() => server.kill());
  let output = "";
  for (const stream of [server.stdout, server.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  const [, port] = await eventually(
    () => `an address in: ${output}`,
    () => output.match(/http:\/\/127\.0\.0\.1:(\d+)\//),
  );
  assert.match(output, /[█▀▄ ]{25}/);

  /** @type {(path: string) => Promise<import("node:http").IncomingMessage>} */
  const ask = (path) =>
    new Promise((resolve) => get({ host: "127.0.0.1", port, path }, (got) => resolve(got.resume())));
  const page = await ask("/");
  assert.deepEqual([page.statusCode, page.headers["cache-control"]], [200, "no-cache"]);
  const wasm = (await (await fetch(`http://127.0.0.1:${port}/`)).text()).match(/nightglint-\w+\.wasm/);
  assert.equal((await ask(`/${wasm}`)).headers["content-type"], "application/wasm");
  for (const path of ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml"]) {
    assert.equal((await ask(path)).statusCode, 404, path);
  }
});
