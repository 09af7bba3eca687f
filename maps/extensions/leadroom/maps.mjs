// Reading the open map, and handing it to the program with its unsaved edits.

export const CAMERA_LAYER = "Cameras";

let copiesMade = 0;

/** @returns {TileMap | undefined} The map being edited, if it has a file. */
export function openMap() {
  const asset = tiled.activeAsset;
  return asset && asset.isTileMap && asset.fileName ? /** @type {TileMap} */ (asset) : undefined;
}

/**
 * @param {TileMap | GroupLayer} group
 * @returns {Layer[]} Its layers from the bottom up, with those of groups in place of the groups.
 */
export function layersOf(group) {
  /** @type {Layer[]} */
  const layers = [];
  for (let index = 0; index < group.layerCount; index++) {
    const layer = group.layerAt(index);
    layers.push(...(layer.isGroupLayer ? layersOf(/** @type {GroupLayer} */ (layer)) : [layer]));
  }
  return layers;
}

/**
 * @param {TileMap} map
 * @returns {ObjectGroup[]}
 */
export function objectLayers(map) {
  return /** @type {ObjectGroup[]} */ (layersOf(map).filter((layer) => layer.isObjectLayer));
}

/**
 * @param {TileMap} map
 * @returns {ObjectGroup[]}
 */
export function cameraLayers(map) {
  return objectLayers(map).filter((layer) => layer.name.toLowerCase() === CAMERA_LAYER.toLowerCase());
}

/**
 * @param {Layer | null} layer
 * @returns {point} How far it is moved, by itself and by its groups.
 */
export function offsetOf(layer) {
  if (!layer) return { x: 0, y: 0 };
  const outer = offsetOf(layer.parentLayer);
  return { x: outer.x + layer.offset.x, y: outer.y + layer.offset.y };
}

/**
 * A file with the map as it is in the editor: its own, or else a hidden copy. The copy lies beside it,
 * so that tilesets and trees are found.
 * @param {TileMap} map
 * @returns {{ path: string, remove: () => void }}
 */
export function currentFile(map) {
  if (!map.modified) return { path: map.fileName, remove() {} };
  const name = `.${FileInfo.baseName(map.fileName)}-unsaved-${Date.now()}-${copiesMade++}.tmx`;
  const path = `${FileInfo.path(map.fileName)}/${name}`;
  const format = /** @type {MapFormat} */ (tiled.mapFormat("tmx"));
  const error = format.write(map, path);
  if (error) throw new Error(`Cannot hand the unsaved map to leadroom: ${error}`);
  return { path, remove: () => File.exists(path) && File.remove(path) };
}
