import type { Point } from "leadroom";
import type { PhaserCamera } from "leadroom/phaser";

/** Rooms: the view keeps inside each, and the plugin holds the game while it goes to the next. */
export function setRooms(camera: PhaserCamera): void {
  const properties = { Confine: true, Freeze: true };
  camera.setZones([0, 480].map((x) => ({ rect: [x, 240, 480, 270], properties })));
}

/** Respawn: cut, so that the view does not travel there. */
export function respawn(camera: PhaserCamera, { x, y }: Point): void {
  Object.assign(camera.target, { x, y });
  camera.cut();
}

/** Pause: a paused scene stops the camera too. With only the physics paused, it comes to rest. */
export function pause(scene: Phaser.Scene): void {
  scene.scene.pause();
}

/** A boss: call it on each frame, and with `null` once the fight is over. */
export function frameBoss(camera: PhaserCamera, boss: Point | null): void {
  camera.setTargets("enemy", boss ? [boss] : []);
  camera.interrupt(boss && "combat");
}

/** A door shot: go there, hold for a second, and come back. Ignore input while `camera.locked`. */
export function showDoor(camera: PhaserCamera, door: Point): void {
  camera.lookAt(door, 1);
}

/** Co-op: with the tree `co-op`, follow one player and give the others on each frame. */
export function frameFriends(camera: PhaserCamera, friends: Point[]): void {
  camera.setTargets("group", friends);
}
