// The `compare` report on a visitor's trace.

import { download, element } from "./dom.js";
import { ask } from "./game.js";

const dialog = element("report", HTMLDialogElement);
const form = element("units", HTMLFormElement);
const page = element("report-page", HTMLIFrameElement);
const problems = element("report-problems", HTMLElement);
const save = element("download-report", HTMLButtonElement);
let trace = "";

async function compare() {
  if (!form.reportValidity()) return;
  problems.textContent = `Comparing cameras on ${trace}…`;
  // The game holds up the page while it works, so let that line be drawn first.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const reply = await ask({
    do: "compare",
    scale: 1 / element("tile", HTMLInputElement).valueAsNumber,
    y_up: element("y-up", HTMLInputElement).checked,
    zoom: element("zoom", HTMLInputElement).valueAsNumber || null,
  });
  problems.textContent = reply.problems.map((problem) => problem.text).join("\n");
  page.srcdoc = reply.report ?? "";
  page.hidden = save.disabled = !reply.report;
}

/** @type {(name: string) => Promise<void>} */
export async function showReport(name) {
  trace = name;
  page.hidden = true;
  if (!dialog.open) dialog.showModal();
  await compare();
}

form.onchange = compare;
form.addEventListener("submit", (event) => event.preventDefault());
save.onclick = () => download(`${trace.replace(/\.[^.]*$/, "")}-report.html`, page.srcdoc);
element("close-report", HTMLButtonElement).onclick = () => dialog.close();
