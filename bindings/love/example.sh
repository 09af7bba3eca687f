#!/usr/bin/env bash
# Puts the LÖVE example together in FOLDER, from the C library installed in PREFIX.
# Usage: example.sh PREFIX FOLDER
set -euo pipefail
here=$(dirname "$0")
mkdir -p "${2:?give the prefix of the C library, and a folder for the game}"
cp -rL "$here"/{example/.,leadroom.lua,leadroom_ffi.lua,../../assets/starter/.} "$2"
find "$1/lib" \( -name libleadroom.so -o -name libleadroom.dylib \) -exec cp -L {} "$2" \;
