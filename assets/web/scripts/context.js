// Opens the WebGL context, and brings it back when the browser takes it away.

import { limitSide } from "./display.js";
import { wake } from "./frames.js";
import { keepJournal, replayJournal, watchCall } from "./journal.js";

/** gl.js raises an alert, or fails later, without these. */
const NEEDED_EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays", "WEBGL_depth_texture"];
/** How long the browser has to restore a context before it is asked to, and then before the page starts afresh. */
const ASK_AFTER_MS = 2000;
const RELOAD_AFTER_MS = 10000;

let drawCalls = 0;
let restored = false;

/** Says whether the browser has the WebGL that the game needs. */
export function openContext() {
  // With alpha the page would show through translucent draws. The game smooths its own edges.
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context || !NEEDED_EXTENSIONS.every((name) => context.getExtension(name))) return false;
  limitSide(context.getParameter(context.MAX_TEXTURE_SIZE));
  watchCall("glDrawElementsInstanced", () => (drawCalls += 1));
  skipCompileChecks();
  keepJournal();
  recoverFromLoss(context);
  return true;
}

/** Asking whether a shader compiled stalls until it has. Its program's link, which is checked, fails if it did not. */
function skipCompileChecks() {
  const { glGetShaderiv } = importObject.env;
  importObject.env.glGetShaderiv = (shader, question, answer) => {
    if (question === gl.COMPILE_STATUS) new Int32Array(wasm_memory.buffer, answer, 1)[0] = 1;
    else glGetShaderiv(shader, question, answer);
  };
}

/** @param {WebGLRenderingContext} context */
function recoverFromLoss(context) {
  const control = context.getExtension("WEBGL_lose_context");
  /** @type {number | undefined} */
  let timer;
  /** @type {(milliseconds: number, action: () => void) => void} */
  const whenSeenAfter = (milliseconds, action) => {
    timer = window.setTimeout(() => (document.hidden ? whenSeenAfter(milliseconds, action) : action()), milliseconds);
  };

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    whenSeenAfter(ASK_AFTER_MS, () => {
      control?.restoreContext();
      whenSeenAfter(RELOAD_AFTER_MS, () => location.reload());
    });
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(timer);
    init_webgl(1);
    replayJournal();
    restored = true;
    wake();
  });
}

export function takeDrawCalls() {
  const count = drawCalls;
  drawCalls = 0;
  return count;
}

/** Whether the context has been restored since this was last asked. */
export function takeRestored() {
  const answer = restored;
  restored = false;
  return answer;
}
