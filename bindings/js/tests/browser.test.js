import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { importThere, project } from "./project.js";

const vite = await importThere("vite");
await vite.build({ root: project, logLevel: "error" });
cpSync(`${project}/node_modules/leadroom/dist`, `${project}/dist/plain`, { recursive: true });
writeFileSync(`${project}/dist/plain.html`, '<script src="plain/leadroom.global.js"></script>');
const server = await vite.preview({ root: project, preview: { host: "127.0.0.1", port: 0 } });
const [site] = server.resolvedUrls.local;
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => Promise.all([browser.close(), server.close()]));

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
  assert.deepEqual(afterRestart, { zones: ["meadow"], zoom: 540 / (18 * 16) });
  assert.deepEqual(complaints, []);
});

test("the example's types check against the package's", () => {
  execFileSync("npx", ["tsc", "--project", project], { stdio: "inherit" });
});
