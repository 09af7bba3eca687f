#!/usr/bin/env python3
"""Builds the game into a folder that any static web server can serve."""

import argparse
import functools
import gzip
import html
import http.server
import json
import re
import shutil
import subprocess
import sys
import urllib.parse
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = "wasm32-unknown-unknown"
MOST_COMPRESSED_BYTES = 5_000_000
# Each loader must match its crate's release, so it is taken from the crate.
LOADERS = {"miniquad": "gl.js", "sapp-jsutils": "sapp_jsutils.js", "quad-url": "quad-url.js"}
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")]
# What the release's files are for, by the first pattern that matches.
DOWNLOADS = {
    "*godot*": 'The addon for <a href="manual/docs/godot.html">Godot</a>.',
    "*.tgz": 'The npm package, for <a href="manual/docs/javascript.html">Phaser</a>.',
    "leadroom-c*": 'The library for <a href="manual/docs/c.html">C and LÖVE</a>.',
    "leadroom-*": 'The game, its lab and the <a href="manual/docs/commands.html">commands</a>.',
}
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


def build_manual(folder: Path, has_downloads: bool) -> None:
    """Turns the README and docs/ into pages, so that the site needs no link to elsewhere."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "docs" / "images", folder / "docs" / "images")
    for source in PAGES:
        page = folder / source.relative_to(ROOT).with_suffix(".html")
        top = "../" * len(source.relative_to(ROOT).parts)
        style = f"--markdown-css={top}manual.css"
        output_of("rustdoc", str(source), "--markdown-no-toc", style, f"--out-dir={page.parent}")
        link = functools.partial(manual_link, folder, source)
        text = LINK.sub(link, page.read_text(encoding="utf-8"))
        text = text.replace("</head>", f'<link rel="icon" href="{top}icon.svg"></head>', 1)
        page.write_text(text.replace("<h1", ways(top, has_downloads) + "<h1", 1), encoding="utf-8")


def ways(top: str, has_downloads: bool) -> str:
    """The links at the head of a page. `top` leads from it to the site's folder."""
    pages = {"Play": "index.html", "Manual": "manual/README.html"}
    if has_downloads:
        pages["Download"] = "downloads.html"
    links = " · ".join(f'<a href="{top}{page}">{name}</a>' for name, page in pages.items())
    return f"<p>{links}</p>"


def manual_link(folder: Path, source: Path, link: re.Match[str]) -> str:
    """Points a link at the page's HTML, or else copies the file that it names into `folder`."""
    path, anchor, text = link.groups()
    target = (source.parent / urllib.parse.unquote(path)).resolve()
    if target in PAGES:
        return f'<a href="{path.removesuffix(".md")}.html{anchor}">{text}</a>'
    if not target.is_file():
        # A static host may not list a folder.
        return text
    copy = folder / target.relative_to(ROOT)
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(target, copy)
    return link[0]


def offer_downloads(site: Path, release: Path) -> bool:
    """Copies the files of the release folder, if there are any, and lists them on a page."""
    shutil.rmtree(site / "downloads", ignore_errors=True)
    (site / "downloads.html").unlink(missing_ok=True)
    files = sorted(file for file in release.glob("*") if file.is_file())
    if not files:
        return False
    (site / "downloads").mkdir()
    rows = ""
    for file in files:
        shutil.copyfile(file, site / "downloads" / file.name)
        href, name = urllib.parse.quote(file.name), html.escape(file.name)
        use = next((use for pattern, use in DOWNLOADS.items() if file.match(pattern)), "")
        size = f"{file.stat().st_size / 1e6:.1f} MB"
        rows += f'<li><a href="downloads/{href}" download>{name}</a> ({size})<br>{use}\n'
    (site / "downloads.html").write_text(
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Download leadroom</title>'
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="icon.svg">'
        f'<link rel="stylesheet" href="manual.css">{ways("", True)}'
        f"<h1>Download</h1><ul>{rows}</ul></html>",
        encoding="utf-8",
    )
    index = (site / "index.html").read_text(encoding="utf-8")
    link = '<a href="downloads.html" target="_blank">Download</a>'
    (site / "index.html").write_text(index.replace("<!-- downloads -->", link), encoding="utf-8")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "target" / "site", help="default: target/site"
    )
    parser.add_argument(
        "--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve it"
    )
    parser.add_argument(
        "--release", type=Path, default=ROOT / "dist", help="files to offer; default: dist"
    )
    args = parser.parse_args()

    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in build(args.out))
    build_manual(args.out / "manual", offer_downloads(args.out, args.release))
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
