// Starts the game once it has been downloaded, or says why it cannot.

import { openContext } from "./context.js";
import { displayRatio, fitCanvas } from "./display.js";
import { runFrames } from "./frames.js";
import { imports } from "./imports.js";
import { listenToPlayer } from "./input.js";
import { showState } from "./state.js";

async function start() {
  if (!openContext()) return showState("no-webgl");

  // gl.js binds GL. Its own sizing, frame loop and listeners are replaced.
  Object.assign(importObject.env, {
    dpi_scale: displayRatio,
    setup_canvas_size: fitCanvas,
    run_animation_loop() {},
  });

  try {
    const { instance } = await WebAssembly.instantiateStreaming(wasmDownload, { ...importObject, page: imports });
    globalThis.wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
    globalThis.wasm_memory = wasm_exports.memory;
  } catch (error) {
    console.error(error);
    return showState("no-download");
  }

  wasm_exports.main();
  listenToPlayer();
  runFrames();
  // Browsers allow no service worker over plain HTTP, and some none in private windows. Only offline play needs it.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (document.body.dataset.state === "loading") {
  start().catch((error) => {
    showState("stopped");
    throw error;
  });
}
