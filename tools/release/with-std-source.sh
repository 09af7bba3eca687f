#!/bin/sh
# Runs a command with a Rust that may build its standard library from source. The flags for that are
# unstable, so the version is fixed.
# Usage: with-std-source.sh COMMAND...
set -eu
version=1.95.0
export RUSTC_BOOTSTRAP=1
if command -v micromamba >/dev/null; then
    rust=${XDG_CACHE_HOME:-$HOME/.cache}/leadroom/rust-src
    [ -x "$rust/bin/rustc" ] || micromamba create -q -y -p "$rust" -c conda-forge rust=$version rust-src=$version >&2
    PATH=$rust/bin:$PATH
else
    rustup toolchain install $version --no-self-update --profile minimal --component rust-src >&2
    export RUSTUP_TOOLCHAIN=$version
fi
exec "$@"
