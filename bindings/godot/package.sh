#!/usr/bin/env bash
# Builds the addon for this machine's system, as a zip to unpack into a Godot project.
# Usage: package.sh ZIP [debug]
set -euo pipefail
zip=$(cd "$(dirname "${1:?give the zip to write, such as leadroom-godot.zip}")" && pwd)/$(basename "$1")
profile=${2:-release}
cd "$(dirname "$0")"

cargo build --locked -p leadroom-godot --profile "${profile/debug/dev}"
find "${CARGO_TARGET_DIR:-../target}/$profile" -maxdepth 1 -name '*leadroom_godot.*' \
    \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' \) -exec ./zip.sh "$zip" {} +
