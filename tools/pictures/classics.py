#!/usr/bin/env python3
"""Takes a picture of each camera in classics.tmx, for docs/classics.md.

Needs a display and Pillow: xvfb-run python3 tools/pictures/classics.py
"""

from game import IMAGES, photograph

# Where the player starts, and what is pressed before the picture is taken.
SHOTS = {
    "mario-world": ("16,44", "1.45 right; 0.35 right jump"),
    "sonic": ("90,44", "1.6 right"),
    "super-metroid": ("196,44", "0.95 right"),
    "celeste": ("300,30", "1.1 right; 0.5"),
    "hollow-knight": ("396,44", "1.4 right; 0.8"),
}

if __name__ == "__main__":
    for name, (start, moves) in SHOTS.items():
        picture = IMAGES / "classics" / f"{name}.png"
        photograph("classics", start, moves, picture, "--show", "overlay")
