/** Reads what a camera needs out of a Phaser tilemap. */
import type Phaser from "phaser";
import type { Point } from "./types.js";

type Tilemap = Phaser.Tilemaps.Tilemap;

export interface Placement {
  topLeft: Point;
  tileWidth: number;
  tileHeight: number;
}

/** Where the map is in the world. Phaser moves and scales layers, so the first one speaks for it. */
export function placement(map: Tilemap): Placement {
  const data = map.layers.find((layer) => layer.tilemapLayer);
  const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = data?.tilemapLayer ?? {};
  return {
    topLeft: { x: x - (data?.x ?? 0), y: y - (data?.y ?? 0) },
    tileWidth: map.tileWidth * scaleX,
    tileHeight: map.tileHeight * scaleY,
  };
}

/** The tiles that collide, on any layer, as `Camera.setTiles` takes them. */
export function collidingTiles(map: Tilemap): { rows: string[]; topLeft: Point } {
  const { topLeft, tileWidth, tileHeight } = placement(map);
  const cells = map.layers.flatMap(({ data, tilemapLayer }) =>
    data
      .flat()
      .filter((tile) => tilemapLayer && tile?.canCollide)
      .map((tile) => ({
        column: Math.round((tilemapLayer.x - topLeft.x) / tileWidth) + tile.x,
        row: Math.round((tilemapLayer.y - topLeft.y) / tileHeight) + tile.y,
        symbol:
          tile.collideDown || tile.collideLeft || tile.collideRight
            ? "#"
            : tile.collideUp
              ? "="
              : "",
      })),
  );
  const left = cells.reduce((least, { column }) => Math.min(least, column), 0);
  const top = cells.reduce((least, { row }) => Math.min(least, row), 0);
  const grid: string[][] = [];
  for (const { column, row, symbol } of cells) {
    grid[row - top] ??= [];
    const line = grid[row - top];
    if (line[column - left] !== "#") line[column - left] = symbol || line[column - left];
  }
  return {
    rows: Array.from(grid, (line = []) => Array.from(line, (symbol = " ") => symbol).join("")),
    topLeft: { x: topLeft.x + left * tileWidth, y: topLeft.y + top * tileHeight },
  };
}
