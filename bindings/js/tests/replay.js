/** The package's part in parity/run.sh. */
import { readFileSync } from "node:fs";
import { importThere } from "./project.js";

const STEP = 1 / 120;
const ROUNDS = 20;

const { Camera, init } = await importThere("leadroom");
await init();
const lines = readFileSync("trace.txt", "utf8").trim().split("\n");
const trace = lines.map((line) => line.split(" ").map(Number)).map(([x, y]) => ({ x, y }));

const camera = new Camera({ tileSize: 16, tree: "foresight" });
await camera.loadMap("stage/level.tmx");
for (const [step, subject] of trace.entries()) {
  if (step === trace.length / 2) camera.forceTree("foresight");
  const { x, y, height } = camera.update(STEP, subject);
  console.log(`${x} ${y} ${height}`);
}

const rounds = Array.from({ length: ROUNDS }, () => {
  camera.cut();
  const start = performance.now();
  for (const subject of trace) camera.update(STEP, subject);
  return ((performance.now() - start) * 1e6) / trace.length;
});
console.log(`ns ${Math.round(Math.min(...rounds))}`);
