// Gamepads, through the browser's Gamepad API.

/** The game's names for the buttons of the API's standard layout, in its order. */
const BUTTONS = [
  "South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger",
  "Select", "Start", "LeftStick", "RightStick", "PadUp", "PadDown", "PadLeft", "PadRight",
];
/** @type {string[]} */
let heldBefore = [];

/** An embedding page may forbid gamepads. @type {() => Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** All pads as one. Call once a frame. @type {() => Pads} */
export function pollGamepads() {
  const pads = connected();
  const held = BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
  const pressed = held.filter((button) => !heldBefore.includes(button));
  heldBefore = held;
  // Outside the standard layout, later axes may be triggers, which rest at -1.
  /** @type {(index: number) => number} */
  const axis = (index) =>
    pads.reduce((sum, pad) => sum + (index < 2 || pad.mapping === "standard" ? (pad.axes[index] ?? 0) : 0), 0);
  return { held, pressed, sticks: [[axis(0), axis(1)], [axis(2), axis(3)]] };
}
