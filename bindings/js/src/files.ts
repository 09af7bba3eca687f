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

export function toBytes(content: FileContent): Uint8Array {
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
}
