#!/usr/bin/env python3
"""Builds the game into a folder that any static web server can serve."""

import argparse
import functools
import gzip
import http.server
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = "wasm32-unknown-unknown"
MOST_COMPRESSED_BYTES = 5_000_000
# Each loader must match its crate's release, so it is taken from the crate.
LOADERS = {"miniquad": "gl.js", "sapp-jsutils": "sapp_jsutils.js", "quad-url": "quad-url.js"}
LINK = re.compile(r'<a href="([^":#]+)([^":]*)">(.*?)</a>', re.DOTALL)


def output_of(*command: str) -> str:
    try:
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    except FileNotFoundError:
        sys.exit(f"error: there is no `{command[0]}`; install Rust")
    if done.returncode != 0:
        sys.exit(f"error: `{' '.join(command)}` failed")
    return done.stdout


def build(folder: Path) -> list[Path]:
    if not Path(
        output_of("rustc", "--print", "target-libdir", "--target", TARGET).strip()
    ).is_dir():
        sys.exit(f"error: Rust lacks the web target; run `rustup target add {TARGET}`")
    output_of(
        "cargo", "build", "--locked", "--bin", "leadroom", "--profile", "web", "--target", TARGET
    )
    metadata = json.loads(
        output_of("cargo", "metadata", "--format-version=1", "--filter-platform", TARGET)
    )
    crates = {crate["name"]: Path(crate["manifest_path"]).parent for crate in metadata["packages"]}
    sources = [
        Path(metadata["target_directory"], TARGET, "web", "leadroom.wasm"),
        *(crates[crate] / "js" / loader for crate, loader in LOADERS.items()),
        *(file for file in (ROOT / "web").iterdir() if file.suffix != ".ts"),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    files = [Path(shutil.copyfile(source, folder / source.name)) for source in sources]
    sizes = {file.name: file.stat().st_size for file in files}
    (folder / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
    return files


def build_manual(folder: Path) -> None:
    """Turns the README and docs/ into pages, so that the site needs no link to elsewhere."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "docs" / "images", folder / "docs" / "images")
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copyfile(licence, folder / licence.name)
    for source in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        page = folder / source.relative_to(ROOT).with_suffix(".html")
        top = "../" * len(source.relative_to(ROOT).parts)
        style = f"--markdown-css={top}manual.css"
        output_of("rustdoc", str(source), "--markdown-no-toc", style, f"--out-dir={page.parent}")
        html = LINK.sub(lambda link: manual_link(source, link), page.read_text(encoding="utf-8"))
        ways = f'<a href="{top}index.html">Play</a> · <a href="{top}manual/README.html">Manual</a>'
        page.write_text(html.replace("<h1", f"<p>{ways}</p><h1", 1), encoding="utf-8")


def manual_link(source: Path, link: re.Match[str]) -> str:
    """Points a link at the page's HTML. One to a file that the site lacks becomes its text."""
    path, anchor, text = link.groups()
    target = (source.parent / path).resolve()
    if target.suffix == ".md" and target.parent in (ROOT, ROOT / "docs"):
        return f'<a href="{path.removesuffix(".md")}.html{anchor}">{text}</a>'
    is_copied = target.name.startswith("LICENSE-") or target.is_relative_to(
        ROOT / "docs" / "images"
    )
    return link[0] if is_copied else text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "target" / "site", help="default: target/site"
    )
    parser.add_argument(
        "--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve it"
    )
    args = parser.parse_args()

    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in build(args.out))
    build_manual(args.out / "manual")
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
