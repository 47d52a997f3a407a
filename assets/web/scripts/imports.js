// The functions that the page gives the game. `src/platform/web/page.rs` declares them.

import { takeDrawCalls, takeRestored } from "./context.js";
import { displayRatio, limitPixelRatio, pixelRatio, safeInset } from "./display.js";
import { rest } from "./frames.js";
import * as save from "./save.js";
import { shareSeed } from "./share.js";
import * as sound from "./sound.js";

const ABSENT = -1;
const FAILED = -2;

const decoder = new TextDecoder();
const parameters = new URLSearchParams(location.search);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let offered = new Uint8Array();

/** @type {(address: number, length: number) => string} */
const text = (address, length) => decoder.decode(new Uint8Array(wasm_memory.buffer, address, length));

/**
 * Holds `answer` for `take_text`, and gives its length so that the wasm can make room.
 * @param {string | null} answer
 */
function offer(answer) {
  if (answer === null) return ABSENT;
  offered = new TextEncoder().encode(answer);
  return offered.length;
}

/** @param {() => void} action */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  seconds: () => performance.now() / 1000,
  rest,
  display_ratio: displayRatio,
  pixel_ratio: pixelRatio,
  limit_pixel_ratio: limitPixelRatio,
  safe_inset: safeInset,
  take_draw_calls: takeDrawCalls,
  take_restored: takeRestored,
  today() {
    const now = new Date();
    return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
  },
  prefers_reduced_motion: () => reducedMotion.matches,
  share_seed: (address, length) => shareSeed(text(address, length)),
  publish(address, length) {
    globalThis.nightglintReport = text(address, length);
  },

  text_language: () => offer(navigator.language),
  text_parameter: (address, length) => offer(parameters.get(text(address, length))),
  text_save() {
    try {
      return offer(save.read());
    } catch {
      return FAILED;
    }
  },
  take_text: (address) => new Uint8Array(wasm_memory.buffer, address, offered.length).set(offered),

  save_write: (address, length) => succeeds(() => save.write(text(address, length))),
  save_set_aside: () => succeeds(save.setAside),
  save_changed: save.takeChanged,

  sound_load: (id, address, count, rate) => sound.load(id, new Float32Array(wasm_memory.buffer, address, count), rate),
  sound_play: sound.play,
  sound_silence: sound.silence,
};
