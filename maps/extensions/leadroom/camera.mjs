// The real camera, in a `leadroom viewfinder` that runs while the tool is in use.

import { cameraLayers, currentFile } from "./maps.mjs";
import { HOW_TO_INSTALL, firstError, start } from "./program.mjs";

/**
 * @typedef {object} Sight What the program answers, with places in tiles.
 * @property {number[]} feet
 * @property {Rect} player
 * @property {Rect} view
 * @property {Rect | null} bounds
 * @property {string | null} zone
 * @property {string} tree
 * @property {number} zoom
 * @property {{ name: string, weight: number }[]} modifiers
 */
/** @typedef {{ min: number[], max: number[] }} Rect */
/** @typedef {Sight | { error: string }} Answer */

export class Camera {
  /**
   * @param {TileMap} map
   * @param {(answer: Answer) => void} onAnswer
   */
  constructor(map, onAnswer) {
    this.map = map;
    this.zones = describeZones(map);
    this.file = currentFile(map);
    /** @type {number[] | undefined} The place to ask about next. Those before it are out of date. */
    this.wanted = undefined;
    this.isBusy = false;
    this.run = start(map, ["viewfinder", this.file.path], {
      onLine: (line) => {
        this.file.remove();
        this.isBusy = false;
        onAnswer(JSON.parse(line));
        this.askIfFree();
      },
      onEnd: (_, messages) => {
        this.close();
        const shownName = FileInfo.fileName(map.fileName);
        onAnswer({ error: (firstError(messages) || messages).replace(this.file.path, shownName) });
      },
    });
    if (!this.run) {
      this.file.remove();
      onAnswer({ error: HOW_TO_INSTALL });
    }
  }

  /** Whether a zone has been edited since the program read the map. */
  isOutOfDate() {
    return describeZones(this.map) !== this.zones;
  }

  /** @param {number[]} place In tiles. */
  ask(place) {
    this.wanted = place;
    this.askIfFree();
  }

  askIfFree() {
    if (this.isBusy || !this.wanted || !this.run) return;
    const line = this.wanted.join(",");
    this.wanted = undefined;
    this.isBusy = true;
    this.run.send(line);
  }

  close() {
    if (this.run) this.run.cancel();
    this.run = undefined;
    this.file.remove();
  }
}

/**
 * All that can be edited of the zones while another tool is in use, as text. Tiled has no signal for
 * such edits.
 * @param {TileMap} map
 */
function describeZones(map) {
  const describe = (/** @type {MapObject} */ object) => {
    const { id, name, x, y, width, height, rotation, shape, polygon } = object;
    const kind = "className" in object ? object.className : /** @type {MapObject} */ (object).type;
    return [id, name, kind, x, y, width, height, rotation, shape, polygon, object.properties()];
  };
  const layers = cameraLayers(map).map((layer) => [layer.offset, layer.objects.map(describe)]);
  // A link is written as its id, since the linked object leads on to the whole map.
  return JSON.stringify([map.properties(), layers], (_, value) => (value && value.id) || value);
}
