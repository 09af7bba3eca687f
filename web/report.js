// The `compare` report on a visitor's trace.

import { download, element } from "./dom.js";
import { ask } from "./game.js";

const dialog = element("report", HTMLDialogElement);
const form = element("units", HTMLFormElement);
const inMap = element("in-map", HTMLInputElement);
const summary = element("report-summary", HTMLElement);
const problems = element("report-problems", HTMLElement);
const save = element("download-report", HTMLButtonElement);
let trace = "";
let report = "";
/** What went wrong with the files that came with the trace. */
let ofFiles = "";

/** @type {(html: string) => void} */
function showPage(html) {
  const old = element("report-page", HTMLIFrameElement);
  URL.revokeObjectURL(old.src);
  // A frame that is used again may stay blank. It has an address of its own, for its links to work.
  const page = /** @type {HTMLIFrameElement} */ (old.cloneNode());
  page.src = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  page.hidden = save.disabled = !html;
  old.replaceWith(page);
  report = html;
}

async function compare() {
  if (!form.reportValidity()) return;
  summary.textContent = `Comparing cameras on ${trace}…`;
  // The game holds up the page while it works, so let that line be drawn first.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const reply = await ask({
    do: "compare",
    scale: 1 / element("tile", HTMLInputElement).valueAsNumber,
    y_up: element("y-up", HTMLInputElement).checked,
    zoom: element("zoom", HTMLInputElement).valueAsNumber || null,
    in_map: inMap.checked,
  });
  summary.textContent = reply.messages.join(" ");
  problems.textContent = [ofFiles, ...reply.problems.map((problem) => problem.text)].join("\n").trim();
  showPage(reply.report ?? "");
}

/** Takes up a drop: a new trace, or a map for the one that is shown. @type {(reply: Reply) => Promise<void>} */
export async function reportOn(reply) {
  if (reply.trace) {
    trace = reply.trace;
    form.reset();
    problems.textContent = "";
    showPage("");
    if (!dialog.open) dialog.showModal();
  }
  if (!dialog.open) return;
  ofFiles = reply.problems.filter((problem) => problem.severity === "error").map((problem) => problem.text).join("\n");
  const map = window.leadroom?.map;
  element("map-name", HTMLElement).textContent = map ?? "";
  element("map-field", HTMLElement).hidden = !map;
  inMap.checked ||= reply.opened_map;
  await compare();
}

export const isReportOpen = () => dialog.open;

form.onchange = compare;
form.addEventListener("submit", (event) => event.preventDefault());
save.onclick = () => download(`${trace.replace(/^.*\/|\.[^.]*$/g, "")}-report.html`, report);
element("close-report", HTMLButtonElement).onclick = () => dialog.close();
dialog.onclose = () => canvas.focus();
