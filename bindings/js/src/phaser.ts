/** The Phaser plugin. It needs only Phaser's types, so it works with a global Phaser too. */
import type Phaser from "phaser";
import { Camera } from "./camera.js";
import { fetchWithTilemaps, filesOf } from "./phaser-maps.js";
import {
  arcadeBody,
  type Followed,
  freeze,
  PhysicsClock,
  type Side,
  subjectOf,
} from "./phaser-physics.js";
import { collidingTiles, placement } from "./tilemap.js";
import type { CameraOptions, Subject, View } from "./types.js";

export type { Followed };

export interface FollowOptions extends Omit<CameraOptions, "yUp" | "viewHeight"> {
  /** Gives the size of a tile, the terrain, and all that the map says to the camera. */
  map?: Phaser.Tilemaps.Tilemap;
  /** The camera to drive. The default is the scene's main one. */
  camera?: Phaser.Cameras.Scene2D.Camera;
  /** Whether to draw the zones, the window and the goal. */
  overlay?: boolean;
}

/** The height of a tile in pixels, in a game with no tilemap. */
const USUAL_TILE_SIZE = 32;
/** The share of the view's height that each of a cutscene's bars covers when it is wholly in. */
const BAR_SHARE = 1 / 8;

/**
 * A camera that drives one of Phaser's. That one emits each of its events as `leadroom-TYPE`, with
 * the name of the zone, trigger, cutscene, event or door. Its own zoom is the default for `Zoom`.
 */
export class PhaserCamera extends Camera {
  /** What it follows. After changing it, call `cut` or `handOver`. */
  target: Followed;
  /** What the game knows beyond the body, such as `intent` or `peek`. It is read on each frame. */
  readonly hints: Partial<Subject> = {};
  showOverlay: boolean;
  /** Whether it draws a cutscene's bars and fade. */
  showBars = true;
  /** The view on the last frame. */
  view: View | undefined;
  readonly #scene: Phaser.Scene;
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  readonly #clock: PhysicsClock;
  /** The zoom that the game last gave Phaser's camera, and the one that this last did. */
  readonly #zoom = { own: 1, written: NaN };
  #graphics: Phaser.GameObjects.Graphics | undefined;
  #unreadTiles: Phaser.Tilemaps.Tilemap | undefined;
  #falls: Side = "down";
  #thaw: (() => void) | undefined;

  constructor(scene: Phaser.Scene, target: Followed, options: FollowOptions = {}) {
    const { map, camera = scene.cameras.main, overlay = false } = options;
    super({ tileSize: map ? placement(map).tileHeight : USUAL_TILE_SIZE, ...options });
    this.target = target;
    this.showOverlay = overlay;
    this.#scene = scene;
    this.#camera = camera;
    if (map) this.setTilemap(map);
    this.#clock = new PhysicsClock(scene);
    camera.stopFollow();
    this.#takeBounds();
    scene.events.on("postupdate", this.#step, this).once("shutdown", this.destroy, this);
  }

  /** Whether the game should ignore the player's controls, for a cutscene. */
  get locked(): boolean {
    return this.view?.locked ?? false;
  }

  override setGravity(x: number, y: number, turnsView = false): void {
    super.setGravity(x, y, turnsView);
    if (Math.abs(x) > Math.abs(y)) this.#falls = x > 0 ? "right" : "left";
    else this.#falls = y > 0 ? "down" : "up";
  }

  /** Takes all that a tilemap says to the camera. Call it again when its tiles change. */
  setTilemap(map: Phaser.Tilemaps.Tilemap): void {
    const { topLeft, tileWidth, tileHeight } = placement(map);
    const files = filesOf(this.#scene, map);
    if (files) this.takeMap(files, topLeft);
    else
      this.setBounds({ ...topLeft, width: map.width * tileWidth, height: map.height * tileHeight });
    // Read on the next frame, since a scene may set its collisions after it has set its camera.
    this.#unreadTiles = map;
    for (const warning of this.warnings) console.warn(`leadroom: ${warning}`);
  }

  /** Stops driving Phaser's camera, and gives it its own zoom back. */
  override destroy(): void {
    this.#scene.events.off("postupdate", this.#step, this).off("shutdown", this.destroy, this);
    if (this.#camera.zoom === this.#zoom.written) this.#camera.setZoom(this.#zoom.own);
    this.#zoom.written = NaN;
    this.#setFrozen(false);
    this.#clock.destroy();
    this.#graphics?.destroy();
    super.destroy();
  }

  #step(_time: number, milliseconds: number): void {
    const camera = this.#camera;
    this.#takeTiles();
    this.#takeBounds();
    if (camera.zoom !== this.#zoom.written) this.#zoom.own = camera.zoom;
    const ownHeight = camera.height / this.#zoom.own;
    if (ownHeight > 0) this.setViewHeight(ownHeight);
    this.setAspect(camera.width / camera.height);
    const body = arcadeBody(this.target);
    if (body) this.setBodySize(body.width, body.height);

    const seconds = this.#clock.take(this.target, milliseconds / 1000);
    const view = this.update(seconds, { ...subjectOf(this.target, this.#falls), ...this.hints });
    this.view = view;
    // Phaser keeps pixel art sharp only at a zoom that is exactly whole.
    const isOwn = Math.abs(view.height / ownHeight - 1) < 1e-6;
    camera
      .setZoom(isOwn ? this.#zoom.own : camera.height / view.height)
      .setAngle(-view.roll)
      .centerOn(view.x, view.y);
    this.#zoom.written = camera.zoom;
    this.#setFrozen(view.freezesGame);
    this.#draw(view);
    for (const event of view.events) {
      const name = "zone" in event ? event.zone : "name" in event ? event.name : undefined;
      camera.emit(`leadroom-${event.type}`, name);
    }
  }

  /** A game whose tiles do not collide keeps the ground that the map's reader found. */
  #takeTiles(): void {
    if (!this.#unreadTiles) return;
    const { rows, topLeft } = collidingTiles(this.#unreadTiles);
    if (rows.length > 0) this.setTiles(rows, topLeft, placement(this.#unreadTiles).tileWidth);
    this.#unreadTiles = undefined;
  }

  /** Phaser's own clamping would stop the view dead, so its bounds become ours. */
  #takeBounds(): void {
    if (!this.#camera.useBounds) return;
    this.setBounds(this.#camera.getBounds());
    this.#camera.removeBounds();
  }

  #setFrozen(frozen: boolean): void {
    if (frozen) this.#thaw ??= freeze(this.#scene);
    else {
      this.#thaw?.();
      this.#thaw = undefined;
    }
  }

  #draw(view: View): void {
    this.#graphics?.clear();
    const hasBars = this.showBars && (view.letterbox > 0 || view.fade > 0);
    if (!this.showOverlay && !hasBars) return;
    this.#graphics ??= this.#scene.add.graphics().setDepth(Number.MAX_SAFE_INTEGER);
    const graphics = this.#graphics;
    graphics.cameraFilter = ~this.#camera.id;
    for (const { from, to, color } of this.showOverlay ? this.overlay() : []) {
      graphics.lineStyle(2 / this.#camera.zoom, color).lineBetween(from.x, from.y, to.x, to.y);
    }
    if (hasBars) drawBars(graphics, view);
  }
}

/** They reach beyond the view, so that rounding to pixels leaves no gap. */
function drawBars(graphics: Phaser.GameObjects.Graphics, view: View): void {
  const { width, height, letterbox, fade } = view;
  const edge = height * (0.5 - BAR_SHARE * letterbox);
  graphics
    .save()
    .translateCanvas(view.x, view.y)
    .rotateCanvas((view.roll * Math.PI) / 180);
  graphics.fillStyle(0, fade).fillRect(-width, -height, 2 * width, 2 * height);
  if (letterbox > 0) {
    graphics.fillStyle(0, 1).fillRect(-width, edge, 2 * width, height);
    graphics.fillRect(-width, -edge - height, 2 * width, height);
  }
  graphics.restore();
}

/** A scene plugin: `{ key: "leadroom", plugin: LeadroomPlugin, mapping: "leadroom" }`. */
export class LeadroomPlugin {
  readonly #scene: Phaser.Scene;
  readonly #followers = new WeakMap<Phaser.Cameras.Scene2D.Camera, PhaserCamera>();

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    scene.sys.events.once("boot", this.boot, this);
  }

  /** Phaser calls it when the plugin is added to a running scene. */
  boot(): void {
    fetchWithTilemaps(this.#scene);
  }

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
