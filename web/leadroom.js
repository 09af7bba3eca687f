// The page round the game: what it offers, and the way from one offer to another.
// The game owns what is running. The page asks for changes, and shows the status that comes back.

import { element } from "./dom.js";
import { startEditor } from "./editor.js";
import { onFiles } from "./files.js";
import { answers, ask, listeners, watch, watchPart } from "./game.js";
import { pollGamepads } from "./gamepads.js";
import { start } from "./loading.js";
import { hasError, say, show } from "./notice.js";
import { open, panel as own } from "./own.js";
import "./pair.js";
import { isReportOpen } from "./report.js";
import { startSound } from "./sound.js";
import { pollTouch } from "./touch.js";
import "./window.js";

/** These belong to the browser, and do not start the game. */
const NOT_A_START = /^(Tab|Escape|Shift|Control|Alt|Meta|F\d+)$/;
const landing = element("landing", HTMLElement);
const back = element("back", HTMLButtonElement);
const resume = element("resume", HTMLButtonElement);
const offers = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-go]"));
const parameters = new URLSearchParams(location.search);
let started = false;

function enter() {
  landing.hidden = true;
  canvas.focus();
}

async function onFirstFrame() {
  element("loading", HTMLElement).hidden = true;
  startSound();
  // An address that names a tree or a start is for playing at once.
  if (parameters.has("tree") || parameters.has("start")) enter();
  await startEditor({ mayRun: !parameters.has("tree") });
  for (const offer of offers) offer.disabled = false;
}

for (const offer of offers) {
  offer.onclick = async () => {
    enter();
    own.hidden = offer.dataset.go !== "own";
    const reply = await ask({ do: "side-by-side", on: offer.dataset.go === "side-by-side" });
    if (hasError(reply.problems)) show(reply);
  };
}
element("home", HTMLButtonElement).onclick = () => (landing.hidden = started && !landing.hidden);
for (const [button, request] of /** @type {const} */ ([[back, "demo"], [resume, "resume"]])) {
  button.onclick = async () => {
    enter();
    show(await ask({ do: request }));
  };
}
canvas.addEventListener("keydown", (event) => {
  if (started && !NOT_A_START.test(event.key) && !event.ctrlKey && !event.metaKey) enter();
});
onFiles((reading) => {
  enter();
  void open(reading);
});
listeners.notice = (text) => say(text, "warning");

answers.covered = () => (!landing.hidden || isReportOpen() ? "yes" : "");
answers.input = () => {
  const [pads, touch] = [pollGamepads(), pollTouch()];
  for (const stick of [0, 1]) for (const axis of [0, 1]) pads.sticks[stick][axis] += touch.sticks[stick][axis];
  if (Math.abs(pads.sticks[0][0]) > 0.5 || pads.pressed.length > 0) landing.hidden = true;
  return JSON.stringify({ pads, touch });
};

watchPart(({ changed, left_map }) => ({ changed, left_map }), ({ changed, left_map }) => {
  back.hidden = !changed;
  resume.hidden = !left_map;
  resume.textContent = `Back to ${left_map?.split("/").pop()}`;
});
watch((status) => {
  if (!started) void onFirstFrame();
  started = true;
  const current = !own.hidden ? "own" : status.side_by_side ? "side-by-side" : "play";
  for (const offer of offers) offer.ariaCurrent = String(landing.hidden && offer.dataset.go === current);
});

await start();
