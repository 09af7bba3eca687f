// The visitor's files: opening them, and the choices that they bring.

import { element, messageOf, setOptions } from "./dom.js";
import { edit, hasEdits, mayReplace } from "./editor.js";
import { ask, watchPart } from "./game.js";
import { hasError, say, show } from "./notice.js";
import { reportOn } from "./report.js";

export const panel = element("own", HTMLElement);
const maps = element("maps", HTMLSelectElement);
const ground = element("ground", HTMLDetailsElement);
const layers = element("layers", HTMLElement);

/** @type {() => Promise<string>} */
async function whatTheZoneBeats() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return window.leadroom?.beaten ?? "";
}

/** @type {(reading: Promise<Map<string, Uint8Array>>) => Promise<void>} */
export async function open(reading) {
  let files;
  try {
    files = await reading;
  } catch (error) {
    return say(`Nothing was loaded: ${messageOf(error)}. Give only the map and the files that it uses.`, "error");
  }
  const paths = [...files.keys()];
  let reply = await ask({ do: "open", paths, keep_editor: hasEdits() }, files);
  if (reply.needs_editor && mayReplace()) reply = await ask({ do: "open", paths, keep_editor: false }, files);
  // A tree takes over on the game's next step, and only then is it known what the zone beats.
  if (reply.tree && !hasError(reply.problems)) reply.messages.push(await whatTheZoneBeats());
  show(reply);
  if (reply.tree) {
    if (hasError(reply.problems)) panel.hidden = false;
    edit(reply.tree, reply.problems);
  }
  await reportOn(reply);
}

/** @type {(name: string, isGround: boolean) => HTMLElement} */
function tickBox(name, isGround) {
  const label = document.createElement("label");
  label.append(Object.assign(document.createElement("input"), { type: "checkbox", value: name, checked: isGround }), ` ${name}`);
  return label;
}

/** @type {(choices: Choices) => void} */
const showGround = (choices) => layers.replaceChildren(...choices.layers.map((name) => tickBox(name, choices.ground.includes(name))));

maps.onchange = async () => {
  canvas.focus();
  show(await ask({ do: "play-map", path: maps.value }));
  maps.value = window.leadroom?.map ?? "";
};
layers.onchange = async () => {
  const ticked = [...layers.querySelectorAll("input")].filter((box) => box.checked);
  // With none ticked the game would guess again, and tick the same ones before another can be chosen.
  if (ticked.length === 0) return;
  show(await ask({ do: "set-ground", layers: ticked.map((box) => box.value) }));
};
element("choose-ground", HTMLButtonElement).onclick = () => {
  [panel.hidden, ground.open] = [false, true];
  say("");
};

watchPart(({ map, choices }) => ({ map, choices }), ({ map, choices }) => {
  setOptions(maps, choices.maps.map((path) => new Option(path)));
  maps.value = map ?? "";
  element("map-choice", HTMLElement).hidden = choices.maps.length < 2;
  ground.hidden = !map;
  showGround(choices);
});
