#!/usr/bin/env bash
# Puts the Godot example together in FOLDER, with the addon from ZIP.
# Usage: example.sh ZIP FOLDER
set -euo pipefail
here=$(dirname "$0")
mkdir -p "${2:?give the zip of the addon, and a folder for the game}"
cp -r "$here"/{example/.,../../assets/starter/.} "$2"
unzip -qo "$1" -d "$2"
