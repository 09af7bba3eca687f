/** Fetches a Tiled map with every file that it leads to. */
import { type Files, listUrl, namesIn, readUrl, toUrl } from "./files.js";
import { type Callbacks, LeadroomError } from "./wasm.js";

/** The project that `leadroom new` writes. A server cannot be asked what else a folder holds. */
const USUAL_PROJECT = "leadroom.tiled-project";

export interface FetchedMap {
  path: string;
  files: Files;
}

/**
 * The library cannot wait for a file, so `tryReading` runs until it asks for nothing new.
 *
 * @param more Files that no map names, from the map's folder.
 */
export async function fetchMap(
  location: string | URL,
  more: readonly string[],
  tryReading: (path: string, callbacks: Callbacks) => void,
): Promise<FetchedMap> {
  const url = toUrl(location);
  const pathOf = (name: string | URL): string => decodeURIComponent(new URL(name, url).pathname);
  const urlOf = (path: string): URL =>
    new URL(path.split("/").map(encodeURIComponent).join("/"), url);
  const path = pathOf(url);
  const hasProject = more.some((name) => name.endsWith(".tiled-project"));
  const unnamed = [...more, ...(hasProject ? [] : [USUAL_PROJECT])].map(pathOf);

  const files = new Map<string, Uint8Array | undefined>();
  for (let wanted = new Set([path]); wanted.size > 0; ) {
    const fetches = [...wanted].map(async (file) => {
      files.set(file, await readUrl(file === path ? url : urlOf(file)));
    });
    await Promise.all(fetches);
    wanted = new Set();
    try {
      tryReading(path, {
        readFile(file) {
          if (!files.has(file)) wanted.add(file);
          return files.get(file);
        },
        listFolder: (folder) =>
          listUrl(urlOf(folder.replace(/\/?$/, "/"))) ?? namesIn(folder, unnamed),
      });
    } catch (error) {
      if (!(error instanceof LeadroomError)) throw error;
    }
  }
  return { path, files };
}
