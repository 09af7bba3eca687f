#!/usr/bin/env bash
# Makes the addon's zip from libraries that are already built.
# Usage: zip.sh ZIP LIBRARY...
set -euo pipefail
here=$(dirname "$0")
zip=${1:?give the zip to write, such as leadroom-godot.zip}
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$scratch/addons/leadroom"
cp "$here"/addon/* "$here"/../../LICENSE-* "${@:?give at least one library}" "$scratch/addons/leadroom"
(cd "$scratch" && zip -qr addon.zip addons)
mv "$scratch/addon.zip" "$zip"
