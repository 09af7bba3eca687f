// leadroom in Tiled: a viewfinder, problems on save, blind jumps, and the modifiers that cure them.
// The camera is always the real one, in the `leadroom` program.

import { checkSaved, findBlindJumps } from "./issues.mjs";
import { openMap } from "./maps.mjs";
import { explainMissingProgram } from "./program.mjs";
import { suggest } from "./suggest.mjs";
import { VIEWFINDER, registerViewfinder } from "./viewfinder.mjs";

/**
 * @param {string} id
 * @param {string} text
 * @param {string} shortcut
 * @param {(map: TileMap) => boolean} startOn
 */
function addToMapMenu(id, text, shortcut, startOn) {
  const action = tiled.registerAction(id, () => {
    const map = openMap();
    if (!map) tiled.alert("Open a map, and save it once.", "leadroom");
    else if (!startOn(map)) explainMissingProgram();
  });
  Object.assign(action, { text, shortcut });
  tiled.extendMenu("Map", [{ action: id, before: "MapProperties" }]);
}

addToMapMenu("LeadroomChooseViewfinder", "Viewfinder", "Shift+V", () => {
  tiled.trigger(VIEWFINDER);
  return true;
});
addToMapMenu("LeadroomBlindJumps", "Find Blind Jumps", "F7", findBlindJumps);
addToMapMenu("LeadroomSuggest", "Suggest Camera Modifiers", "F8", suggest);
registerViewfinder();
tiled.assetSaved.connect((asset) => asset.isTileMap && checkSaved(/** @type {TileMap} */ (asset)));
