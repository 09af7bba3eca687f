import Phaser from "phaser";

const SPEED = 150;
const JUMP = 340;
const ONE_WAY_TILE = 5;

/** The smallest platformer that will do. It knows nothing of the camera. */
export class Platformer extends Phaser.Scene {
  map!: Phaser.Tilemaps.Tilemap;
  player!: Phaser.GameObjects.Rectangle;

  preload(): void {
    this.load.tilemapTiledJSON("level", "level.json");
    this.load.image("tiles", "tiles.png");
    this.load.json("my-camera", "cameras/my-camera.json");
  }

  create(): void {
    this.map = this.make.tilemap({ key: "level" });
    this.map.addTilesetImage("tiles");
    this.map.createLayer("Scenery", "tiles");
    const ground = this.map.createLayer("Solid", "tiles");
    ground.setCollisionByExclusion([-1, ONE_WAY_TILE]);
    for (const tile of ground.filterTiles(
      ({ index }: Phaser.Tilemaps.Tile) => index === ONE_WAY_TILE,
    )) {
      tile.setCollision(false, false, true, false);
    }
    this.cameras.main.setBackgroundColor("#8ecae6").setZoom(2);
    this.player = this.physics.add.existing(this.add.rectangle(128, 400, 12, 28, 0xff00ff));
    this.physics.add.collider(this.player, ground);
    this.input.keyboard?.addCapture("UP,LEFT,RIGHT");
    this.game.canvas.dispatchEvent(new CustomEvent("playing", { bubbles: true, detail: this }));
  }

  override update(): void {
    const isHeld = (key: string): boolean => Boolean(this.input.keyboard?.addKey(key).isDown);
    const body = this.player.body as Phaser.Physics.Arcade.Body;
    body.setVelocityX(SPEED * (Number(isHeld("RIGHT")) - Number(isHeld("LEFT"))));
    if (isHeld("UP") && body.blocked.down) body.setVelocityY(-JUMP);
  }
}
