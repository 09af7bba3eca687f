/** Writes the two bundles of dist/. Standard input is the WebAssembly, as an xz file. */
import { buffer } from "node:stream/consumers";
import { build } from "esbuild";

const shared = { bundle: true, minify: true, logLevel: "warning" };

await build({
  ...shared,
  entryPoints: ["src/webassembly.ts"],
  format: "esm",
  define: { PACKED_WASM: JSON.stringify((await buffer(process.stdin)).toString("base64")) },
  // xz-decompress needs it only in a Node too old for this package, so an empty module will do.
  alias: { "stream/web": "./src/types.ts" },
  outfile: "dist/webassembly.js",
});

await build({
  ...shared,
  stdin: {
    contents: 'export * from "./index.js"; export * from "./phaser.js";',
    resolveDir: "dist",
  },
  format: "iife",
  globalName: "leadroom",
  external: ["./webassembly.js"],
  outfile: "dist/leadroom.global.js",
});
