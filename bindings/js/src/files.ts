/** Reads files by URL, from a server or, in Node, from the disk. */
import type { FileContent } from "./types.js";

/** Node's modules are got this way so that a bundler does not look for them. */
const node =
  typeof globalThis.process?.getBuiltinModule === "function" ? globalThis.process : undefined;

/** A URL, from one that is relative to the page or, in Node, from a path. */
export function toUrl(location: string | URL): URL {
  if (node && typeof location === "string" && !location.includes("://")) {
    return node.getBuiltinModule("node:url").pathToFileURL(location);
  }
  return new URL(location, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** The file's bytes, or `undefined` if there is no such file. */
export async function readUrl(url: URL): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (node && url.protocol === "file:") {
    const fs = node.getBuiltinModule("node:fs");
    const isFile = fs.statSync(url, { throwIfNoEntry: false })?.isFile();
    return isFile ? new Uint8Array(await fs.promises.readFile(url)) : undefined;
  }
  // A file that was edited since the last load must not come from the cache.
  const response = await fetch(url, { cache: "no-cache" });
  // Development servers answer with their front page in place of a missing file.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  return response.ok && !isPage ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** The names of the files in a folder on disk. A server's folders cannot be listed. */
export function listUrl(folder: URL): string[] | undefined {
  if (!node || folder.protocol !== "file:") return undefined;
  const fs = node.getBuiltinModule("node:fs");
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

/** Files by their paths. One that was looked for and is not there is `undefined`. */
export type Files = ReadonlyMap<string, Uint8Array | undefined>;

/** The names of those of `paths` that are in `folder`. */
export function namesIn(folder: string, paths: Iterable<string>): string[] {
  const start = folder === "" || folder.endsWith("/") ? folder : `${folder}/`;
  const inside = [...paths].filter((path) => path.startsWith(start));
  return inside.map((path) => path.slice(start.length)).filter((name) => !name.includes("/"));
}

/** A file in UTF-8 with no byte order mark, which is all that the WebAssembly reads. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const marked = { "\xef\xbb": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[
    start.slice(0, 2)
  ];
  const encoding = marked ?? /^<\?xml[^>]*encoding=["'](?!utf-)([\w.:-]+)/i.exec(start)?.[1];
  try {
    return encoding ? toBytes(new TextDecoder(encoding).decode(bytes)) : bytes;
  } catch {
    // The reader takes an encoding that nobody knows for UTF-8, and warns of what it cannot read.
    return bytes;
  }
}

export function toBytes(content: FileContent): Uint8Array {
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
}
