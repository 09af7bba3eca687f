"""Runs the real game for its pictures."""

import os
import subprocess
from pathlib import Path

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
