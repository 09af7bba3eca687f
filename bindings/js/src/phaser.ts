/** The Phaser plugin. It needs only Phaser's types, so it works with a global Phaser too. */
import type Phaser from "phaser";
import { Camera } from "./camera.js";
import { collidingTiles, objectsAsTiledJson, placement } from "./tilemap.js";
import type { CameraOptions, Point, Subject, View } from "./types.js";

/** A sprite, or anything with a position. An Arcade body gives its velocity and floor too. */
export type Followed = Point & { body?: unknown };

export interface FollowOptions extends Omit<CameraOptions, "yUp"> {
  /** Gives the size of a tile, the zones, the bounds and the terrain. */
  map?: Phaser.Tilemaps.Tilemap;
  /** The camera to drive. The default is the scene's main one. */
  camera?: Phaser.Cameras.Scene2D.Camera;
  /** Whether to draw the zones, the window and the goal. */
  overlay?: boolean;
}

/** The height of a tile in pixels, in a game with no tilemap. */
const USUAL_TILE_SIZE = 32;

/**
 * A camera that drives one of Phaser's. That one emits its events: `leadroom-cut`,
 * `leadroom-zoneEntered` with the zone's name, and `leadroom-blendFinished`.
 */
export class PhaserCamera extends Camera {
  /** What it follows. Call `cut` after changing it, unless the view should travel there. */
  target: Followed;
  /** What the game knows beyond the body, such as `intent` or `peek`. It is read on each frame. */
  readonly hints: Partial<Subject> = {};
  showOverlay: boolean;
  /** The view on the last frame. */
  view: View | undefined;
  readonly #scene: Phaser.Scene;
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  #graphics: Phaser.GameObjects.Graphics | undefined;
  #unreadTiles: Phaser.Tilemaps.Tilemap | undefined;

  constructor(scene: Phaser.Scene, target: Followed, options: FollowOptions = {}) {
    const { map, camera = scene.cameras.main, overlay = false } = options;
    super({ tileSize: map ? placement(map).tileHeight : USUAL_TILE_SIZE, ...options });
    this.target = target;
    this.showOverlay = overlay;
    this.#scene = scene;
    this.#camera = camera;
    if (map) this.setTilemap(map);
    // Phaser's own clamping would stop the view dead, so its bounds become ours.
    if (camera.useBounds) this.setBounds(camera.getBounds());
    camera.stopFollow().removeBounds();
    scene.events.on("postupdate", this.#step, this).once("shutdown", this.destroy, this);
  }

  /** Takes a tilemap's zones, bounds and colliding tiles. Call it again when they change. */
  setTilemap(map: Phaser.Tilemaps.Tilemap): void {
    this.setMap("tilemap.tmj", { "tilemap.tmj": objectsAsTiledJson(map) }, placement(map).topLeft);
    // Read on the next frame, since a scene may set its collisions after it has set its camera.
    this.#unreadTiles = map;
    for (const warning of this.warnings) console.warn(`leadroom: ${warning}`);
  }

  /** Stops driving Phaser's camera. */
  override destroy(): void {
    this.#scene.events.off("postupdate", this.#step, this).off("shutdown", this.destroy, this);
    this.#graphics?.destroy();
    super.destroy();
  }

  #step(_time: number, milliseconds: number): void {
    if (this.#unreadTiles) {
      const { rows, topLeft } = collidingTiles(this.#unreadTiles);
      this.setTiles(rows, topLeft, placement(this.#unreadTiles).tileWidth);
      this.#unreadTiles = undefined;
    }
    const camera = this.#camera;
    this.setAspect(camera.width / camera.height);
    const view = this.update(milliseconds / 1000, { ...subjectOf(this.target), ...this.hints });
    this.view = view;
    camera
      .setZoom(camera.height / view.height)
      .setAngle(-view.roll)
      .centerOn(view.x, view.y);
    this.#drawOverlay();
    for (const event of view.events) {
      camera.emit(`leadroom-${event.type}`, "zone" in event ? event.zone : undefined);
    }
  }

  #drawOverlay(): void {
    this.#graphics?.clear();
    if (!this.showOverlay) return;
    this.#graphics ??= this.#scene.add.graphics().setDepth(Number.MAX_SAFE_INTEGER);
    for (const { from, to, color } of this.overlay()) {
      this.#graphics
        .lineStyle(2 / this.#camera.zoom, color)
        .lineBetween(from.x, from.y, to.x, to.y);
    }
  }
}

function subjectOf(target: Followed): Subject {
  const body = target.body as Partial<Phaser.Physics.Arcade.Body> | null | undefined;
  if (!body?.center || !body.blocked || !body.enable) return { x: target.x, y: target.y };
  const { center, velocity, blocked, touching } = body;
  const grounded = blocked.down || Boolean(touching?.down);
  // The velocity of a body that a tween or a platform moves says nothing of that motion.
  const isOwnMotion = body.moves && !touching?.down;
  return {
    x: center.x,
    y: center.y,
    velocity: isOwnMotion ? velocity : undefined,
    grounded,
    onWall: !grounded && (blocked.left || blocked.right),
  };
}

/** A scene plugin: `{ key: "leadroom", plugin: LeadroomPlugin, mapping: "leadroom" }`. */
export class LeadroomPlugin {
  readonly #scene: Phaser.Scene;
  readonly #followers = new WeakMap<Phaser.Cameras.Scene2D.Camera, PhaserCamera>();

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
  }

  /** Phaser calls it when the plugin is added to a running scene. */
  boot(): void {}

  /** Follows `target`, in place of whatever that camera was following. */
  follow(target: Followed, options: FollowOptions = {}): PhaserCamera {
    const camera = options.camera ?? this.#scene.cameras.main;
    const follower = new PhaserCamera(this.#scene, target, options);
    this.#followers.get(camera)?.destroy();
    this.#followers.set(camera, follower);
    return follower;
  }
}

declare global {
  // biome-ignore lint/suspicious/noRedeclare: this adds to Phaser's own namespace.
  namespace Phaser {
    interface Scene {
      leadroom: LeadroomPlugin;
    }
  }
}
