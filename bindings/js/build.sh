#!/usr/bin/env bash
# Builds dist/: the C interface as WebAssembly, ES modules with their types, and one plain script.
set -euo pipefail
cd "$(dirname "$0")"
target=wasm32-unknown-unknown
../../tools/web/with-target.sh $target cargo rustc --locked -p leadroom-c --crate-type cdylib --target $target \
    --profile wasm --config "target.$target.rustflags = ['--cfg', 'leadroom_utf8_only']"
rm -rf dist
npx tsc >&2
cp ../../LICENSE-* dist
xz --stdout --check=crc32 --lzma2=preset=9e,dict=4MiB,pb=0 "${CARGO_TARGET_DIR:-../target}/$target/wasm/leadroom.wasm" |
    node bundle.js
