// The page's side of crates/app/src/web/page.rs: requests go in, and replies and the status come out.

import { download, storage } from "./dom.js";

/** @typedef {{request: GameRequest, files: Map<string, Uint8Array>, resolve: (reply: Reply) => void}} Pending */

/** The game takes them in order, on its next frame. @type {Pending[]} */
const pending = [];
/** @type {((status: Status) => void)[]} */
const watchers = [];

/** @type {(request: GameRequest, files?: Map<string, Uint8Array>) => Promise<Reply>} */
export const ask = (request, files = new Map()) =>
  new Promise((resolve) => pending.push({ request, files, resolve }));

/** Calls `watcher` on every frame. @type {(watcher: (status: Status) => void) => void} */
export const watch = (watcher) => void watchers.push(watcher);

/**
 * Calls `watcher` with a part of the status, at first and whenever that part has changed.
 * @template T
 * @param {(status: Status) => T} partOf
 * @param {(part: T) => unknown} watcher
 */
export function watchPart(partOf, watcher) {
  let before = "";
  watch((status) => {
    const part = partOf(status);
    const now = JSON.stringify(part);
    if (now !== before) watcher(part);
    before = now;
  });
}

/** What the game may tell the page. @type {Record<string, (text: string, name: string) => void>} */
export const listeners = {
  status(text) {
    const status = (window.leadroom = /** @type {Status} */ (JSON.parse(text)));
    for (const watcher of watchers) watcher(status);
  },
  reply: (text) => pending.shift()?.resolve(JSON.parse(text)),
  log: (text) => console.info(text),
  store: (text, name) => storage.set(name, text),
};

/** What the game may ask of it. @type {Record<string, (name: string) => string | Uint8Array | null | undefined>} */
export const answers = {
  parameter: (name) => new URLSearchParams(location.search).get(name),
  stored: (name) => storage.get(name),
  request: () => pending[0] && JSON.stringify(pending[0].request),
  file: (path) => pending[0]?.files.get(path),
};

/** @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);

/** @type {(start: number, length: number) => string} */
const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

/** Its first word, and the rest. @type {(start: number, length: number) => [string, string]} */
function topicAt(start, length) {
  const [verb, ...rest] = textAt(start, length).split(" ");
  return [verb, rest.join(" ")];
}

/** The last answer, until the game has made room for it. @type {Uint8Array} */
let answer = new Uint8Array();

/** The functions that the game imports, over those of gl.js. @type {typeof importObject.env} */
export const imports = {
  leadroom_tell(topic, topicLength, text, length) {
    const [verb, name] = topicAt(topic, topicLength);
    if (verb === "download") download(name, bytesAt(text, length).slice());
    else listeners[verb](textAt(text, length), name);
  },
  leadroom_ask(topic, topicLength) {
    const [verb, name] = topicAt(topic, topicLength);
    const found = answers[verb](name) ?? "";
    answer = typeof found === "string" ? new TextEncoder().encode(found) : found;
    return answer.length;
  },
  leadroom_take_answer: (start) => bytesAt(start, answer.length).set(answer),
};
