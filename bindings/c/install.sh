#!/usr/bin/env bash
# Builds the C library, and installs it with its header and pkg-config file.
# Usage: install.sh PREFIX [debug]
set -euo pipefail
mkdir -p "${1:?give a folder to install into, such as /usr/local}"
prefix=$(cd "$1" && pwd)
profile=${2:-release}
cd "$(dirname "$0")"

cargo build --locked -p leadroom-c --profile "${profile/debug/dev}"
./lay-out.sh "$prefix" "${CARGO_TARGET_DIR:-../target}/$profile"
