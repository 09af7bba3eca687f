// Downloads and starts the game, and says so if it cannot.

import { element, messageOf } from "./dom.js";
import { imports, listeners } from "./game.js";

const progress = element("progress", HTMLProgressElement);
const text = element("loading-text", HTMLElement);
const retry = element("retry", HTMLButtonElement);

/** Shows why there is no game, in its place. @type {(why: string) => void} */
function fail(why) {
  for (const id of ["landing", "loading", "retry"]) element(id, HTMLElement).hidden = false;
  for (const button of document.querySelectorAll("[data-go]")) button.toggleAttribute("disabled", true);
  progress.hidden = true;
  text.textContent = why;
}

/** @type {(name: string) => Promise<Response>} */
async function fetchOk(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}

/** @type {() => Promise<WebAssembly.Module>} */
async function downloadGame() {
  // Content-Length counts compressed bytes, but the stream gives them unpacked.
  const [sizes, wasm] = await Promise.all([fetchOk("sizes.json"), fetchOk("leadroom.wasm")]);
  progress.max = (await sizes.json())["leadroom.wasm"];
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      text.textContent = `Loading… ${Math.floor(100 * progress.position)} %`;
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm.body?.pipeThrough(counter), { headers }));
}

/** In place of gl.js's `load`, which tells neither of progress nor of failure. @type {() => Promise<void>} */
export async function start() {
  listeners.fail = fail;
  retry.onclick = () => location.reload();
  if (!document.createElement("canvas").getContext("webgl")) {
    return fail("The game needs WebGL, which this browser lacks or has turned off. The manual works without it.");
  }
  let module;
  try {
    module = await downloadGame();
  } catch (error) {
    return fail(`The download failed (${messageOf(error)}). Check your connection.`);
  }
  /** @type {(error: unknown) => void} */
  const stopped = (error) => fail(`The game has stopped (${messageOf(error)}).`);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stopped(error));
  canvas.addEventListener("webglcontextlost", () => stopped("the browser took its graphics away"));
  try {
    register_plugins(plugins);
    const { exports } = await WebAssembly.instantiate(module, { env: { ...importObject.env, ...imports } });
    Object.assign(window, { wasm_memory: exports.memory, wasm_exports: exports });
    init_plugins(plugins);
    wasm_exports.main();
  } catch (error) {
    stopped(error);
    throw error;
  }
}
