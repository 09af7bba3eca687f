// The program's findings, in Tiled's Issues view.

import { currentFile, objectLayers, offsetOf } from "./maps.mjs";
import { start } from "./program.mjs";

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string | null} file
 * @property {number | null} object
 * @property {string} cause
 * @property {string} remedy
 */

/** @typedef {{ problems: Problem[], blind_jumps?: { from: number[], problem: string }[] }} Report */

/** @type {Map<string, import("./program.mjs").Run>} The check that runs for each map's file. */
const checks = new Map();

/**
 * Checks a map that was just saved. Its last check, if that still runs, is out of date.
 * @param {TileMap} map
 */
export function checkSaved(map) {
  const path = map.fileName;
  const last = checks.get(path);
  if (last) last.cancel();
  const run = start(map, ["check", "--json", path], {
    onEnd: (results, messages) => withResult(results, messages, (report) => list(report, path, path)),
  });
  if (run) checks.set(path, run);
}

/**
 * @param {TileMap} map
 * @returns {boolean} Whether the search has started.
 */
export function findBlindJumps(map) {
  const path = map.fileName;
  return runOn(map, ["check", "--blind-jumps"], (/** @type {Report} */ report, read) => {
    list(report, path, read);
    const count = (report.blind_jumps || []).length;
    const isBroken = report.problems.some((problem) => problem.severity === "error");
    if (count) tiled.log(`Blind jumps: ${count}. The Issues view leads to their ledges.`);
    else tiled.alert(isBroken ? "The map has errors. The Issues view lists them." : "No blind jumps.", "leadroom");
  });
}

/**
 * Runs a command on the map as it is in the editor, with its progress in the Console view.
 * @template Result
 * @param {TileMap} map
 * @param {string[]} command
 * @param {(result: Result, fileRead: string) => void} use
 * @returns {boolean} Whether it has started.
 */
export function runOn(map, command, use) {
  const file = currentFile(map);
  tiled.log(`leadroom ${command.join(" ")} is at work on ${FileInfo.fileName(map.fileName)}`);
  const run = start(map, [...command, "--json", file.path], {
    onMessage: (line) => tiled.log(line),
    onEnd(results, messages) {
      file.remove();
      withResult(results, messages, (result) => use(result, file.path));
    },
  });
  if (!run) file.remove();
  return Boolean(run);
}

/**
 * @param {string} results
 * @param {string} messages Why there are no results, if there are none.
 * @param {(result: any) => void} use
 */
function withResult(results, messages, use) {
  if (results.trim()) use(JSON.parse(results));
  else tiled.error(`leadroom: ${messages}`, () => tiled.alert(messages, "leadroom"));
}

/**
 * @param {Report} report
 * @param {string} path The map's file.
 * @param {string} read The file that the program read in its place.
 */
function list(report, path, read) {
  for (const { severity, file, object, cause, remedy } of report.problems) {
    const isInMap = !file || FileInfo.fileName(file) === FileInfo.fileName(read);
    const jump = (report.blind_jumps || []).find((known) => known.problem === cause);
    const place = FileInfo.fileName(isInMap ? path : file) + (object ? `, object ${object}` : "");
    const goThere = () => {
      const asset = tiled.open(isInMap || !/\.(tmx|tmj|tsx|tsj)$/i.test(file) ? path : file);
      if (!asset || !asset.isTileMap) return;
      const map = /** @type {TileMap} */ (asset);
      if (jump) showLedge(map, jump.from);
      else if (object) showObject(map, object);
    };
    const text = `${place}: ${cause}; ${remedy}`;
    if (severity === "error") tiled.error(text, goThere);
    else tiled.warn(text, goThere);
  }
}

/**
 * @param {TileMap} map
 * @param {number[]} edge In tiles.
 */
function showLedge(map, [x, y]) {
  tiled.mapEditor.currentMapView.centerOn(x * map.tileWidth, y * map.tileHeight);
  map.selectedArea.set(Qt.rect(Math.round(x) - 1, Math.round(y) - 1, 2, 2));
}

/**
 * @param {TileMap} map
 * @param {number} id
 */
function showObject(map, id) {
  for (const layer of objectLayers(map)) {
    const object = layer.objects.find((each) => each.id === id);
    if (!object) continue;
    const { x, y } = offsetOf(layer);
    map.currentLayer = layer;
    map.selectedObjects = [object];
    const view = tiled.mapEditor.currentMapView;
    view.centerOn(x + object.x + object.width / 2, y + object.y + object.height / 2);
  }
}
