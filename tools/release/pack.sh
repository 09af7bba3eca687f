#!/usr/bin/env bash
# Fills dist/ from BINARIES/{linux,windows,macos}, which compile.sh has made, and adds the npm package.
# Usage: pack.sh BINARIES
set -euo pipefail
binaries=$(cd "${1:?give the folder of the binaries}" && pwd)
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
packed=$scratch/dist
mkdir "$packed"

# Starts the folder NAME, as $folder.
begin() {
    folder=$scratch/$1
    mkdir "$folder"
    cp LICENSE-* "$folder"
}

# A tar keeps a program's permission to run, and a library's link.
archive() {
    local name=${folder##*/}
    case $name in
    *windows*) (cd "$scratch" && zip -qr "$packed/$name.zip" "$name") ;;
    *) tar -C "$scratch" --owner=0 --group=0 -czf "$packed/$name.tar.gz" "$name" ;;
    esac
}

bindings/godot/zip.sh "$packed/leadroom-godot.zip" "$binaries"/{linux,windows,macos}/godot/*

for system in linux windows macos; do
    begin "leadroom-c-$system"
    bindings/c/lay-out.sh "$folder" "$binaries/$system/c"
    mkdir "$folder/love"
    cp bindings/love/leadroom*.lua "$folder/love"
    archive
done

for system in linux windows; do
    begin "leadroom-$system"
    install "$binaries/$system"/program/* "$folder"
    archive
done

(cd bindings/js && npm ci --silent && npm pack --silent --pack-destination "$packed")
(cd "$packed" && sha256sum -- * >"$scratch/SHA256SUMS" && mv "$scratch/SHA256SUMS" .)
mkdir -p dist
mv "$packed"/* dist
ls -l dist
