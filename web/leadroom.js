// The page's side of src/app/web/page.rs. `canvas`, `load`, `miniquad_add_plugin`, `wasm_memory`
// and `wasm_exports` come from miniquad's gl.js.
"use strict";

const MOST_FILES = 2000;
const MOST_BYTES = 256 << 20;
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let started = false;
let wantsPointer = false;

/** @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);

/** @type {(start: number, length: number) => string} */
const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

/** Its first word, and the rest. @type {(start: number, length: number) => [string, string]} */
function topicAt(start, length) {
  const [verb, ...rest] = textAt(start, length).split(" ");
  return [verb, rest.join(" ")];
}

/** Storage may be full or forbidden, and the game plays without. @type {(use: (storage: Storage) => any) => any} */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @type {Record<string, (text: string, name: string) => void>} */
const told = {
  status(text) {
    window.leadroom = JSON.parse(text);
    if (!started) {
      started = true;
      notice.textContent = "";
      canvas.focus();
    }
  },
  log: (text) => console.info(text),
  fail: (text) => (notice.textContent = text),
  store: (text, name) => withStorage((storage) => storage.setItem(`leadroom ${name}`, text)),
  download(text, name) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

/** @type {Record<string, (name: string) => string | null>} */
const asked = {
  parameter: (name) => new URLSearchParams(location.search).get(name),
  stored: (name) => withStorage((storage) => storage.getItem(`leadroom ${name}`)),
};

/** A browser may refuse until the next click. @type {() => void} */
function capturePointer() {
  if (wantsPointer && !document.pointerLockElement) canvas.requestPointerLock()?.catch(() => {});
}

miniquad_add_plugin({
  name: "leadroom",
  version: 1,
  /** @param {{env: Record<string, (...numbers: number[]) => unknown>}} imports */
  register_plugin({ env }) {
    env.leadroom_tell = (topic, topicLength, text, length) => {
      const [verb, name] = topicAt(topic, topicLength);
      told[verb](textAt(text, length), name);
    };
    env.leadroom_ask = (topic, topicLength, answer, room) => {
      const [verb, name] = topicAt(topic, topicLength);
      return new TextEncoder().encodeInto(asked[verb](name) ?? "", bytesAt(answer, room)).written;
    };
    // The user may have left full screen by the browser's own key.
    env.sapp_set_fullscreen = (on) =>
      (on ? canvas.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
    env.sapp_set_cursor_grab = (grab) => {
      wantsPointer = Boolean(grab);
      wantsPointer ? capturePointer() : document.exitPointerLock();
    };
  },
});

/** @type {(entry: FileSystemEntry) => AsyncGenerator<[string, File]>} */
async function* filesUnder(entry) {
  if (entry.isFile) {
    yield [entry.fullPath.slice(1), await new Promise((ok, no) => entry.file(ok, no))];
    return;
  }
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise((ok, no) => reader.readEntries(ok, no))).length; ) {
    for (const child of batch) if (!child.name.startsWith(".")) yield* filesUnder(child);
  }
}

/** @type {(transfer: DataTransfer) => Promise<Uint8Array[][]>} */
async function readDropped(transfer) {
  // The items are gone after the first wait.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const tops = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = [];
  let size = 0;
  for (const { entry, file: plain } of tops) {
    for await (const [path, file] of entry?.isDirectory ? filesUnder(entry) : [[plain.name, plain]]) {
      size += file.size;
      if (size > MOST_BYTES || files.length >= MOST_FILES) {
        throw new Error(`that is over ${MOST_FILES} files or ${MOST_BYTES >> 20} MB`);
      }
      files.push([new TextEncoder().encode(path), new Uint8Array(await file.arrayBuffer())]);
    }
  }
  return files;
}

/** Copies bytes to memory that the game then owns. @type {(bytes: Uint8Array) => [number, number]} */
function handOver(bytes) {
  const start = wasm_exports.allocate_vec_u8(bytes.length);
  bytesAt(start, bytes.length).set(bytes);
  return [start, bytes.length];
}

/** In place of gl.js's own, which takes no folders and cuts non-ASCII names short. @param {DragEvent} event */
async function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!started) return;
  notice.textContent = "";
  try {
    const files = await readDropped(event.dataTransfer);
    wasm_exports.on_files_dropped_start();
    for (const [path, bytes] of files) wasm_exports.on_file_dropped(...handOver(path), ...handOver(bytes));
    wasm_exports.on_files_dropped_finish();
  } catch (error) {
    notice.textContent = `Nothing was loaded: ${error.message}.\nDrop only the map and the files that it uses.`;
  }
  canvas.focus();
}

/** @type {(text: string) => () => void} */
const say = (text) => () => started && (notice.textContent = text);
addEventListener("drop", drop, true);
addEventListener("dragenter", say("Drop a tree, or a map with its tileset and images, or their folder."));
addEventListener("dragleave", say(""));
addEventListener("keydown", say(""));
canvas.addEventListener("click", capturePointer);
// Flying down and forward is Ctrl+W, which closes the tab.
addEventListener("beforeunload", (event) => window.leadroom?.view === "fly" && event.preventDefault());

if (location.protocol === "file:") {
  told.fail("Browsers load this game only from a web server.\nRun python3 -m http.server in its folder.");
} else if (!document.createElement("canvas").getContext("webgl")) {
  told.fail("leadroom needs WebGL, which this browser lacks or has turned off.");
} else {
  load("leadroom.wasm");
}
