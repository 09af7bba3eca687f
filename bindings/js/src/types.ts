/** In the game's own units. */
export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its least corner. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export interface CameraOptions {
  /** The height of a tile in the game's units, such as 16 for pixels. The default is 1. */
  tileSize?: number;
  /** Whether y points up. By default it points down, as on a canvas. */
  yUp?: boolean;
  /** The tree that runs outside all zones. The default is `window-focus`; start with `foresight`. */
  tree?: string;
  /** The height of the view in the game's units, wherever no zone, tree or map sets `Zoom`. */
  viewHeight?: number;
  /** Your own trees by name, as text or parsed JSON. One that is included comes first. */
  trees?: Record<string, string | object>;
}

/**
 * The character that the camera follows; `x` and `y` are the centre of its body. The camera works
 * out what is left out, and does a little better with each thing that it is told.
 */
export interface Subject extends Point {
  /** The body's real velocity, in units per second: 0 while it pushes against a wall. */
  velocity?: Point;
  /** It lets a tree ignore jumps. */
  grounded?: boolean;
  onWall?: boolean;
  /** What `y` would be on the floor below. Over a pit, give a y far below. */
  groundY?: number;
  /** The same, for the floor about two tiles ahead. */
  groundAheadY?: number;
  /** 1 for right, -1 for left. */
  facing?: number;
  /** The movement stick, from -1 to 1 on each axis. */
  intent?: Point;
  /** The way that it aims, at most 1 long. */
  aim?: Point;
  /** The peek stick, from -1 to 1 on each axis. */
  peek?: Point;
}

/** How the subject moves, in the game's units and seconds. */
export interface Character {
  runSpeed?: number;
  jumpHeight?: number;
  gravity?: number;
  /** Its top speed in a long fall. */
  fallSpeed?: number;
  /** How far its position is above the ground when it stands. */
  footHeight?: number;
}

/** What to draw: `width` by `height` of the world, centred on `x` and `y`. */
export interface View extends Point {
  width: number;
  height: number;
  /** Degrees by which the picture turns anticlockwise. */
  roll: number;
  /** Whether the game should wait, because a zone with `Freeze` is being blended to. */
  freezesGame: boolean;
  inCutscene: boolean;
  /** Whether the game should ignore the player's controls, for a cutscene. */
  locked: boolean;
  /** How far in a cutscene's black bars are, from 0 to 1. At 1, each is an eighth of the height. */
  letterbox: number;
  /** The opacity, from 0 to 1, of the black to draw over the picture. */
  fade: number;
  /** What happened during the update, in order. */
  events: readonly CameraEvent[];
}

/** `name` is that of the trigger, the cutscene, the event that it sent, or the door. */
export type CameraEvent =
  | { type: "cut" | "blendFinished" | "cutsceneEnded" }
  | { type: "zoneEntered"; zone: string }
  | { type: "triggered" | "cutsceneStarted" | "sent" | "openDoor" | "closeDoor"; name: string };

/** Something for a cutscene to look at. */
export interface Place extends Point {
  /** The height of the view there. */
  viewHeight?: number;
}

/** Where a shake comes from. It weakens with the subject's distance, to nothing at `radius`. */
export interface ShakeSource extends Point {
  radius: number;
}

/** Something other than the subject that a tree may frame. */
export interface Target extends Point {
  /** How hard it pulls the view. The subject pulls with 1, which is the default. */
  weight?: number;
  /** For an attractor, the distances within which it pulls fully and beyond which it does not. */
  rings?: [inner: number, outer: number];
}

/** Lengths are in tiles, whatever the game's units, or a share of the view such as `"25%"`. */
export type PropertyValue = number | boolean | string;

type Box = [x: number, y: number, width: number, height: number];
type Points = [x: number, y: number][];

export type Zone = ({ rect: Box } | { ellipse: Box } | { polygon: Points }) & {
  name?: string;
  tree?: string;
  /** A modifier only lays its properties over those of the zone in charge. */
  modifier?: boolean;
  properties?: Record<string, PropertyValue | Points>;
};

/** Where a ray met the ground. */
export interface Hit {
  /** How far along the ray, from 0 to 1. */
  fraction: number;
  /** The direction out of the surface. */
  normal: Point;
  /** The velocity of a moving platform. */
  velocity?: Point;
}

/** Finds the first ground that a segment enters, leaving out the subject and enemies. */
export type CastRay = (from: Point, to: Point) => Hit | null | undefined;

/** A line of the overlay. */
export interface Line {
  from: Point;
  to: Point;
  /** As 0xRRGGBB. */
  color: number;
}

/** A file as text, as bytes or as parsed JSON. */
export type FileContent = string | Uint8Array | ArrayBuffer | object;
