// Plays what the game's mixer makes (crates/app/src/sound/device.rs), a block at a time.

/** Seconds of sound kept ready. Less would break up on a slow frame, and more would be heard as lag. */
const AHEAD = 0.08;
const BLOCK = 1024;

/** @type {AudioContext | undefined} */
let context;
/** When the next block starts, on the context's clock. */
let next = 0;

/** The next block, left and right by turns. @type {() => Float32Array} */
function mix() {
  const start = wasm_exports.leadroom_mix(BLOCK) >>> 0;
  return new Float32Array(wasm_memory.buffer, start, 2 * BLOCK);
}

/** @type {(context: AudioContext, samples: Float32Array) => void} */
function schedule(context, samples) {
  const buffer = context.createBuffer(2, BLOCK, context.sampleRate);
  for (const side of [0, 1]) {
    buffer.getChannelData(side).set(samples.filter((_, index) => index % 2 === side));
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(next);
}

function pump() {
  // Sounds that cannot be heard yet must not pile up for later.
  if (context?.state !== "running") return void mix();
  if (next < context.currentTime) {
    // On a whole sample, so that blocks join without a click.
    next = Math.ceil((context.currentTime + AHEAD / 4) * context.sampleRate) / context.sampleRate;
  }
  for (; next < context.currentTime + AHEAD; next += BLOCK / context.sampleRate) {
    const samples = mix();
    if (samples.some((sample) => sample !== 0)) schedule(context, samples);
  }
}

/** Browsers let sound start only from a key, a click or a tap. */
function unlock() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext({ sampleRate: wasm_exports.leadroom_sample_rate() });
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Call once the game runs. */
export function startSound() {
  for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"]) addEventListener(type, unlock, true);
  setInterval(pump, 15);
}
