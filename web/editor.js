// Edits a tree as text. It runs in every zone as soon as it is whole.

import { download, element, setOptions, setText, storage } from "./dom.js";
import { ask, watch, watchPart } from "./game.js";
import { hasError } from "./notice.js";

/** Milliseconds without typing after which the tree is tried. */
const PAUSE = 400;
const FIRST_TREE = "window-focus";

const source = element("source-tree", HTMLSelectElement);
const name = element("tree-name", HTMLInputElement);
const text = element("tree-text", HTMLTextAreaElement);
const lines = element("lines", HTMLElement);
const list = element("tree-problems", HTMLElement);
const run = element("run-tree", HTMLButtonElement);
const state = element("tree-state", HTMLElement);
/** @type {Problem[]} */
let problems = [];
let timer = 0;
/** The text as it was last opened or downloaded. Anything else would be lost if it were replaced. */
let safeText = "";
/** Whether the text is the visitor's, and so is kept for their next visit. */
let isDraft = false;
/** Whether it is to run then too. */
let runs = false;

/** Its line in this text. A problem may be in a tree that this one includes. @type {(problem: Problem) => number | null} */
const lineOf = ({ file, line }) => (file?.split("/").pop() === `${name.value.trim()}.json` ? line : null);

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

function keep() {
  if (isDraft) storage.set("draft", JSON.stringify({ name: name.value, text: text.value, runs }));
}

/** Checks the text, and perhaps runs it. @type {(runIt: boolean) => Promise<void>} */
async function send(runIt) {
  if (!name.checkValidity()) return;
  const reply = await ask({ do: "draft", tree: { name: name.value.trim(), text: text.value }, runs: runIt });
  showProblems(reply.problems);
}

function onEdit() {
  isDraft = runs = true;
  keep();
  drawLines();
  clearTimeout(timer);
  timer = setTimeout(() => send(true), PAUSE);
}

/** @type {(tree: TreeFile, found?: Problem[]) => void} */
function setTree(tree, found = []) {
  clearTimeout(timer);
  [name.value, text.value] = [tree.name, tree.text];
  safeText = text.value;
  showProblems(found);
  reveal(found.map(lineOf).find(Boolean) ?? 1);
}

export const hasEdits = () => text.value !== safeText;

export const mayReplace = () => !hasEdits() || confirm(`Replace your edits to ${name.value}? They have not been downloaded.`);

/** Shows a tree that was dropped. @type {(tree: TreeFile, found: Problem[]) => void} */
export function edit(tree, found) {
  setTree(tree, found);
  isDraft = false;
  storage.set("draft", "");
}

/** A copy under a name of its own, so that the original stays to be compared with. @type {(original: string) => Promise<void>} */
async function copy(original) {
  const { tree, problems: found } = await ask({ do: "read-tree", name: original });
  if (tree) setTree({ name: tree.name.startsWith("my-") ? tree.name : `my-${tree.name}`, text: tree.text });
  else showProblems(found);
}

/** Fills the editor, with the last visit's draft if there is one. @type {(options: {mayRun: boolean}) => Promise<void>} */
export async function startEditor({ mayRun }) {
  const stored = storage.get("draft");
  if (!stored) return copy(FIRST_TREE);
  const draft = JSON.parse(stored);
  setTree(draft);
  [safeText, isDraft, runs] = ["", true, mayRun && draft.runs !== false];
  await send(runs);
}

text.oninput = name.oninput = onEdit;
run.onclick = onEdit;
text.onscroll = () => (lines.style.top = `${-text.scrollTop}px`);
source.onchange = async () => {
  const chosen = source.value;
  source.value = "";
  if (mayReplace()) await copy(chosen).then(onEdit);
};
element("download-tree", HTMLButtonElement).onclick = () => {
  if (!name.reportValidity()) return;
  download(`${name.value.trim()}.json`, text.value);
  safeText = text.value;
};

watchPart(({ choices }) => choices.trees, (trees) => setOptions(source, [new Option("choose…", ""), ...trees.map((tree) => new Option(tree))]));

// A draft that the visitor has turned from does not run by itself on their next visit.
watchPart(({ forced }) => forced, (forced) => {
  runs = forced === name.value.trim();
  keep();
});
watch(({ forced, beaten }) => {
  const isRunning = forced === name.value.trim();
  let news = "Edit it, and it runs in every zone.";
  if (!name.validity.valid) news = "Give it a name, with no slash.";
  else if (hasError(problems)) news = "This version is not running.";
  else if (isRunning) news = `It runs in every zone. ${beaten ?? ""}`;
  setText(state, news);
  run.hidden = isRunning || hasError(problems);
});
