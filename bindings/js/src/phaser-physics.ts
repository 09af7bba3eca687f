/** What a Phaser game's physics says of the player, and the clock on which it moves them. */
import type Phaser from "phaser";
import type { Point, Subject } from "./types.js";

type ArcadeBody = Phaser.Physics.Arcade.Body;

/** A sprite, or anything with a position. An Arcade body gives its size and its floor too. */
export type Followed = Point & { body?: unknown };

export type Side = "up" | "down" | "left" | "right";

export function arcadeBody(target: Followed): ArcadeBody | undefined {
  const body = target.body as ArcadeBody | null | undefined;
  return body?.center && body.blocked && body.enable ? body : undefined;
}

/**
 * It has no velocity. A body's own is what the game asked for, even against a wall, so the camera
 * takes it from how the body really moved.
 */
export function subjectOf(target: Followed, falls: Side): Subject {
  const body = arcadeBody(target);
  if (!body) return { x: target.x, y: target.y };
  const { blocked, touching, offset } = body;
  const grounded = blocked[falls] || touching[falls];
  const isSideways = falls === "left" || falls === "right";
  const onWall =
    !grounded && (isSideways ? blocked.up || blocked.down : blocked.left || blocked.right);
  const sprite = target as Phaser.GameObjects.Sprite;
  if (sprite.parentContainer) return { x: body.center.x, y: body.center.y, grounded, onWall };
  // The body's own centre is a frame late for a sprite that the game has just put somewhere.
  return {
    x: sprite.x + sprite.scaleX * (offset.x + body.sourceWidth / 2 - sprite.displayOriginX),
    y: sprite.y + sprite.scaleY * (offset.y + body.sourceHeight / 2 - sprite.displayOriginY),
    grounded,
    onWall,
  };
}

/** Counts the time that the physics has played, which comes in fixed steps on any screen. */
export class PhysicsClock {
  readonly #arcade: Phaser.Physics.Arcade.World | undefined;
  readonly #matter: Phaser.Physics.Matter.World | undefined;
  #seconds = 0;
  #matterTime: number | undefined;

  constructor(scene: Phaser.Scene) {
    this.#arcade = scene.physics?.world?.on("worldstep", this.#arcadeStepped, this);
    this.#matter = scene.matter?.world?.on("afterupdate", this.#matterStepped, this);
  }

  destroy(): void {
    this.#arcade?.off("worldstep", this.#arcadeStepped, this);
    this.#matter?.off("afterupdate", this.#matterStepped, this);
  }

  /** The seconds since the last call on the target's own clock: the physics', or else the frame's. */
  take(target: Followed, frameSeconds: number): number {
    const stepped = this.#seconds;
    this.#seconds = 0;
    const world = this.#arcade;
    const isArcade = arcadeBody(target)?.moves && world?.fixedStep !== false && !world?.isPaused;
    const isMatter = this.#matter?.enabled && Object.hasOwn(target.body ?? {}, "parts");
    return isArcade || isMatter ? stepped : frameSeconds;
  }

  #arcadeStepped(): void {
    this.#seconds += 1 / (this.#arcade?.fps ?? Infinity);
  }

  #matterStepped({ timestamp }: { timestamp: number }): void {
    this.#seconds += (timestamp - (this.#matterTime ?? timestamp)) / 1000;
    this.#matterTime = timestamp;
  }
}

/** Stops a scene's physics, timers and tweens. It returns the function that starts them again. */
export function freeze(scene: Phaser.Scene): () => void {
  const { time, tweens } = scene;
  const [arcade, matter] = [scene.physics?.world, scene.matter?.world];
  const running = [arcade?.isPaused === false && arcade, matter?.enabled && matter];
  const worlds = running.filter((world) => typeof world === "object");
  const before = { paused: time.paused, timeScale: tweens.timeScale };
  for (const world of worlds) world.pause();
  time.paused = true;
  tweens.timeScale = 0;
  return () => {
    for (const world of worlds) world.resume();
    time.paused = before.paused;
    tweens.timeScale = before.timeScale;
  };
}
