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
  /** Whether the game is set aside for the run that the fox makes under two cameras. */
  touring: boolean;
  can_dash: boolean;
  /** Whether anything of the visitor's is in place of the demo. */
  changed: boolean;
  /** The visitor's map, if they have left it for the demo. */
  left_map: string | null;
  /** The tree that runs in every zone. */
  forced: string | null;
  /** Which of that tree's values the zone beats, as a sentence. */
  beaten: string | null;
  pair: Pair | null;
  choices: Choices;
}

/** Two cameras side by side. */
interface Pair {
  /** An empty name is each zone's own tree. */
  trees: [string, string];
  descriptions: [string, string];
  verdict: string;
  figures: { label: string; values: [string, string]; better: number | null }[];
}

interface Choices {
  trees: string[];
  /** The paths of the visitor's maps. */
  maps: string[];
  /** The layers of the map that is playing, and those of them that are ground. */
  layers: string[];
  ground: string[];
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
  | { do: "open"; paths: string[]; keep_editor: boolean }
  | { do: "play-map"; path: string }
  | { do: "set-ground"; layers: string[] }
  | { do: "demo" | "resume" | "take-over" }
  | { do: "side-by-side"; on: boolean }
  | { do: "choose"; pane: number; tree: string }
  | { do: "read-tree"; name: string }
  | { do: "draft"; tree: TreeFile; runs: boolean }
  | { do: "compare"; scale: number; y_up: boolean; zoom: number | null; in_map: boolean }
  | { do: "fullscreen"; on: boolean }
  | { do: "dismiss" }
  | { do: "labels" };

interface Reply {
  /** A sentence each. */
  messages: string[];
  problems: Problem[];
  opened_map: boolean;
  guessed_ground: boolean;
  /** Nothing was opened, because it would replace the editor's text. */
  needs_editor: boolean;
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
