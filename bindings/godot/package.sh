#!/usr/bin/env bash
# Builds the addon for this machine's system, as a zip to unpack into a Godot project.
# Usage: package.sh ZIP [debug]
set -euo pipefail
zip=$(cd "$(dirname "${1:?give the zip to write, such as leadroom-godot.zip}")" && pwd)/$(basename "$1")
profile=${2:-release}
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo build --locked -p leadroom-godot --profile "${profile/debug/dev}"
addon=$scratch/addons/leadroom
mkdir -p "$addon"
cp addon/* ../../LICENSE-* "$addon"
find "${CARGO_TARGET_DIR:-../target}/$profile" -maxdepth 1 -name '*leadroom_godot.*' \
    \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' \) -exec cp {} "$addon" \;
(cd "$scratch" && zip -qr addon.zip addons)
mv "$scratch/addon.zip" "$zip"
