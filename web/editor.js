// Edits a tree as text. It runs in every zone as soon as it is whole.

import { download, element, setOptions, storage } from "./dom.js";
import { ask, watch } from "./game.js";
import { hasError } from "./notice.js";

/** Milliseconds without typing after which the tree is tried. */
const PAUSE = 400;
const FIRST_TREE = "window-focus";

const source = element("source-tree", HTMLSelectElement);
const name = element("tree-name", HTMLInputElement);
const text = element("tree-text", HTMLTextAreaElement);
const lines = element("lines", HTMLElement);
const list = element("tree-problems", HTMLElement);
const state = element("tree-state", HTMLElement);
/** @type {Problem[]} */
let problems = [];
let timer = 0;
/** The text as it was last opened or downloaded. Anything else would be lost if it were replaced. */
let safeText = "";

/** Its line in this text. A problem may be in a tree that this one includes. @type {(problem: Problem) => number | null} */
const lineOf = ({ file, line }) => (file?.split("/").pop() === `${name.value}.json` ? line : null);

/** @type {(line: number) => void} */
function goTo(line) {
  const start = text.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start);
  reveal(line);
}

/** @type {(line: number) => void} */
function reveal(line) {
  const row = lines.children[line - 1];
  if (row instanceof HTMLElement) text.scrollTop = row.offsetTop - text.clientHeight / 2;
}

function drawLines() {
  const rows = text.value.split("\n").map(() => document.createElement("div"));
  for (const problem of problems) rows[Math.min(lineOf(problem) ?? 0, rows.length) - 1]?.classList.add(problem.severity);
  lines.replaceChildren(...rows);
}

/** @type {(found: Problem[]) => void} */
function showProblems(found) {
  problems = found;
  text.ariaInvalid = String(hasError(problems));
  list.replaceChildren(...problems.map((problem) => {
    const [line, item, button] = [lineOf(problem), document.createElement("li"), document.createElement("button")];
    button.className = problem.severity;
    button.textContent = line ? `Line ${line}: ${problem.cause}; ${problem.remedy}` : problem.text;
    button.onclick = () => line && goTo(line);
    item.append(button);
    return item;
  }));
  drawLines();
}

async function run() {
  storage.set("draft", JSON.stringify({ name: name.value, text: text.value }));
  if (!name.checkValidity()) return;
  const reply = await ask({ do: "run-tree", name: name.value, text: text.value });
  showProblems(reply.problems);
}

/** @type {(tree: TreeFile, found?: Problem[]) => void} */
function setTree(tree, found = []) {
  clearTimeout(timer);
  [name.value, text.value] = [tree.name, tree.text];
  safeText = text.value;
  showProblems(found);
  reveal(found.map(lineOf).find(Boolean) ?? 1);
}

const mayReplace = () => text.value === safeText || confirm(`Replace your edits to ${name.value}? They have not been downloaded.`);

/** Shows a tree that was dropped. @type {(tree: TreeFile, found: Problem[]) => void} */
export function edit(tree, found) {
  if (mayReplace()) setTree(tree, found);
}

/** A copy under a name of its own, so that the original stays to be compared with. @type {(original: string) => Promise<void>} */
async function copy(original) {
  const { tree, problems: found } = await ask({ do: "read-tree", name: original });
  if (tree) setTree({ name: tree.name.startsWith("my-") ? tree.name : `my-${tree.name}`, text: tree.text });
  else showProblems(found);
}

/** @type {(trees: string[]) => void} */
export const offerTrees = (trees) => setOptions(source, [new Option("choose…", ""), ...trees.map((tree) => new Option(tree))]);

/** Fills the editor, with the last visit's draft if there is one. */
export async function startEditor() {
  const draft = storage.get("draft");
  if (!draft) return copy(FIRST_TREE);
  setTree(JSON.parse(draft));
  safeText = "";
}

text.oninput = name.oninput = () => {
  drawLines();
  clearTimeout(timer);
  timer = setTimeout(run, PAUSE);
};
text.onscroll = () => (lines.style.top = `${-text.scrollTop}px`);
source.onchange = async () => {
  const chosen = source.value;
  source.value = "";
  if (mayReplace()) await copy(chosen).then(run);
};
element("download-tree", HTMLButtonElement).onclick = () => {
  if (!name.reportValidity()) return;
  download(`${name.value}.json`, text.value);
  safeText = text.value;
};

watch(({ forced, beaten }) => {
  let news = "Edit it, and it runs in every zone.";
  if (!name.validity.valid) news = "Give it a name, with no slash.";
  else if (hasError(problems)) news = "This version is not running.";
  else if (forced === name.value) news = `It runs in every zone. ${beaten ?? ""}`;
  if (state.textContent !== news) state.textContent = news;
});
