#!/bin/sh
# Lints and type-checks the page, the Tiled extension and the Python tools, then builds the web
# game and plays it in Chromium. It needs `chromium` and `npm` on the PATH.
set -eu
cd "$(dirname "$0")/../.."
python=target/web-tests/bin
python3 -m venv target/web-tests
$python/pip install -q --disable-pip-version-check mypy numpy pillow playwright ruff
npm ci --prefix tools/web --silent

tools/web/node_modules/.bin/oxlint --deny-warnings web maps/extensions
tools/web/node_modules/.bin/tsc --project tools/web
tools/web/node_modules/.bin/tsc --project tools/web/tsconfig.tiled.json
$python/ruff check --no-cache tools tests/web
for folder in $(git ls-files 'tools/*.py' | cut -d/ -f1,2 | uniq); do
    # NumPy declares many of its results as Any.
    $python/mypy --strict --no-warn-return-any --cache-dir target/mypy "$folder"
done

tools/web/with-target.sh wasm32-unknown-unknown python3 tools/web/build.py
$python/python -m unittest discover tests/web
