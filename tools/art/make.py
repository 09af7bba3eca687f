#!/usr/bin/env python3
"""Draws all of the game's art. Needs Pillow and NumPy: python3 tools/art/make.py"""

from pathlib import Path

import backdrops
import font
import sprites
import tilesets

ROOT = Path(__file__).resolve().parents[2]


def folder(path: str) -> Path:
    (ROOT / path).mkdir(parents=True, exist_ok=True)
    return ROOT / path


def main() -> None:
    sprites.save(folder("assets/art"))
    font.save(folder("assets/fonts"))
    for tileset in (tilesets.ground(), tilesets.scenery(), tilesets.doors()):
        tileset.save(folder("maps/tilesets"))
    for layer in backdrops.LAYERS:
        layer().save(folder("maps/backdrops") / f"{layer.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
