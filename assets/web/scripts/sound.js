// Plays the game's clips through Web Audio, from the first tap on and only while the page is seen.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const sounding = new Set();

/** Browsers allow sound only from within a tap or a key press, and iOS takes it away again after a call. */
function allow() {
  if (navigator.userActivation?.isActive === false || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["touchend", "mousedown", "keydown"]) addEventListener(gesture, allow, { capture: true });

document.addEventListener("visibilitychange", () => {
  if (document.hidden) silence();
  (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
});

/**
 * @param {number} id
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function load(id, samples, sampleRate) {
  if (!globalThis.AudioBuffer || samples.length === 0) return;
  const clip = new AudioBuffer({ length: samples.length, sampleRate });
  clip.getChannelData(0).set(samples);
  clips.set(id, clip);
}

/** @param {number} id */
export function play(id) {
  // A context that the system holds back would save up every sound for one burst.
  if (!context || (context.state !== "running" && sounding.size > 0)) return;
  const source = new AudioBufferSourceNode(context, { buffer: clips.get(id) });
  source.connect(context.destination);
  source.onended = () => sounding.delete(source);
  source.start();
  sounding.add(source);
}

export function silence() {
  for (const source of sounding) source.stop();
  sounding.clear();
}
