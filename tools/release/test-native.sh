#!/usr/bin/env bash
# Runs the C tests and the program that compile.sh has put in FOLDER, on the system that they are for.
# Usage: test-native.sh FOLDER
set -euo pipefail
binaries=$(cd "${1:?give the folder that compile.sh has filled}" && pwd)
cd "$(dirname "$0")/../.."
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT

bindings/c/lay-out.sh "$prefix" "$binaries/c"
link=(-L"$prefix/lib" -lleadroom -lm "-Wl,-rpath,$prefix/lib")
[ ! -e "$prefix/lib/leadroom.dll" ] || link=("$prefix/lib/leadroom.dll")
gcc -std=c99 -I"$prefix/include" bindings/c/tests/api.c "${link[@]}" -o "$prefix/lib/api"
(cd assets/starter && "$prefix/lib/api")

if [ -d "$binaries/program" ]; then
    echo '6 right' >"$prefix/run.txt"
    [ "$("$binaries/program/leadroom" simulate --input "$prefix/run.txt" | wc -l)" -eq 362 ]
fi
