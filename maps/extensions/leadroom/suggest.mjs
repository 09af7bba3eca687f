// Adds the modifiers that `leadroom suggest` proposes.

import { runOn } from "./issues.mjs";
import { CAMERA_LAYER, cameraLayers, offsetOf } from "./maps.mjs";

/**
 * @typedef {object} Modifier Its place and size are in tiles.
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {Record<string, number>} properties
 * @property {string} reason
 */

/** @typedef {{ modifiers: Modifier[], blind_jumps: { before: number, after: number } }} Proposal */

/**
 * @param {TileMap} map
 * @returns {boolean} Whether the search has started.
 */
export function suggest(map) {
  const path = map.fileName;
  return runOn(map, ["suggest"], (/** @type {Proposal} */ { modifiers, blind_jumps }) => {
    // The map may have been closed meanwhile.
    const open = tiled.openAssets.find((asset) => asset.fileName === path);
    if (!open) return;
    const counts = `Blind jumps: ${blind_jumps.before} before, ${blind_jumps.after} after.`;
    if (!modifiers.length) return tiled.alert(`Nothing to add. ${counts}`, "leadroom");
    add(/** @type {TileMap} */ (open), modifiers);
    modifiers.forEach(({ name, reason }) => tiled.log(`Added "${name}", which ${reason}`));
    tiled.log(counts);
  });
}

/**
 * @param {TileMap} map
 * @param {Modifier[]} modifiers
 */
function add(map, modifiers) {
  map.macro("Suggest Camera Modifiers", () => {
    const layer = cameraLayers(map).pop() || newCameraLayer(map);
    const offset = offsetOf(layer);
    const objects = modifiers.map(({ name, x, y, width, height, properties }) => {
      const object = new MapObject(name);
      // Tiled 1.9 renamed `type`.
      object["className" in object ? "className" : "type"] = "Modifier";
      object.pos = Qt.point(x * map.tileWidth - offset.x, y * map.tileHeight - offset.y);
      object.size = Qt.size(width * map.tileWidth, height * map.tileHeight);
      object.setProperties(properties);
      layer.addObject(object);
      return object;
    });
    map.currentLayer = layer;
    map.selectedObjects = objects;
  });
}

/** @param {TileMap} map */
function newCameraLayer(map) {
  const layer = new ObjectGroup(CAMERA_LAYER);
  map.addLayer(layer);
  return layer;
}
