// Touch controls: a stick, buttons, and dragging on the game to peek or to turn a 3D view.

import { element } from "./dom.js";
import { watch } from "./game.js";

/** A thumb this many pixels from the stick's middle tilts it fully. */
const REACH = 40;
/** A thumb is never level, so running must not count as looking up or down. */
const LEAST_SLOPE = 0.6;

const controls = element("touch", HTMLElement);
const stick = element("stick", HTMLElement);
const knob = element("knob", HTMLElement);
/** The action under each finger. @type {Map<number, string>} */
const fingers = new Map();
/** Kept until the next frame, so that a quick tap counts. @type {string[]} */
const pressed = [];
/** @type {[Stick, Stick]} */
const sticks = [[0, 0], [0, 0]];

/** @type {(shown: boolean) => void} */
function setShown(shown) {
  controls.hidden = !shown;
  document.body.classList.toggle("touch", shown);
}

/** @type {(x: number, y: number) => Stick} */
function tilt(x, y) {
  const length = Math.max(REACH, Math.hypot(x, y));
  return [x / length, y / length];
}

/**
 * Calls `moved` for as long as a finger that came down on `target` stays down, and then `lifted`.
 * @param {HTMLElement} target
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} moved
 * @param {() => void} lifted
 */
function follow(target, down, moved, lifted) {
  const done = new AbortController();
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) => void} */
  const on = (type, handle) =>
    target.addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), done);
  const end = () => {
    done.abort();
    lifted();
  };
  down.preventDefault();
  target.setPointerCapture(down.pointerId);
  on("pointermove", moved);
  on("pointerup", end);
  on("pointercancel", end);
  moved(down);
}

/** @type {(tilted: Stick) => void} */
function setStick([x, y]) {
  knob.style.translate = `${x * REACH}px ${y * REACH}px`;
  sticks[0] = [x, Math.abs(y) < LEAST_SLOPE * Math.abs(x) ? 0 : y];
}

stick.addEventListener("pointerdown", (down) => {
  const { left, top, width, height } = stick.getBoundingClientRect();
  /** @type {(event: PointerEvent) => void} */
  const moved = ({ x, y }) => setStick(tilt(x - left - width / 2, y - top - height / 2));
  follow(stick, down, moved, () => setStick([0, 0]));
});

for (const button of controls.querySelectorAll("button")) {
  const action = button.dataset.action ?? "";
  button.tabIndex = -1;
  button.onpointerdown = (down) => {
    pressed.push(action);
    fingers.set(down.pointerId, action);
    button.classList.add("held");
    follow(button, down, () => {}, () => {
      fingers.delete(down.pointerId);
      button.classList.remove("held");
    });
  };
}

/** The menu and the lab take touches for themselves. */
const isPlaying = () => !window.leadroom?.paused && !window.leadroom?.lab;

canvas.addEventListener("pointerdown", (down) => {
  if (down.pointerType !== "touch" || !isPlaying()) return;
  follow(canvas, down, ({ x, y }) => (sticks[1] = tilt(x - down.x, y - down.y)), () => (sticks[1] = [0, 0]));
});
// The game takes touches for the mouse, which would fire, and spin a 3D view at every leap.
for (const type of ["touchstart", "touchmove"]) {
  addEventListener(type, (event) => {
    if (event.target !== canvas || !isPlaying()) return;
    event.stopPropagation();
    event.preventDefault();
  }, { capture: true, passive: false });
}

controls.addEventListener("contextmenu", (event) => event.preventDefault());
setShown(matchMedia("(pointer: coarse)").matches);
// On a laptop with a touch screen, the controls come and go with what was used last.
addEventListener("pointerup", (event) => event.pointerType === "touch" && setShown(true));
canvas.addEventListener("keydown", () => setShown(false));

watch((status) => {
  controls.classList.toggle("paused", status.paused);
  controls.classList.toggle("lab", status.lab);
  element("skip", HTMLElement).hidden = !status.locked;
  element("dash", HTMLElement).hidden = !status.can_dash;
  element("sink", HTMLElement).hidden = status.view !== "fly";
});

/** Call once a frame. @type {() => TouchSample & {sticks: [Stick, Stick]}} */
export const pollTouch = () => ({
  shown: !controls.hidden,
  held: [...fingers.values()],
  pressed: pressed.splice(0),
  sticks,
});
