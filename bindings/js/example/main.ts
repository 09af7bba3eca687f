import { init } from "leadroom";
import { LeadroomPlugin } from "leadroom/phaser";
import Phaser from "phaser";
import { Platformer } from "./platformer.js";

class Level extends Platformer {
  override create(): void {
    super.create();
    const trees = { "my-camera": this.cache.json.get("my-camera") };
    this.leadroom.follow(this.player, { map: this.map, tree: "foresight", trees, overlay: true });
  }
}

const config = {
  width: 960,
  height: 540,
  pixelArt: true,
  physics: { default: "arcade", arcade: { gravity: { x: 0, y: 900 } } },
  plugins: { scene: [{ key: "leadroom", plugin: LeadroomPlugin, mapping: "leadroom" }] },
  scene: Level,
};
// Vite 6 builds no `await` outside a function.
init().then(() => new Phaser.Game(config));
