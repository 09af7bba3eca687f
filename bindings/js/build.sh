#!/usr/bin/env bash
# Builds dist/: the C interface as WebAssembly, ES modules with their types, and one plain script.
set -euo pipefail
cd "$(dirname "$0")"
target=wasm32-unknown-unknown
flags=(
    # JavaScript decodes each file, and a saved state is always JSON.
    --cfg leadroom_utf8_only --cfg leadroom_json_only
    # This target cannot print a panic's message or place.
    -Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none
    -Clink-arg=--compress-relocations
)
RUSTFLAGS="${flags[*]}" ../../tools/release/with-std-source.sh cargo rustc --locked -p leadroom-c \
    --crate-type cdylib --target $target --profile wasm \
    -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size
rm -rf dist
npx tsc >&2
cp ../../LICENSE-* dist
xz --stdout --check=crc32 --lzma2=preset=9e,dict=2MiB,lc=4,pb=0 "${CARGO_TARGET_DIR:-../target}/$target/wasm/leadroom.wasm" |
    node bundle.js
