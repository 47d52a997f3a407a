// The frame loop. It draws nothing while the page is hidden or the context is lost.

import { fitCanvas } from "./display.js";
import { showState } from "./state.js";

const RESTING_FRAME_MS = 45;

let restUntil = 0;

/** Skips the next few frames, unless `wake` comes first. */
export function rest() {
  restUntil = performance.now() + RESTING_FRAME_MS;
}

export function wake() {
  restUntil = 0;
}

export function runFrames() {
  requestAnimationFrame(frame);
}

function frame() {
  if (!document.hidden && !gl.isContextLost()) {
    try {
      draw();
    } catch (error) {
      // A context lost in the middle of a frame leaves the wasm unusable; the save is intact.
      if (gl.isContextLost()) return location.reload();
      showState("stopped");
      throw error;
    }
  }
  requestAnimationFrame(frame);
}

function draw() {
  if (fitCanvas()) {
    wasm_exports.resize(canvas.width, canvas.height);
  } else if (performance.now() < restUntil) {
    return;
  }
  wake();
  wasm_exports.frame();
  showState("playing");
}
