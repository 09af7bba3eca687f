import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { project } from "./project.js";
import { browser, site } from "./site.js";
import "./phaser.js";

test("a script tag is enough, and a map is fetched with its tileset and its tree", async () => {
  const page = await browser.newPage();
  await page.goto(`${site}plain.html`);
  const tree = await page.evaluate(async () => {
    await leadroom.init();
    const camera = new leadroom.Camera({ tileSize: 16 });
    await camera.loadMap("level.tmx");
    camera.update(0.1, { x: 1500, y: 400 });
    return camera.tree;
  });
  assert.equal(tree, "my-camera");
});

test("a bundle by esbuild needs no other file", async () => {
  const contents =
    'import { Camera, init } from "leadroom"; await init(); window.tree = new Camera().tree;';
  const outfile = `${project}/dist/one/game.js`;
  buildSync({ stdin: { contents, resolveDir: project }, bundle: true, format: "esm", outfile });
  writeFileSync(`${project}/dist/one/page.html`, '<script type="module" src="game.js"></script>');
  const page = await browser.newPage();
  await page.goto(`${site}one/page.html`);
  assert.equal(await (await page.waitForFunction(() => window.tree)).jsonValue(), "window-focus");
});

test("the bundled Phaser example keeps its player in view through every zone", async () => {
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.text().startsWith("leadroom") && complaints.push(line.text()));
  await page.addInitScript(() => {
    addEventListener("playing", ({ detail: scene }) => {
      window.scene = scene;
      window.zones = [];
      scene.cameras.main.on("leadroom-zoneEntered", (zone) => zones.push(zone));
    });
  });
  await page.goto(site);
  await page.waitForFunction(() => window.zones?.length, null, { timeout: 90_000 });
  await page.evaluate(() => scene.game.loop.stop());
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("ArrowUp");

  // The frames are stepped by hand, so that a slow machine plays the same game.
  const play = await page.evaluate(() => {
    const camera = scene.cameras.main;
    const frames = [];
    for (let frame = 0; frame < 1200 && scene.player.x < 1700; frame++) {
      scene.game.headlessStep(scene.game.loop.now + (frame * 1000) / 60, 1000 / 60);
      camera.preRender();
      const { x, y, right, bottom, height } = camera.worldView;
      frames.push({
        x,
        y,
        right,
        bottom,
        height,
        seen: camera.worldView.contains(scene.player.x, scene.player.y),
      });
    }
    scene.game.step(scene.game.loop.now, 0);
    return { frames, zones };
  });
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  assert.deepEqual(play.zones, ["meadow", "tunnel", "valley"]);
  assert.ok(play.frames.every(({ seen }) => seen));
  assert.ok(
    play.frames.every(
      ({ x, y, right, bottom }) => x > -1 && y > -1 && right < 1921 && bottom < 513,
    ),
  );
  assert.ok(Math.abs(play.frames.at(-1).height - 22 * 16) < 2);

  const afterRestart = await page.evaluate(() => {
    scene.scene.restart();
    for (let frame = 0; frame < 5; frame++) scene.game.headlessStep(scene.game.loop.now, 1000 / 60);
    return { zones, zoom: scene.cameras.main.zoom };
  });
  assert.deepEqual(afterRestart, { zones: ["meadow"], zoom: 2 });
  assert.deepEqual(complaints, []);
});

test("the example's types check against the package's", () => {
  execFileSync("npx", ["tsc", "--project", project], { stdio: "inherit" });
});
