// The tool that shows, wherever it points, the view that the player would rest in.

import { Camera } from "./camera.mjs";
import { Painter, clipped, grown, outline } from "./drawing.mjs";
import { layersOf, offsetOf, openMap } from "./maps.mjs";
import { explainMissingProgram, firstError, start } from "./program.mjs";
import { everyFewMilliseconds } from "./timer.mjs";

export const VIEWFINDER = "LeadroomViewfinder";

const COLORS = { view: "#ffffffff", shadow: "#ff000000", bounds: "#fff0a030", player: "#e0ff5030" };
const LEFT_BUTTON = 1;

/** @type {import("./program.mjs").Run | undefined} The game that the last click started. */
let game;

/** The tool from when it is chosen until another is. */
class Session {
  /**
   * @param {Tool} tool
   * @param {TileMap} map
   */
  constructor(tool, map) {
    this.tool = tool;
    this.map = map;
    this.painter = new Painter();
    /** @type {number[] | undefined} In tiles. */
    this.pointer = undefined;
    /** @type {import("./camera.mjs").Sight | undefined} */
    this.sight = undefined;
    /** @type {Layer | undefined} The layer that was current before a tile layer was made so. */
    this.formerLayer = undefined;
    /** @type {MapObject[]} */
    this.formerObjects = [];
    this.camera = this.newCamera();
    this.timer = everyFewMilliseconds(300, () => this.notice());
    this.ground = "";
  }

  newCamera() {
    return new Camera(this.map, (answer) => {
      this.sight = "error" in answer ? undefined : answer;
      this.tool.statusInfo = "error" in answer ? answer.error : describe(answer);
      this.draw();
    });
  }

  /** Starts again if the map was edited, as by a property or an Undo. */
  notice() {
    const before = this.ground;
    this.ground = this.describeGround();
    const isSameColumn = before.split(":")[0] === this.ground.split(":")[0];
    if (this.camera.isOutOfDate() || (isSameColumn && before !== this.ground)) this.restart();
  }

  /** The tiles in the pointer's column. Comparing all of a large map would take too long. */
  describeGround() {
    const [column, row] = (this.pointer || [0, 0]).map(Math.floor);
    const rows = Array.from({ length: 64 }, (_, below) => row + below);
    const cells = tileLayers(this.map).map((layer) => rows.map((y) => layer.cellAt(column, y).tileId));
    return `${column},${row}:${cells}`;
  }

  restart() {
    this.camera.close();
    this.camera = this.newCamera();
    if (this.pointer) this.camera.ask(this.pointer);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  point(x, y) {
    this.pointer = [x / this.map.tileWidth, y / this.map.tileHeight];
    this.chooseTileLayer();
    this.camera.ask(this.pointer);
  }

  /** Tiled shows a preview only while a visible tile layer is current. */
  chooseTileLayer() {
    const current = this.map.currentLayer;
    if (current && current.isTileLayer && isShown(current)) return;
    const layer = tileLayers(this.map).filter(isShown).pop();
    if (!layer) return;
    this.formerLayer = current || undefined;
    this.formerObjects = this.map.selectedObjects;
    this.map.currentLayer = layer;
  }

  /** Gives the user their layer and their selection back, so that they can edit its properties. */
  restoreLayer() {
    // An Undo may have taken them out of the map meanwhile.
    if (this.formerLayer && this.formerLayer.map) {
      this.map.currentLayer = this.formerLayer;
      this.map.selectedObjects = this.formerObjects.filter((object) => object.map);
    }
    this.formerLayer = undefined;
  }

  draw() {
    const { map, sight } = this;
    if (!sight) {
      this.tool.preview = new TileMap();
    } else if (tileLayers(map).some(isShown)) {
      const { area, patches } = pictureOf(sight, map);
      this.tool.preview = this.painter.preview(map, offsetOf(map.currentLayer), area, patches);
    } else {
      // With no tile layer there can be no preview, so the selection shows the view, less the player.
      map.selectedArea.set(nearestCells(sight.view));
      map.selectedArea.subtract(nearestCells(sight.player));
    }
  }

  play() {
    if (!this.sight) return;
    const args = ["play", this.map.fileName, `--start=${this.sight.feet.join(",")}`];
    // The game reads the file, and goes on to show each later save.
    if (this.map.modified) tiled.trigger("Save");
    if (game) game.cancel();
    game = start(this.map, args, {
      onEnd: (_, messages) => firstError(messages) && tiled.alert(firstError(messages), "leadroom"),
    });
    if (!game) explainMissingProgram();
  }

  end() {
    this.timer.stop();
    this.camera.close();
  }
}

/** @param {import("./camera.mjs").Rect} box */
function nearestCells({ min, max }) {
  const [left, top] = min.map(Math.round);
  const [width, height] = [0, 1].map((axis) => Math.max(1, Math.round(max[axis] - min[axis])));
  return Qt.rect(left, top, width, height);
}

/** @param {TileMap} map */
function tileLayers(map) {
  return /** @type {TileLayer[]} */ (layersOf(map).filter((layer) => layer.isTileLayer));
}

/**
 * @param {Layer | null} layer
 * @returns {boolean}
 */
function isShown(layer) {
  return !layer || (layer.visible && isShown(layer.parentLayer));
}

/** @param {import("./camera.mjs").Sight} sight */
function describe({ zone, tree, zoom, modifiers }) {
  const where = zone === null ? "No zone" : `Zone ${zone || "(no name)"}`;
  const laid = modifiers.map(({ name, weight }) => `modifier ${name}${weight < 1 ? ` (${Math.round(100 * weight)} %)` : ""}`);
  return [where, `tree ${tree}`, `zoom ${Number(zoom.toFixed(1))}`, ...laid].join(" · ");
}

/**
 * @param {import("./camera.mjs").Sight} sight
 * @param {TileMap} map
 */
function pictureOf(sight, { tileWidth, tileHeight }) {
  const inPixels = (/** @type {import("./camera.mjs").Rect} */ { min, max }) => ({
    x: min[0] * tileWidth,
    y: min[1] * tileHeight,
    width: (max[0] - min[0]) * tileWidth,
    height: (max[1] - min[1]) * tileHeight,
  });
  const view = inPixels(sight.view);
  const line = Math.ceil(2 / tiled.mapEditor.currentMapView.scale);
  // The sides of the bounds show where they hold the view.
  const area = grown(view, 4 * line);
  const bounds = sight.bounds ? outline(inPixels(sight.bounds), 4 * line, COLORS.bounds) : [];
  const patches = [
    ...bounds.map((side) => clipped(side, area)),
    ...outline(view, 2 * line, COLORS.shadow),
    ...outline(view, line, COLORS.view),
    clipped(Object.assign({ color: COLORS.player }, inPixels(sight.player)), area),
  ];
  return { area, patches };
}

/** @type {Session | undefined} */
let session;

function endSession() {
  if (session) session.end();
  session = undefined;
}

export function registerViewfinder() {
  tiled.assetSaved.connect(() => session && session.restart());
  tiled.registerTool(VIEWFINDER, {
    name: "Viewfinder",
    deactivated() {
      const ended = session;
      endSession();
      if (ended) ended.restoreLayer();
    },
    mapChanged: endSession,
    mouseLeft: () => session && session.restoreLayer(),
    mouseMoved(x, y) {
      const map = openMap();
      if (map) (session = session || new Session(this, map)).point(x, y);
      else this.statusInfo = "Save the map once, so that leadroom can find its tilesets and trees.";
    },
    mousePressed: (button) => button === LEFT_BUTTON && session && session.play(),
    // Without this, Tiled writes the pointer's cell over the tool's own words.
    updateStatusInfo() {},
  });
}
