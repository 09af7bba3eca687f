// The page round the game: what it offers, and the way from one offer to another.

import { element, messageOf, setOptions } from "./dom.js";
import { edit, offerTrees, startEditor } from "./editor.js";
import { onFiles } from "./files.js";
import { answers, ask, listeners, watch } from "./game.js";
import { pollGamepads } from "./gamepads.js";
import { start } from "./loading.js";
import { hasError, say, show } from "./notice.js";
import { endPair, offerPairs, startPair, takeOver } from "./pair.js";
import { showReport } from "./report.js";
import { startSound } from "./sound.js";
import { pollTouch } from "./touch.js";

const MOVES = /^(Arrow.*|Key[WASDZ]|Space)$/;
const landing = element("landing", HTMLElement);
const own = element("own", HTMLElement);
const back = element("back", HTMLButtonElement);
const maps = element("maps", HTMLSelectElement);
const offers = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-go]"));
let started = false;

function enter() {
  landing.hidden = true;
  canvas.focus();
}

/** @type {(reply: Reply) => void} */
function offerChoices(reply) {
  offerTrees(reply.trees);
  offerPairs(reply.trees);
  setOptions(maps, reply.maps.map((path) => new Option(path)));
  maps.value = window.leadroom?.map ?? "";
  element("map-choice", HTMLElement).hidden = reply.maps.length < 2;
}

/** @type {Record<string, () => Promise<void>>} */
const go = {
  async play() {
    own.hidden = true;
    await endPair();
  },
  async "side-by-side"() {
    own.hidden = true;
    offerChoices(await ask({ do: "list" }));
    await startPair();
  },
  async own() {
    own.hidden = false;
    await endPair();
  },
};

/** @type {() => Promise<string>} */
async function whatTheZoneBeats() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return window.leadroom?.beaten ?? "";
}

/** @type {(reading: Promise<Map<string, Uint8Array>>) => Promise<void>} */
async function open(reading) {
  enter();
  let files;
  try {
    files = await reading;
  } catch (error) {
    return say(`Nothing was loaded: ${messageOf(error)}. Give only the map and the files that it uses.`, "error");
  }
  const reply = await ask({ do: "open", paths: [...files.keys()] }, files);
  // A tree takes over on the game's next step, and only then is it known what the zone beats.
  if (reply.tree && !hasError(reply.problems)) reply.messages.push(await whatTheZoneBeats());
  show(reply);
  offerChoices(reply);
  if (reply.tree) {
    if (hasError(reply.problems)) own.hidden = false;
    edit(reply.tree, reply.problems);
  }
  if (reply.trace) await showReport(reply.trace);
}

async function onFirstFrame() {
  element("loading", HTMLElement).hidden = true;
  startSound();
  // An address that names a tree or a start is for playing at once.
  const parameters = new URLSearchParams(location.search);
  if (parameters.has("tree") || parameters.has("start")) enter();
  offerChoices(await ask({ do: "list" }));
  await startEditor();
  for (const offer of offers) offer.disabled = false;
}

for (const offer of offers) {
  offer.onclick = () => {
    enter();
    void go[offer.dataset.go ?? ""]();
  };
}
element("home", HTMLButtonElement).onclick = () => (landing.hidden = started && !landing.hidden);
back.onclick = async () => {
  enter();
  const reply = await ask({ do: "demo" });
  show(reply);
  offerChoices(reply);
};
maps.onchange = async () => {
  enter();
  const reply = await ask({ do: "play-map", path: maps.value });
  show(reply);
  offerChoices(reply);
};
addEventListener("keydown", (event) => {
  if (!started || event.target !== canvas) return;
  if (MOVES.test(event.code)) takeOver();
  if (MOVES.test(event.code) || event.key === "Enter") enter();
});
onFiles(open);
listeners.notice = (text) => say(text, "warning");

answers.input = () => {
  const [pads, touch] = [pollGamepads(), pollTouch()];
  for (const stick of [0, 1]) for (const axis of [0, 1]) pads.sticks[stick][axis] += touch.sticks[stick][axis];
  if (Math.abs(pads.sticks[0][0]) > 0.5 || pads.pressed.includes("South") || touch.pressed.includes("jump")) {
    takeOver();
    landing.hidden = true;
  }
  return JSON.stringify({ pads, touch });
};

watch((status) => {
  if (!started) void onFirstFrame();
  started = true;
  back.hidden = !status.changed;
  const current = !own.hidden ? "own" : status.side_by_side ? "side-by-side" : "play";
  for (const offer of offers) offer.ariaCurrent = String(landing.hidden && offer.dataset.go === current);
});

await start();
