// Passes touches, the mouse and keys to the game, and keeps the browser's own gestures out of it.

import { wake } from "./frames.js";

/** Positions go in fractions of a CSS pixel, so they stay true when the pixel ratio changes. Rust has the same figure. */
const UNITS_PER_CSS_PIXEL = 64;
const GAME_KEYS = /^(Arrow\w+|Key[WASDHMPR]|Enter|NumpadEnter|Space|Escape|Tab|F3)$/;
const LEFT_BUTTON = 0;
const WHEEL_PIXELS_PER_NOTCH = 100;

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} handle
 */
function on(type, handle) {
  /** @param {WindowEventMap[Type]} event */
  const whilePlaying = (event) => {
    if (document.body.dataset.state !== "playing") return;
    wake();
    handle(event);
  };
  addEventListener(type, whilePlaying, { passive: false });
}

/**
 * @param {Touch | MouseEvent} pointer
 * @returns {[number, number]}
 */
function position({ clientX, clientY }) {
  return [Math.round(clientX * UNITS_PER_CSS_PIXEL), Math.round(clientY * UNITS_PER_CSS_PIXEL)];
}

/** @param {Event} event */
function keepFromBrowser(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {number} phase */
const passTouches = (phase) => (/** @type {TouchEvent} */ event) => {
  keepFromBrowser(event);
  for (const touch of event.changedTouches) wasm_exports.touch(phase, touch.identifier, ...position(touch));
};

export function listenToPlayer() {
  on("touchstart", passTouches(SAPP_EVENTTYPE_TOUCHES_BEGAN));
  on("touchmove", passTouches(SAPP_EVENTTYPE_TOUCHES_MOVED));
  on("touchend", passTouches(SAPP_EVENTTYPE_TOUCHES_ENDED));
  on("touchcancel", passTouches(SAPP_EVENTTYPE_TOUCHES_CANCELED));

  // Pointer events have the mouse's position to a fraction of a pixel.
  on("pointermove", (event) => {
    if (event.pointerType === "mouse") wasm_exports.mouse_move(...position(event));
  });
  on("mousedown", (event) => {
    if (event.button === LEFT_BUTTON) wasm_exports.mouse_down(...position(event), LEFT_BUTTON);
  });
  on("mouseup", (event) => {
    if (event.button === LEFT_BUTTON) wasm_exports.mouse_up(...position(event), LEFT_BUTTON);
  });
  on("wheel", (event) => {
    if (!event.ctrlKey) wasm_exports.mouse_wheel(0, -Math.round(event.deltaY / WHEEL_PIXELS_PER_NOTCH));
  });
  on("contextmenu", keepFromBrowser);

  on("keydown", (event) => {
    if (!GAME_KEYS.test(event.code) || event.ctrlKey || event.altKey || event.metaKey) return;
    keepFromBrowser(event);
    wasm_exports.key_down(into_sapp_keycode(event.code), event.shiftKey ? SAPP_MODIFIER_SHIFT : 0, event.repeat);
  });
  on("keyup", (event) => {
    if (GAME_KEYS.test(event.code)) wasm_exports.key_up(into_sapp_keycode(event.code), 0);
  });

  const interrupt = () => wasm_exports.focus(false);
  on("blur", interrupt);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && document.body.dataset.state === "playing") interrupt();
  });
}
