// Reads the files that are dropped or picked.

import { element } from "./dom.js";

const MOST_FILES = 2000;
const MOST_BYTES = 256 << 20;

/** @typedef {{path: string, file: File}} Found */

/** @type {(entry: FileSystemEntry) => AsyncGenerator<Found>} */
async function* filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((ok, no) => /** @type {FileSystemFileEntry} */ (entry).file(ok, no));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((ok, no) => reader.readEntries(ok, no));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) if (!child.name.startsWith(".")) yield* filesUnder(child);
  }
}

/** @type {(transfer: DataTransfer) => AsyncGenerator<Found>} */
async function* dropped(transfer) {
  // The items are gone after the first wait.
  const tops = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry, file } of tops) {
    if (entry?.isDirectory) yield* filesUnder(entry);
    else if (file) yield { path: file.name, file };
  }
}

/** @type {(input: HTMLInputElement) => Found[]} */
function picked(input) {
  const found = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  // So that picking the same file again, after an edit, counts as a change.
  input.value = "";
  return found.filter(({ path }) => !path.includes("/."));
}

/** @type {(found: AsyncIterable<Found> | Found[]) => Promise<Map<string, Uint8Array>>} */
async function read(found) {
  const files = new Map();
  let size = 0;
  for await (const { path, file } of found) {
    size += file.size;
    if (size > MOST_BYTES || files.size >= MOST_FILES) {
      throw new Error(`that is over ${MOST_FILES} files or ${MOST_BYTES >> 20} MB`);
    }
    files.set(path, new Uint8Array(await file.arrayBuffer()));
  }
  return files;
}

/** Calls `open` with the bytes of each drop or pick, by path. @param {(files: Promise<Map<string, Uint8Array>>) => void} open */
export function onFiles(open) {
  const hint = element("drop-hint", HTMLElement);
  /** Dragged text is left to the editor. @type {(type: "dragover" | "drop", handle: (transfer: DataTransfer) => void) => void} */
  const on = (type, handle) =>
    addEventListener(type, (event) => {
      // gl.js's own handler takes no folders, and cuts non-ASCII names short.
      event.stopImmediatePropagation();
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hint.hidden = type === "drop";
      handle(event.dataTransfer);
    }, true);
  on("dragover", () => {});
  on("drop", (transfer) => open(read(dropped(transfer))));
  addEventListener("dragleave", () => (hint.hidden = true));
  for (const id of ["files", "folder"]) {
    const input = element(id, HTMLInputElement);
    element(`pick-${id}`, HTMLButtonElement).onclick = () => input.click();
    input.onchange = () => open(read(picked(input)));
  }
}
