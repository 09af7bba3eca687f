// Draws boxes over the map. A tool can only show tiles there, so each box is a tile of its own.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box In the map's pixels. */
/** @typedef {Box & { color: string }} Patch */

/**
 * The four sides of a box, lying outside it.
 * @param {Box} box
 * @param {number} thickness
 * @param {string} color
 * @returns {Patch[]}
 */
export function outline({ x, y, width, height }, thickness, color) {
  const across = { x: x - thickness, width: width + 2 * thickness, height: thickness, color };
  const down = { y, width: thickness, height, color };
  return [
    Object.assign({ y: y - thickness }, across),
    Object.assign({ y: y + height }, across),
    Object.assign({ x: x - thickness }, down),
    Object.assign({ x: x + width }, down),
  ];
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grown({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/**
 * The part of a patch that lies in `area`. It may be empty.
 * @param {Patch} patch
 * @param {Box} area
 * @returns {Patch}
 */
export function clipped(patch, area) {
  const [x, y] = [Math.max(patch.x, area.x), Math.max(patch.y, area.y)];
  const width = Math.min(patch.x + patch.width, area.x + area.width) - x;
  const height = Math.min(patch.y + patch.height, area.y + area.height) - y;
  return { x, y, width, height, color: patch.color };
}

/** Makes the previews of one tool. */
export class Painter {
  constructor() {
    /** @type {{ look: string, tileset: Tileset }[]} The tile of each patch of the last preview. */
    this.tiles = [];
    this.clear = solidTile(1, 1, "#00000000");
  }

  /**
   * @param {TileMap} map
   * @param {point} offset That of the current layer, by which Tiled moves a preview.
   * @param {Box} area The box round all the patches.
   * @param {Patch[]} patches From the bottom up.
   */
  preview(map, offset, area, patches) {
    const { tileWidth, tileHeight } = map;
    const picture = new TileMap();
    picture.setSize(map.width, map.height);
    picture.setTileSize(tileWidth, tileHeight);
    const cellAt = (/** @type {number} */ x, /** @type {number} */ y) =>
      [(x - offset.x) / tileWidth, (y - offset.y) / tileHeight].map(Math.floor);
    // Tiled tints every cell of a preview, and draws a layer only in the box round its cells. So each
    // has the same two, in opposite corners, and a tileset's offset moves its patch out of the first.
    const anchor = cellAt(area.x, area.y + area.height);
    const opposite = cellAt(area.x + area.width, area.y);
    // Tiled looks for cells beyond the window only as far as their tilesets' offsets reach.
    this.clear.tileOffset = Qt.point(Math.ceil(area.width), -Math.ceil(area.height));
    const [left, bottom] = [offset.x + anchor[0] * tileWidth, offset.y + (anchor[1] + 1) * tileHeight];
    patches.forEach((patch, index) => {
      const [width, height] = [patch.width, patch.height].map(Math.round);
      if (width < 1 || height < 1) return;
      const tileset = this.tileFor(index, width, height, patch.color);
      tileset.tileOffset = Qt.point(Math.round(patch.x - left), Math.round(patch.y - bottom) + height);
      const layer = new TileLayer();
      const edit = layer.edit();
      edit.setTile(opposite[0], opposite[1], this.clear.tiles[0]);
      edit.setTile(anchor[0], anchor[1], tileset.tiles[0]);
      edit.apply();
      picture.addLayer(layer);
    });
    return picture;
  }

  /**
   * @param {number} index
   * @param {number} width
   * @param {number} height
   * @param {string} color
   */
  tileFor(index, width, height, color) {
    const look = `${width} ${height} ${color}`;
    if (!this.tiles[index] || this.tiles[index].look !== look) {
      this.tiles[index] = { look, tileset: solidTile(width, height, color) };
    }
    return this.tiles[index].tileset;
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} color
 */
function solidTile(width, height, color) {
  // @ts-expect-error: the declarations give the formats no numbers.
  const image = new Image(width, height, Image.Format_ARGB32);
  image.fill(color);
  const tileset = new Tileset("viewfinder");
  tileset.addTile().setImage(image);
  return tileset;
}
