// Two cameras side by side. On the demo the fox runs by itself until the visitor takes over.

import { element, messageOf, setOptions } from "./dom.js";
import { ask, watch } from "./game.js";
import { fetchOk } from "./loading.js";
import { hasError, say, show } from "./notice.js";

const USUAL_PAIR = ["window-focus", "foresight"];
const bar = element("pair", HTMLElement);
const selects = ["first-tree", "second-tree"].map((id) => element(id, HTMLSelectElement));
/** The script that is playing over and over. @type {string | null} */
let tour = null;
let isStarting = false;

/** @type {(trees: string[]) => void} */
export function offerPairs(trees) {
  selects.forEach((select, index) => {
    const options = trees.map((tree) => new Option(tree, tree, false, tree === USUAL_PAIR[index]));
    const isFirstTime = select.options.length === 0;
    setOptions(select, [new Option("each zone's own", ""), ...options]);
    if (isFirstTime) select.value = USUAL_PAIR[index];
  });
}

async function showChosen() {
  const reply = await ask({ do: "side-by-side", trees: [selects[0].value, selects[1].value] });
  if (hasError(reply.problems)) show(reply);
}

/** @type {(script: string) => Promise<void>} */
async function playTour(script) {
  isStarting = true;
  await Promise.all([ask({ do: "tour", script }), showChosen()]);
  isStarting = false;
}

export async function startPair() {
  // The visitor's own tree is what they came to compare.
  if (window.leadroom?.forced) selects[0].value = window.leadroom.forced;
  await showChosen();
  if (window.leadroom?.map) return;
  try {
    const script = await (await fetchOk("tour.txt")).text();
    if (window.leadroom?.side_by_side) await playTour((tour = script));
  } catch (error) {
    say(`The run could not be downloaded (${messageOf(error)}), so play it yourself.`, "warning");
  }
}

export function takeOver() {
  if (tour) void ask({ do: "take-over" });
  tour = null;
}

export async function endPair() {
  takeOver();
  if (window.leadroom?.side_by_side) await ask({ do: "side-by-side", trees: null });
}

bar.onchange = () => void showChosen().then(() => canvas.focus());

watch(({ side_by_side, scripted, map }) => {
  bar.hidden = !side_by_side;
  if (map || (!side_by_side && !isStarting)) tour = null;
  element("tour-hint", HTMLElement).hidden = !tour;
  if (tour && !scripted && !isStarting) void playTour(tour);
});
