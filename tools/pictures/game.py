"""Runs the real game for its pictures."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "docs" / "images"
# At the default zoom this shows each pixel of the art as one pixel.
SIZE = "512x288"


def play(map_name: str, script: Path, *flags: object) -> None:
    """`LEADROOM` names a program to use in place of building one."""
    program = (
        [os.environ["LEADROOM"]]
        if "LEADROOM" in os.environ
        else ["cargo", "run", "-q", "--release", "--"]
    )
    command = [*program, "play", f"maps/{map_name}.tmx", "--input", script, *flags]
    subprocess.run([str(word) for word in command], cwd=ROOT, check=True)


def seconds(script: str) -> float:
    """How long an input script lasts."""
    lines = (line.partition("#")[0].split() for line in script.splitlines())
    return sum(float(words[0]) for words in lines if words)


def photograph(map_name: str, start: str, moves: str, picture: Path, *flags: object) -> None:
    """Saves the moment at which `moves` end. They are a script, with `;` between lines."""
    moves = moves.replace("; ", "\n")
    with TemporaryDirectory() as folder:
        script, shot = Path(folder) / "moves.txt", Path(folder) / "shot.png"
        script.write_text(moves, "utf-8")
        moment = ("--start", start, "--at", seconds(moves))
        play(map_name, script, "--size", SIZE, "--no-hud", *flags, *moment, "--screenshot", shot)
        full = Image.open(shot).convert("RGB")
    picture.parent.mkdir(parents=True, exist_ok=True)
    small = full.quantize(160, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(picture, optimize=True)
