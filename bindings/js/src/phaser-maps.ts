/** Finds the Tiled files behind a Phaser tilemap, so that leadroom's own reader can read them. */
import type Phaser from "phaser";
import { Camera } from "./camera.js";
import type { FetchedMap } from "./fetching.js";
import { toBytes } from "./files.js";
import { init } from "./wasm.js";

type Tilemap = Phaser.Tilemaps.Tilemap;

/** For each game, what was fetched for the tilemap of each key. */
const fetched = new WeakMap<Phaser.Game, Map<string, FetchedMap>>();

/**
 * Makes a scene's loader wait, for each Tiled map, until its templates, trees and cutscenes have
 * come too. They are then at hand in `create`.
 */
export function fetchWithTilemaps(scene: Phaser.Scene): void {
  const maps = fetched.get(scene.game) ?? new Map<string, FetchedMap>();
  fetched.set(scene.game, maps);
  const wrap = (key: string, type: string, _: unknown, file: Phaser.Loader.File): void => {
    if (type !== "tilemapJSON") return;
    const process = file.onProcess.bind(file);
    file.onProcess = async () => {
      maps.delete(key);
      try {
        // A map that was given as data has no address, and nothing beside it.
        if (typeof file.src === "string" && file.src && !/^(data|blob):/.test(file.src)) {
          await init();
          const more: string[] = scene.registry.get("leadroom-files") ?? [];
          const map = await Camera.fetchMap(file.src, more);
          if (map.files.get(map.path)) maps.set(key, map);
        }
      } finally {
        process();
      }
    };
  };
  // A loader forgets its listeners when its scene shuts down.
  const listen = (): void => void scene.load?.off("addfile", wrap).on("addfile", wrap);
  listen();
  scene.events.on("start", listen);
}

/** The files of a tilemap, or `undefined` if it was not made from Tiled's JSON. */
export function filesOf(scene: Phaser.Scene, map: Tilemap): FetchedMap | undefined {
  const key = keyOf(scene, map);
  if (key === undefined) return undefined;
  const known = fetched.get(scene.game)?.get(key);
  const { path = `${key}.tmj`, files = new Map() } = known ?? {};
  // The cache's copy has any change that the game made before it built the tilemap.
  const json = scene.cache.tilemap.get(key).data;
  const tilesets = (json.tilesets ?? []).map((tileset: Tileset) => usable(tileset, known));
  return { path, files: new Map([...files, [path, toBytes({ ...json, tilesets })]]) };
}

interface Tileset {
  firstgid: number;
  source?: string;
}

/** Phaser passes over a tileset that is in a file of its own, so a game may not ship that file. */
function usable(tileset: Tileset, known: FetchedMap | undefined): object {
  const name = tileset.source?.split("/").pop();
  const isThere = [...(known?.files ?? [])].some(
    ([path, bytes]) => bytes && path.endsWith(`/${name}`),
  );
  if (name === undefined || isThere) return tileset;
  return {
    firstgid: tileset.firstgid,
    name,
    tilewidth: 1,
    tileheight: 1,
    tilecount: 0,
    columns: 0,
  };
}

/** A tilemap does not know its key, so it is the entry that Phaser reads to the same objects. */
function keyOf(scene: Phaser.Scene, map: Tilemap): string | undefined {
  const keys = scene.cache.tilemap.getKeys().filter((key) => {
    const { width, height, layers } = scene.cache.tilemap.get(key).data;
    return width === map.width && height === map.height && Array.isArray(layers);
  });
  if (keys.length < 2) return keys[0];
  const likeness = keys.map((key) => {
    const other = scene.make.tilemap({ key });
    const shared = new Set(features(other));
    other.destroy();
    return features(map).filter((feature) => shared.has(feature)).length - shared.size / 2;
  });
  return keys[likeness.indexOf(Math.max(...likeness))];
}

/** What tells maps of one size apart. The game may have changed some of it. */
function features(map: Tilemap): string[] {
  const objects = map.objects.flatMap((layer) => layer.objects.map((it) => JSON.stringify(it)));
  const rows = map.layers.flatMap(({ name, data }) =>
    data.map((row, y) => `${name} ${y} ${row.map((tile) => tile?.index)}`),
  );
  return [JSON.stringify(map.properties), ...objects, ...rows];
}
