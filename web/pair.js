// Two cameras side by side: what each does, and which is doing better.

import { element, setOptions, setText } from "./dom.js";
import { ask, watchPart } from "./game.js";
import { hasError, show } from "./notice.js";

const panel = element("pair", HTMLElement);
const selects = ["first-tree", "second-tree"].map((id) => element(id, HTMLSelectElement));
const descriptions = ["first-does", "second-does"].map((id) => element(id, HTMLElement));

/** @type {(figure: Pair["figures"][number]) => HTMLElement} */
function rowOf({ label, values, better }) {
  const row = document.createElement("tr");
  const [first, second] = values.map((value, camera) =>
    Object.assign(document.createElement("td"), { textContent: value, className: camera === better ? "better" : "" }));
  row.append(first, Object.assign(document.createElement("th"), { textContent: label, scope: "row" }), second);
  return row;
}

/** @type {(running: string[], trees: string[]) => void} */
function showTrees(running, trees) {
  selects.forEach((select, pane) => {
    const names = new Set(["", ...trees, running[pane]]);
    setOptions(select, [...names].map((name) => new Option(name || "each zone's own", name)));
    select.value = running[pane];
  });
}

selects.forEach((select, pane) => {
  select.onchange = async () => {
    canvas.focus();
    const reply = await ask({ do: "choose", pane, tree: select.value });
    if (!hasError(reply.problems)) return;
    show(reply);
    select.value = window.leadroom?.pair?.trees[pane] ?? "";
  };
});
element("take-over", HTMLButtonElement).onclick = () => void ask({ do: "take-over" });

watchPart(({ pair, choices }) => ({ running: pair?.trees, trees: choices.trees }), ({ running, trees }) => running && showTrees(running, trees));
watchPart(({ touring, scripted }) => touring && scripted, (runsItself) => document.body.classList.toggle("tour", runsItself));
watchPart(({ pair }) => pair, (pair) => {
  panel.hidden = !pair;
  if (!pair) return;
  setText(element("verdict", HTMLElement), pair.verdict);
  descriptions.forEach((description, pane) => setText(description, pair.descriptions[pane]));
  element("figures", HTMLElement).replaceChildren(...pair.figures.map(rowOf));
});
