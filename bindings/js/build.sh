#!/usr/bin/env bash
# Builds dist/: the C interface as WebAssembly, ES modules with their types, and one plain script.
set -euo pipefail
cd "$(dirname "$0")"
target=wasm32-unknown-unknown
../../tools/web/with-target.sh $target cargo rustc --locked -p leadroom-c --crate-type cdylib --target $target --profile wasm
rm -rf dist
npx tsc >&2
cp "${CARGO_TARGET_DIR:-../target}/$target/wasm/leadroom.wasm" ../../LICENSE-* dist
# A plain script has no import.meta, so it finds the WebAssembly from its own tag.
echo 'export * from "./index.js"; export * from "./phaser.js";' |
    (cd dist && npx esbuild --bundle --minify --format=iife --global-name=leadroom --log-level=warning \
        --define:import.meta.url=leadroomScript --banner:js='var leadroomScript=document.currentScript.src;' \
        --outfile=leadroom.global.js)
