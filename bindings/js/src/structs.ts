/** The structs of leadroom.h, as they lie in WebAssembly's memory. */
import type { CameraEvent, Hit, Line, Subject, Target, View } from "./types.js";

export const SUBJECT_BYTES = 112;
export const VIEW_BYTES = 72;
export const EVENT_BYTES = 16;
export const LINE_BYTES = 40;
export const NO_EVENTS: readonly CameraEvent[] = Object.freeze([]);
export const EVENT_TYPES = [
  undefined,
  "cut",
  "zoneEntered",
  "blendFinished",
  "triggered",
  "cutsceneStarted",
  "sent",
  "cutsceneEnded",
  "openDoor",
  "closeDoor",
] as const;

export function writeSubject(data: DataView, at: number, subject: Subject): void {
  const { x, y, velocity, grounded, intent, aim, peek } = subject;
  if (typeof x !== "number" || typeof y !== "number") {
    throw new TypeError("a subject needs the numbers `x` and `y`");
  }
  data.setUint32(at, SUBJECT_BYTES, true);
  data.setInt16(at + 4, grounded === undefined ? -1 : Number(grounded), true);
  data.setInt16(at + 6, subject.onWall ? 1 : 0, true);
  data.setFloat64(at + 8, x, true);
  data.setFloat64(at + 16, y, true);
  data.setFloat64(at + 24, velocity?.x ?? NaN, true);
  data.setFloat64(at + 32, velocity?.y ?? NaN, true);
  data.setFloat64(at + 40, subject.groundY ?? NaN, true);
  data.setFloat64(at + 48, subject.groundAheadY ?? NaN, true);
  data.setFloat64(at + 56, subject.facing ?? NaN, true);
  data.setFloat64(at + 64, intent?.x ?? NaN, true);
  data.setFloat64(at + 72, intent?.y ?? 0, true);
  data.setFloat64(at + 80, aim?.x ?? 0, true);
  data.setFloat64(at + 88, aim?.y ?? 0, true);
  data.setFloat64(at + 96, peek?.x ?? 0, true);
  data.setFloat64(at + 104, peek?.y ?? 0, true);
}

export function eventCount(data: DataView, view: number): number {
  return data.getUint16(view + 4, true);
}

export function readView(data: DataView, at: number): View {
  return {
    x: data.getFloat64(at + 8, true),
    y: data.getFloat64(at + 16, true),
    width: data.getFloat64(at + 24, true),
    height: data.getFloat64(at + 32, true),
    roll: data.getFloat64(at + 40, true),
    freezesGame: data.getUint8(at + 6) !== 0,
    letterbox: data.getFloat64(at + 48, true),
    fade: data.getFloat64(at + 56, true),
    inCutscene: data.getUint8(at + 64) !== 0,
    locked: data.getUint8(at + 65) !== 0,
    events: NO_EVENTS,
  };
}

export function readLine(data: DataView, at: number): Line {
  return {
    from: { x: data.getFloat64(at, true), y: data.getFloat64(at + 8, true) },
    to: { x: data.getFloat64(at + 16, true), y: data.getFloat64(at + 24, true) },
    color: data.getUint32(at + 32, true),
  };
}

export function writeHit(data: DataView, at: number, { fraction, normal, velocity }: Hit): void {
  [fraction, normal.x, normal.y, velocity?.x ?? 0, velocity?.y ?? 0].forEach((number, index) => {
    data.setFloat64(at + 8 * index, number, true);
  });
}

export function targetBytes(targets: readonly Target[]): Uint8Array {
  const numbers = targets.flatMap(({ x, y, weight = 1, rings = [0, 0] }) => [
    x,
    y,
    weight,
    ...rings,
  ]);
  return new Uint8Array(new Float64Array(numbers).buffer);
}
