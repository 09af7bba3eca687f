// Messages over the game. A problem stays until it is dismissed or replaced; other news passes.

import { element } from "./dom.js";
import { ask } from "./game.js";

const notice = element("notice", HTMLElement);
const text = element("notice-text", HTMLElement);
const offer = element("choose-ground", HTMLButtonElement);
const MILLISECONDS_A_LETTER = 60;
let timer = 0;

/** @type {(message: string, severity?: Problem["severity"]) => void} */
export function say(message, severity) {
  clearTimeout(timer);
  text.textContent = message;
  notice.hidden = !message;
  notice.className = severity ?? "";
  offer.hidden = true;
  if (!severity) timer = setTimeout(() => (notice.hidden = true), 3000 + MILLISECONDS_A_LETTER * message.length);
}

/** @type {(problems: Problem[]) => boolean} */
export const hasError = (problems) => problems.some((problem) => problem.severity === "error");

/** @type {(reply: Reply) => void} */
export function show({ messages, problems, guessed_ground }) {
  const lines = [...messages, ...problems.map((problem) => problem.text)];
  say(lines.join("\n").trim(), hasError(problems) ? "error" : problems[0]?.severity);
  offer.hidden = !guessed_ground;
}

function dismiss() {
  say("");
  void ask({ do: "dismiss" });
  canvas.focus();
}

element("dismiss", HTMLButtonElement).onclick = dismiss;
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || notice.hidden || !notice.className) return;
    event.stopPropagation();
    dismiss();
  },
  true,
);
