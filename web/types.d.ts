// What miniquad's gl.js declares, and what the game and the page say to each other.
// The game's side is crates/app/src/web/.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...numbers: number[]) => unknown> };
declare const plugins: unknown[];
declare function register_plugins(plugins: unknown[]): void;
declare function init_plugins(plugins: unknown[]): void;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Record<string, (...numbers: number[]) => number>;

/** How the game stands, on every frame. */
declare var leadroom: Status | undefined;

interface Status {
  steps: number;
  map: string | null;
  player: [number, number];
  camera: [number, number];
  size: [number, number];
  view: string;
  tree: string;
  locked: boolean;
  lab: boolean;
  error: string | null;
  paused: boolean;
  fullscreen: boolean;
  overrides: number;
  side_by_side: boolean;
  scripted: boolean;
  can_dash: boolean;
  /** Whether anything of the visitor's is in place of the demo. */
  changed: boolean;
  /** The tree that runs in every zone. */
  forced: string | null;
  /** Which of that tree's values the zone beats, as a sentence. */
  beaten: string | null;
}

interface Problem {
  severity: "error" | "warning";
  file: string | null;
  line: number | null;
  cause: string;
  remedy: string;
  /** All of it, as the command line prints it. */
  text: string;
}

interface TreeFile {
  name: string;
  text: string;
}

type GameRequest =
  | { do: "open"; paths: string[] }
  | { do: "play-map"; path: string }
  | { do: "demo" }
  | { do: "side-by-side"; trees: [string, string] | null }
  | { do: "tour"; script: string }
  | { do: "take-over" }
  | { do: "list" }
  | { do: "read-tree"; name: string }
  | { do: "run-tree"; name: string; text: string }
  | { do: "compare"; scale: number; y_up: boolean; zoom: number | null }
  | { do: "fullscreen"; on: boolean }
  | { do: "dismiss" }
  | { do: "labels" };

interface Reply {
  /** A sentence each. */
  messages: string[];
  problems: Problem[];
  /** The names of the trees that can run, and the paths of the visitor's maps. */
  trees: string[];
  maps: string[];
  tree: TreeFile | null;
  /** The name of the trace that was opened. */
  trace: string | null;
  report: string | null;
  labels: { text: string; center: [number, number] }[];
}

/** Gamepads and touch controls, during one frame. */
interface Pads {
  held: string[];
  pressed: string[];
  sticks: [Stick, Stick];
}

interface TouchSample {
  shown: boolean;
  held: string[];
  pressed: string[];
}

type Stick = [number, number];
