/** The Phaser plugin in small games that are stepped by hand. browser.test.js runs these. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { project, stage } from "./project.js";
import { browser, site } from "./site.js";

const served = `${project}/dist`;
cpSync(stage, `${served}/stage`, { recursive: true });
cpSync(`${stage}/stage.tiled-project`, `${served}/stage/leadroom.tiled-project`);
const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
execFileSync("tiled", ["--export-map", "json", "level.tmx", "level.json"], {
  cwd: `${served}/stage`,
  env,
  stdio: "ignore",
});
const recipes = { bundle: true, globalName: "recipes", outfile: `${served}/recipes.js` };
buildSync({ entryPoints: [`${project}/recipes.ts`], ...recipes });
const scripts = ["phaser.js", "plain/leadroom.global.js", "recipes.js"];
writeFileSync(
  `${served}/game.html`,
  scripts.map((name) => `<script src="${name}"></script>`).join(""),
);

/** In the page: a game with a floor, a wall at x = 900, and a player who runs at `speed`. */
async function startGame(mapFile) {
  await leadroom.init();
  const scene = await new Promise((created) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: 960,
      height: 540,
      banner: false,
      audio: { noAudio: true },
      backgroundColor: "#ffffff",
      physics: { default: "arcade", arcade: { gravity: { x: 0, y: 900 } } },
      plugins: {
        scene: [{ key: "leadroom", plugin: leadroom.LeadroomPlugin, mapping: "leadroom" }],
      },
      scene: {
        preload() {
          if (mapFile) this.load.tilemapTiledJSON("level", mapFile);
        },
        create() {
          created(this);
        },
        update() {
          window.player?.body.setVelocityX(window.speed);
        },
      },
    });
  });
  scene.game.loop.stop();
  const box = (...rect) => scene.physics.add.existing(scene.add.rectangle(...rect), true);
  const player = scene.physics.add.existing(scene.add.rectangle(100, 402, 12, 28));
  scene.physics.add.collider(player, [box(0, 516, 9000, 200), box(1000, 0, 200, 9000)]);
  const main = scene.cameras.main.setZoom(2);
  const play = (seconds, speed = 0, rate = 60) =>
    Array.from({ length: Math.round(seconds * rate) }, () => {
      window.speed = speed;
      scene.game.headlessStep(scene.game.loop.now, 1000 / rate);
      const [x, y] = [main.scrollX + 480, main.scrollY + 270];
      return { x, y, zoom: main.zoom, player: player.x, lead: x - player.x };
    });
  const map = mapFile && scene.make.tilemap({ key: "level" });
  const follow = (options) => scene.leadroom.follow(player, { tileSize: 16, map, ...options });
  Object.assign(window, { scene, main, player, play, map, follow, speed: 0 });
}

async function inGame(mapFile, script) {
  const page = await browser.newPage();
  await page.goto(`${site}game.html`);
  await page.evaluate(startGame, mapFile);
  return page.evaluate(script).finally(() => page.close());
}

test("the game's own zoom is kept, and followed when the game changes it", async () => {
  const zooms = await inGame(null, () => {
    follow({ tree: "foresight" });
    const first = play(1, 150).map(({ zoom }) => zoom);
    main.setZoom(3);
    return [...new Set(first), play(9).at(-1).zoom];
  });
  assert.deepEqual(zooms, [2, 3]);
});

test("the view does not lead a player who pushes a wall, or whose physics is paused", async () => {
  const [running, paused, pushing] = await inGame(null, () => {
    follow({ tree: "projected-focus" });
    const running = play(2, 200).at(-1).lead;
    scene.physics.pause();
    const paused = play(4, 200).at(-1).lead;
    scene.physics.resume();
    return [running, paused, play(6, 200).at(-1).lead];
  });
  assert.ok(
    running > 20 && Math.abs(paused) < 1 && Math.abs(pushing) < 1,
    `${[running, paused, pushing]}`,
  );
});

test("a player who moves in Matter's steps holds still on a 144 Hz screen too", async () => {
  const leads = await inGame(null, () => {
    const other = scene.scene.add(
      "matter",
      { physics: { matter: { gravity: { x: 0, y: 0 } } } },
      true,
    );
    play(0.1);
    const ball = other.matter.add.gameObject(other.add.circle(0, 0, 8), { frictionAir: 0 });
    ball.setVelocity(3, 0);
    const camera = other.leadroom.follow(ball, { tree: "lerp" });
    const frames = Array.from({ length: 576 }, (_, frame) => {
      scene.game.headlessStep(scene.game.loop.now + (frame * 1000) / 144, 1000 / 144);
      return camera.view.x - ball.x;
    });
    return frames.slice(-72);
  });
  assert.ok(leads[0] < -10 && Math.max(...leads) - Math.min(...leads) < 0.1, `${leads}`);
});

test("a running player holds still on a 144 Hz screen", async () => {
  const leads = await inGame(null, () => {
    follow({ tree: "lerp" });
    play(3, 150, 144);
    return play(0.5, 150, 144).map(({ lead }) => lead);
  });
  assert.ok(Math.max(...leads) - Math.min(...leads) < 0.1);
});

test("a map's cutscene plays with bars, tells of its door, and its project gives presets", async () => {
  const seen = await inGame("stage/level.json", () => {
    const [camera, doors] = [follow(), []];
    main.on("leadroom-openDoor", (name) => doors.push(name));
    const zoom = play(2.5, 150)[0].zoom;
    scene.game.step(scene.game.loop.now, 0);
    const red = (y) => scene.game.context.getImageData(480, y, 1, 1).data[0];
    const during = [camera.locked, red(60), red(75), red(480)];
    play(6);
    recipes.respawn(camera, { x: 2000, y: 402 });
    return {
      heights: [zoom, play(0.02)[0].zoom].map((it) => Math.round(540 / it / 16)),
      during,
      doors,
    };
  });
  assert.deepEqual(seen, { heights: [14, 11], during: [true, 0, 255, 0], doors: ["gate"] });
});

test("zones are found in an infinite map, in a group, by `class`, from a template and by a link", async () => {
  const { tilesets } = JSON.parse(readFileSync(`${served}/level.json`, "utf8"));
  const zone = (id, x, more) => ({
    id,
    name: `zone ${id}`,
    x,
    y: -320,
    width: 320,
    height: 960,
    ...more,
  });
  const chunk = (x) => ({ x, y: 16, width: 32, height: 16, data: Array(512).fill(1) });
  const objects = [
    zone(1, -640, { class: "calm" }),
    { id: 2, template: "wide.tj", x: -320, y: -320 },
    zone(3, 0, {
      type: "region-anchor",
      properties: [{ name: "Anchor", type: "object", value: 4 }],
    }),
  ];
  const layers = [
    {
      type: "tilelayer",
      name: "Solid",
      startx: -64,
      starty: 16,
      width: 96,
      height: 16,
      x: 0,
      y: 0,
      chunks: [-64, -32, 0].map(chunk),
    },
    {
      type: "group",
      name: "Cameras",
      x: 0,
      y: 0,
      layers: [{ type: "objectgroup", name: "Zones", objects }],
    },
    {
      type: "objectgroup",
      name: "Things",
      objects: [{ id: 4, gid: 1, x: 152, y: 400, width: 16, height: 16 }],
    },
  ];
  const size = { width: 30, height: 20, tilewidth: 16, tileheight: 16 };
  const unshipped = { firstgid: 900, source: "../art/props.tsx" };
  const json = {
    type: "map",
    orientation: "orthogonal",
    infinite: true,
    ...size,
    tilesets: [...tilesets, unshipped],
    layers,
  };
  writeFileSync(`${served}/odd.json`, JSON.stringify(json));
  writeFileSync(
    `${served}/wide.tj`,
    JSON.stringify({ type: "template", object: zone(2, 0, { type: "spring" }) }),
  );
  const seen = await inGame("odd.json", () => {
    map.createLayer("Solid", map.tilesets);
    const camera = follow();
    const visit = (x) => {
      recipes.respawn(camera, { x, y: 402 });
      return `${Math.round(play(0.02)[0].x)} ${camera.tree}`;
    };
    return [visit(-500), visit(-200), visit(100), ...camera.warnings];
  });
  assert.deepEqual(seen, ["-500 calm", "-200 spring", "100 region-anchor"]);
});

test("the manual's recipes do what they say", async () => {
  const seen = await inGame(null, () => {
    let camera = follow({ tree: "calm" });
    const shows = (x) => Math.abs(x - camera.view.x) < camera.view.width / 2;
    const other = { x: 700, y: 402 };
    const boss = [other, null].map((boss) => {
      recipes.frameBoss(camera, boss);
      return play(5) && shows(700);
    });
    recipes.showDoor(camera, { x: 2000, y: 0 });
    play(1.8);
    recipes.pause(scene);
    const door = play(9).at(-1).x;
    scene.scene.resume();

    recipes.setRooms(camera);
    recipes.respawn(camera, { x: 440, y: 402 });
    const frames = play(3, 150);
    const waited = frames.filter(({ player }, i) => player === frames[i - 1]?.player).length;
    const rooms = [frames[2].x, frames.at(-1).x].map(Math.round);

    camera = follow({ tree: "co-op" });
    recipes.frameFriends(camera, [{ x: 100, y: 402 }]);
    return {
      boss,
      door,
      rooms,
      waited: waited > 20,
      friends: play(5) && shows(100) && shows(player.x),
    };
  });
  assert.deepEqual(seen, {
    boss: [true, false],
    door: 2000,
    rooms: [240, 720],
    waited: true,
    friends: true,
  });
});
