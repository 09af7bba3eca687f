#!/usr/bin/env python3
"""Builds the game into a folder that any static web server can serve."""

import argparse
import functools
import gzip
import http.server
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = "wasm32-unknown-unknown"
MOST_COMPRESSED_BYTES = 5_000_000
# Each loader must match its crate's release, so it is taken from the crate.
LOADERS = {"miniquad": "gl.js", "sapp-jsutils": "sapp_jsutils.js", "quad-url": "quad-url.js"}


def output_of(*command: str) -> str:
    try:
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    except FileNotFoundError:
        sys.exit(f"error: there is no `{command[0]}`; install Rust")
    if done.returncode != 0:
        sys.exit(f"error: `{' '.join(command)}` failed")
    return done.stdout


def build(folder: Path) -> list[Path]:
    if not Path(output_of("rustc", "--print", "target-libdir", "--target", TARGET).strip()).is_dir():
        sys.exit(f"error: Rust lacks the web target; run `rustup target add {TARGET}`")
    output_of("cargo", "build", "--locked", "--bin", "leadroom", "--profile", "web", "--target", TARGET)
    metadata = json.loads(output_of("cargo", "metadata", "--format-version=1", "--filter-platform", TARGET))
    crates = {crate["name"]: Path(crate["manifest_path"]).parent for crate in metadata["packages"]}
    sources = [
        Path(metadata["target_directory"], TARGET, "web", "leadroom.wasm"),
        *(crates[crate] / "js" / loader for crate, loader in LOADERS.items()),
        *(ROOT / "web").iterdir(),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    return [Path(shutil.copyfile(source, folder / source.name)) for source in sources]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "target" / "site", help="default: target/site")
    parser.add_argument("--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve it")
    args = parser.parse_args()

    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in build(args.out))
    print(f"{args.out}: {size / 1e6:.2f} MB compressed")
    if size > MOST_COMPRESSED_BYTES:
        sys.exit(f"error: that is over the limit of {MOST_COMPRESSED_BYTES / 1e6:.0f} MB")
    if args.serve is not None:
        serve(args.out, args.serve)


def serve(folder: Path, port: int) -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(folder))
    try:
        with http.server.ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
            print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
            server.serve_forever()
    except OSError as error:
        sys.exit(f"error: cannot serve on port {port}: {error.strerror}; give --serve another")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
