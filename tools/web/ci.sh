#!/bin/sh
# Builds the web game and plays it in Chromium, which must be on the PATH.
set -eu
cd "$(dirname "$0")/../.."
python3 -m venv target/web-tests
target/web-tests/bin/pip install -q --disable-pip-version-check playwright pillow &
packages=$!
tools/web/with-target.sh wasm32-unknown-unknown python3 tools/web/build.py
wait "$packages"
target/web-tests/bin/python tests/web/test_page.py
