#!/usr/bin/env bash
# Builds, lints and tests every binding, with the tools that .ci/install provides.
# Usage: ci.sh [release]. With `release`, the times printed at the end are the benchmark.
set -euo pipefail
cd "$(dirname "$0")"
profile=${1:-debug}
here=$PWD
built=$here/target/tested
rm -rf "$built"
mkdir -p "$built"

rust() {
    cargo fmt --all --check
    cargo clippy --locked --all-targets -- -D warnings
    cargo test --locked -p leadroom-c
}

c_and_love() {
    c/install.sh "$built/prefix" "$profile"
    export PKG_CONFIG_PATH=$built/prefix/lib/pkgconfig
    local compile=(cc -std=c99 -O1 -Wall -Wextra -Wpedantic -Werror -fanalyzer) shared static
    read -ra shared <<<"$(pkg-config --cflags --libs leadroom) -lm -Wl,-rpath,$built/prefix/lib"
    read -ra static <<<"$(pkg-config --static --cflags --libs leadroom | sed 's/-lleadroom/-l:libleadroom.a/')"
    "${compile[@]}" c/tests/api.c "${shared[@]}" -o "$built/api"
    "${compile[@]}" parity/replay.c "${shared[@]}" -o "$built/replay"
    "${compile[@]}" c/example/follow.c "${static[@]}" -o "$built/follow"
    c++ -fsyntax-only -Wall -Werror -x c++ c/include/leadroom.h
    cd ../assets/starter
    local memcheck=(valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=definite)
    # Optimised Rust may test an enum's unset payload before its tag, which valgrind takes for a fault.
    [ "$profile" = debug ] || memcheck+=(--undef-value-errors=no)
    "${memcheck[@]}" "$built/api"
    [ "$("$built/follow" | xargs)" = "meadow tunnel valley" ]

    cd "$here/love"
    luacheck --quiet . ../parity
    ./example.sh "$built/prefix" "$built/love"
    mv "$built/love/main.lua" "$built/love/game.lua"
    cp -r tests/main.lua ../../tests/stage "$built/love"
    xvfb-run --auto-servernum love "$built/love"
}

javascript() {
    cd js
    npm ci --silent
    ./example.sh "$built/phaser"
    npm run --silent lint
    PROJECT=$built/phaser npm test --silent
}

godot_addon() {
    python3 -m venv target/gdtoolkit
    target/gdtoolkit/bin/pip install -q --disable-pip-version-check 'gdtoolkit==4.*'
    target/gdtoolkit/bin/gdlint godot/example godot/tests parity
    godot/package.sh "$built/leadroom-godot.zip" "$profile"
    godot/example.sh "$built/leadroom-godot.zip" "$built/godot"
}

for part in rust c_and_love javascript godot_addon; do
    echo "-- [$SECONDS s] $part"
    ("$part")
done
if godot/with-godot.sh --version; then
    godot/tests/run.sh "$built/godot"
else
    echo "!!!!!!!! GODOT COULD NOT BE HAD: the addon was built, and NOT TESTED !!!!!!!!" >&2
    export NO_GODOT=1
fi
parity/run.sh "$built" "$profile"
