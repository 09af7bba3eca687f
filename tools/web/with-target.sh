#!/bin/sh
# Runs a command with a Rust that can build for TARGET: rustup's, or else one from conda-forge.
# Usage: with-target.sh TARGET COMMAND...
set -eu
target=$1
shift
has_target() { [ -d "$(rustc --print target-libdir --target "$target")" ]; }

if ! has_target && ! rustup target add "$target" >/dev/null 2>&1; then
    rust=${XDG_CACHE_HOME:-$HOME/.cache}/leadroom/rust
    PATH=$rust/bin:$PATH
    if ! command -v micromamba >/dev/null; then
        echo "error: rustup cannot add $target, and there is no micromamba to get it with" >&2
        exit 1
    elif [ ! -x "$rust/bin/rustc" ]; then
        micromamba create -q -y -p "$rust" -c conda-forge rust "rust-std-$target" >&2
    elif ! has_target; then
        micromamba install -q -y -p "$rust" -c conda-forge "rust-std-$target" >&2
    fi
    hash -r
fi
exec "$@"
