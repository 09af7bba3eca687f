// The game's canvas as a window: its keys, size, full screen and pointer.

import { ask, imports } from "./game.js";

/** gl.js would keep these from the browser: find, reload, the address bar and so on. */
const BROWSER_KEYS = new Set(["F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10"]);
/** Where keys have a use of their own. */
const FIELDS = "input:not([type=checkbox]), textarea, select, dialog";
/** @type {Set<string>} */
const held = new Set();
let wantsPointer = false;

/** Whether a key that is pressed outside the game means nothing there. @type {(event: KeyboardEvent) => boolean} */
function isForGame({ target, key, ctrlKey, metaKey, altKey }) {
  if (!(target instanceof Element) || target.closest(FIELDS) || ctrlKey || metaKey || altKey) return false;
  const pressesControl = target.closest("button, a, summary, input") && (key === "Enter" || key === " ");
  return !pressesControl && !["Tab", "Shift", "Escape"].includes(key) && !BROWSER_KEYS.has(key);
}

// After a click the keys go back to the game, so that Space jumps and does not click again.
addEventListener("click", ({ target, detail }) => {
  const keepsFocus = target instanceof Element && target.closest(`${FIELDS}, #editor`);
  if (detail > 0 && !keepsFocus && getSelection()?.isCollapsed) canvas.focus();
});

addEventListener(
  "keydown",
  (event) => {
    if (event.target !== canvas) {
      if (!window.leadroom || !isForGame(event)) return;
      event.preventDefault();
      canvas.focus();
      return canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
    // Only the lab has fields to tab through. Otherwise Tab leads on to the rest of the page.
    const leavesGame = event.key === "Tab" && !window.leadroom?.lab;
    if (BROWSER_KEYS.has(event.key) || leavesGame) return event.stopPropagation();
    // The game enters full screen itself, so that it knows.
    if (event.key === "F11") event.preventDefault();
    held.add(event.code);
  },
  true,
);
canvas.addEventListener("keyup", (event) => held.delete(event.code));
// A key that is let go elsewhere would stay down in the game.
canvas.addEventListener("blur", () => {
  for (const code of held) canvas.dispatchEvent(new KeyboardEvent("keyup", { code }));
});
// gl.js takes the clipboard for the whole window.
for (const type of ["copy", "cut", "paste"]) {
  document.addEventListener(type, (event) => document.activeElement !== canvas && event.stopPropagation());
}

// gl.js listens only to the window, but panels change the canvas's size too.
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);

const reportFullscreen = () => void ask({ do: "fullscreen", on: Boolean(document.fullscreenElement) });
document.addEventListener("fullscreenchange", reportFullscreen);

// The whole page goes full screen, so that the touch controls and the notices come along.
imports.sapp_set_fullscreen = (on) => {
  if (Boolean(on) === Boolean(document.fullscreenElement)) return;
  if (!document.fullscreenEnabled) return reportFullscreen();
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(reportFullscreen);
};

/** A browser may refuse until the next click. */
function capturePointer() {
  const usesMouse = !document.body.classList.contains("touch") && document.activeElement === canvas;
  if (wantsPointer && usesMouse && !document.pointerLockElement) canvas.requestPointerLock()?.catch(() => {});
}

imports.sapp_set_cursor_grab = (grab) => {
  wantsPointer = Boolean(grab);
  if (wantsPointer) capturePointer();
  else document.exitPointerLock();
};
canvas.addEventListener("click", capturePointer);
// Flying down and forward is Ctrl+W, which closes the tab.
addEventListener("beforeunload", (event) => window.leadroom?.view === "fly" && event.preventDefault());
