// Keeps the canvas's pixels matched to the screen, through rotation, zoom and moves to another display.

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));

let ratioLimit = Infinity;
let largestSide = Infinity;
let ratio = 1;
let insets = [0, 0, 0, 0];

export const displayRatio = () => devicePixelRatio;
/** Canvas pixels to a CSS pixel. */
export const pixelRatio = () => ratio;
/** @param {number} side Clockwise from the top. */
export const safeInset = (side) => insets[side] ?? 0;

/** @param {number} limit */
export function limitPixelRatio(limit) {
  ratioLimit = limit;
}

/** @param {number} pixels The most that the GPU can draw on, each way. */
export function limitSide(pixels) {
  largestSide = pixels;
}

/** Resizing wipes the canvas, so this runs just before a frame. Says whether the size changed. */
export function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  insets = [safe.top - box.top, box.right - safe.right, box.bottom - safe.bottom, safe.left - box.left];

  const wanted = Math.min(devicePixelRatio, ratioLimit, largestSide / Math.max(box.width, box.height));
  const width = Math.max(1, Math.round(box.width * wanted));
  const height = Math.max(1, Math.round(box.height * wanted));
  ratio = box.width > 0 ? width / box.width : wanted;
  if (width === canvas.width && height === canvas.height) return false;
  canvas.width = width;
  canvas.height = height;
  return true;
}
