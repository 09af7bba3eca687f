#!/usr/bin/env bash
# Makes the Phaser example in FOLDER: a fresh project with the packed package. It needs Tiled.
# Usage: example.sh FOLDER, then `npx vite` there.
set -euo pipefail
mkdir -p "${1:?give a folder for the game}/public"
game=$(cd "$1" && pwd)
cd "$(dirname "$0")"
tarball=$(npm pack --silent --pack-destination "$game")
locked() { node -p "'$1@' + require('./package-lock.json').packages['node_modules/$1'].version"; }
packages=("./$tarball" "$(locked phaser)" "$(locked vite)")
cp example/* "$game"
cp -r ../../assets/starter/. "$game/public"
cd "$game"
QT_QPA_PLATFORM=offscreen tiled --embed-tilesets --export-map json public/level.tmx public/level.json
[ -f package.json ] || echo '{ "private": true, "type": "module" }' >package.json
npm install --silent --prefer-offline --no-audit "${packages[@]}"
