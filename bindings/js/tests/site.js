/** The example, built and served, with the package as a plain script beside it; and a browser. */
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { importThere, project } from "./project.js";

const vite = await importThere("vite");
await vite.build({ root: project, logLevel: "error" });
cpSync(`${project}/node_modules/leadroom/dist`, `${project}/dist/plain`, { recursive: true });
writeFileSync(`${project}/dist/plain.html`, '<script src="plain/leadroom.global.js"></script>');
cpSync(`${project}/node_modules/phaser/dist/phaser.min.js`, `${project}/dist/phaser.js`);
const server = await vite.preview({ root: project, preview: { host: "127.0.0.1", port: 0 } });
export const [site] = server.resolvedUrls.local;
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });
after(() => Promise.all([browser.close(), server.close()]));
