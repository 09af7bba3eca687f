import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { importThere, project, stage } from "./project.js";

const { Camera, init, LeadroomError } = await importThere("leadroom");
assert.throws(() => new Camera(), /await init/);
await init();

const level = `${project}/public/level.tmx`;
const refused = (words) => (error) =>
  error instanceof LeadroomError && error.message.includes(words);
const zoomed = (zoom) => ({
  version: 1,
  properties: { Zoom: { default: zoom } },
  behavior: { include: "lerp" },
});

test("the package is no larger than the manual says", (t) => {
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
  const { size } = statSync(`${project}/${tarball}`);
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 660_000);
});

test("a map gives its zones, its bounds and the trees beside it", async () => {
  const camera = new Camera({ tileSize: 16 });
  await camera.loadMap(level);
  const view = camera.update(0.1, { x: 1910, y: 400 });
  assert.deepEqual([camera.zone, camera.tree, camera.warnings], ["valley", "my-camera", []]);
  assert.equal(view.height, 22 * 16);
  assert.ok(Math.abs(view.x + view.width / 2 - 1920) < 0.01);
  assert.deepEqual(
    new Set(view.events),
    new Set([{ type: "cut" }, { type: "zoneEntered", zone: "valley" }]),
  );
  await assert.rejects(camera.loadMap("missing.tmx"), refused("missing.tmx"));
  assert.equal(camera.zone, "valley");
});

test("a map in memory is placed in a world whose y points up", () => {
  const paths = ["level.tmx", "tiles.tsx", "cameras/my-camera.json"];
  const files = Object.fromEntries(
    paths.map((path) => [path, readFileSync(`${project}/public/${path}`)]),
  );
  const camera = new Camera({ yUp: true });
  camera.setMap("level.tmx", files, { x: 0, y: 32 });
  assert.equal(camera.update(0.1, { x: 65, y: 11.5 }).height, 12);
});

test("a tree reloads in play, and a broken one is refused", () => {
  const camera = new Camera({ tree: "mine", trees: { mine: zoomed(10) } });
  assert.equal(camera.update(0.1, { x: 0, y: 0 }).height, 10);
  camera.addTree("mine", zoomed(20));
  assert.throws(() => camera.addTree("mine", { version: 1, behavior: "folow" }), refused("follow"));
  assert.ok(camera.update(0.1, { x: 0, y: 0 }).height < 12);
  assert.ok(Math.abs(camera.update(9, { x: 0, y: 0 }).height - 20) < 0.01);
});

test("zones, modifiers, flags, properties and targets come from code", () => {
  const camera = new Camera();
  camera.setZones([
    { name: "höhle", rect: [-50, -50, 100, 100], properties: { Zoom: 10 } },
    { modifier: true, ellipse: [-9, -9, 18, 18], properties: { Zoom: 30, When: "boss" } },
  ]);
  assert.equal(camera.update(0.1, { x: 0, y: 0 }).height, 10);
  assert.equal(camera.zone, "höhle");
  assert.ok(camera.overlay().some(({ from, to }) => from.x === 50 && to.x === 50));
  camera.setFlag("boss", true);
  assert.ok(camera.update(9, { x: 0, y: 0 }).height > 29);
  camera.setProperty("HandBack", true);
  camera.setProperty("OffsetX", "10%");
  assert.deepEqual([camera.getProperty("HandBack"), camera.getProperty("OffsetX")], [true, "10%"]);
  camera.setProperty("OffsetX", null);
  assert.equal(camera.getProperty("OffsetX"), 0);
  camera.setTargets("focus", [{ x: 0, y: 6 }]);
  camera.interrupt("conversation");
  assert.ok(camera.update(9, { x: 0, y: 0 }).y > 1);
});

test("a restored camera goes on as the saved one did, shake and all", () => {
  const [first, second] = [new Camera(), new Camera()];
  first.update(0.1, { x: 0, y: 0 });
  first.shake(1, 2);
  first.kick(1, 0);
  second.restore(first.save());
  const view = first.update(0.1, { x: 0, y: 0 });
  assert.notEqual(view.y, 0);
  assert.deepEqual(second.update(0.1, { x: 0, y: 0 }), view);
});

test("a state that 0.1.0 saved, which was of the camera alone, is restored", () => {
  const fixtures = `${stage}/../../crates/camera/tests/camera/version-2`;
  const camera = new Camera({ tree: "foresight" });
  camera.restore(readFileSync(`${fixtures}/foresight.camera.json`, "utf8"));
  const { x, y } = camera.update(0, { x: NaN, y: NaN });
  assert.ok(Math.hypot(x - 29.615, y + 2.618) < 0.01, `${x}, ${y}`);
});

test("a state of the first format is restored too, and a damaged one is refused", () => {
  const fixture = `${stage}/../../crates/camera/tests/camera/version-1/pixels.json`;
  const [camera, state] = [new Camera(), JSON.parse(readFileSync(fixture, "utf8"))];
  camera.restore(JSON.stringify(state));
  const { x, y } = camera.update(0, { x: NaN, y: NaN });
  assert.ok(Math.hypot(x - 15.757, y - 4.288) < 0.05, `${x}, ${y}`);
  assert.throws(() => camera.restore(JSON.stringify({ ...state, motion: 7 })), refused("damaged"));
  assert.throws(() => camera.restore(JSON.stringify({ ...state, version: 9 })), refused("9"));
});

test("tiles and a ray caster give the same floor", () => {
  const fall = (setGround) => {
    const camera = new Camera({ tree: "foresight" });
    setGround(camera);
    return Array.from({ length: 12 }, (_, i) =>
      camera.update(0.05, { x: 50, y: (i * i) / 16 }),
    ).pop().y;
  };
  const tiles = fall((camera) => camera.setTiles(["", "#".repeat(100)], { x: 0, y: 9 }));
  const floor = (from, to) =>
    from.y <= 10 && to.y > 10
      ? { fraction: (10 - from.y) / (to.y - from.y), normal: { x: 0, y: -1 } }
      : null;
  assert.ok(Math.abs(fall((camera) => camera.setRayCaster(floor)) - tiles) < 0.001);
  assert.ok(Math.abs(tiles - fall(() => {})) > 0.05);
  assert.throws(
    () => fall((camera) => camera.setRayCaster(() => assert.fail("no world"))),
    /no world/,
  );
  assert.throws(() => fall((camera) => camera.setRayCaster(() => camera.destroy())), /ray caster/);
});

test("a map brings its presets, and its triggers play cutscenes that tell the game of doors", async () => {
  const camera = new Camera({ tileSize: 16, viewHeight: 400 });
  assert.equal(camera.update(0.1, { x: 0, y: 0 }).height, 400);
  await camera.loadMap(`${stage}/level.tmx`);
  assert.match(camera.warnings.join(), /`Door` are the game's/);
  camera.cut();
  assert.equal(camera.update(0.1, { x: 2000, y: 402 }).height, 11 * 16);
  camera.cut();
  const views = Array.from({ length: 60 }, () => camera.update(0.1, { x: 336, y: 402 }));
  const named = views.flatMap(({ events }) => events.filter(({ name }) => name));
  assert.deepEqual(
    named.map(({ type, name }) => `${type} ${name}`),
    ["triggered lookout", "cutsceneStarted reveal", "sent open", "openDoor gate"],
  );
  assert.ok(views[16].x === 1280 && views[16].locked && views[16].letterbox === 1);
  camera.playCutscene("reveal");
  assert.ok(camera.update(0.1, { x: 336, y: 402 }).inCutscene);
  camera.skipCutscene();
  assert.ok(!camera.update(0.1, { x: 336, y: 402 }).inCutscene);
});

test("numbers, buttons, gravity, channels and a hand-over reach the camera", () => {
  const shift = { sequence: [{ button: "aim" }, { shift: { axis: "y", by: "health" } }] };
  const mine = {
    version: 1,
    numbers: { health: 1 },
    behavior: { each: [{ include: "lerp" }, shift] },
  };
  const camera = new Camera({ tree: "mine", trees: { mine } });
  const stand = (seconds, x = 0) => camera.update(seconds, { x, y: 0 });
  camera.setNumber("health", 3);
  camera.setButton("aim", true);
  camera.setProperty("Mute", "steps");
  stand(0);
  assert.ok(Math.abs(stand(5).y - 3) < 0.01);
  camera.setGravity(0, -1);
  assert.ok(Math.abs(stand(5).y + 3) < 0.01);
  camera.shake(1, 1, null, "steps");
  assert.equal(Math.abs(stand(0.1).x), 0);
  camera.handOver(1);
  assert.ok(Math.abs(stand(0.5, 100).x - 50) < 5);
});

test("a map in UTF-16, or in an encoding that it declares, keeps its letters", () => {
  const map = (encoding) =>
    `<?xml version="1.0" encoding="${encoding}"?><map orientation="orthogonal" width="40" height="20" tilewidth="8" tileheight="8">` +
    '<objectgroup name="Cameras"><object id="1" name="höhle" width="320" height="160"/></objectgroup></map>';
  const files = [
    Buffer.from(map("ISO-8859-1"), "latin1"),
    Buffer.from(`\ufeff${map("UTF-16")}`, "utf16le"),
    `\ufeff${map("UTF-8")}`,
  ];
  for (const file of files) {
    const camera = new Camera();
    camera.setMap("a.tmx", { "a.tmx": file });
    camera.update(0, { x: 5, y: 5 });
    assert.equal(camera.zone, "höhle");
  }
});

test("mistakes are exceptions, and leave the camera working", () => {
  const camera = new Camera();
  assert.throws(() => camera.setTree("clam"), refused("calm"));
  assert.throws(() => camera.setProperty("Zom", 3), refused("Zoom"));
  assert.throws(() => camera.restore("{}"), refused("saved state"));
  assert.throws(() => new Camera({ tileSize: -1 }), refused("-1"));
  assert.throws(() => camera.update(0.1, { position: [0, 0] }), TypeError);
  assert.throws(() => camera.update(undefined, { x: 0, y: 0 }), TypeError);
  assert.throws(() => camera.kick(1), TypeError);
  assert.throws(() => camera.kick("1", "0"), TypeError);
  assert.throws(() => camera.setTree(5), TypeError);
  // Large enough to make the module's memory grow.
  camera.setTiles(Array(2000).fill(" ".repeat(2000)));
  assert.equal(camera.update(0.1, { x: 3, y: 4 }).x, 3);
  camera.destroy();
  camera.destroy();
  assert.throws(() => camera.cut(), refused("destroyed"));
});
