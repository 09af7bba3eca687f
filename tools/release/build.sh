#!/usr/bin/env bash
# Builds every file of a release into dist/, on Debian or Ubuntu, with the tools of .ci/install.
set -euo pipefail
cd "$(dirname "$0")/../.."
binaries=target/release-binaries
rm -rf $binaries
for system in linux windows macos; do
    tools/release/compile.sh $system $binaries/$system
done
tools/release/pack.sh $binaries
