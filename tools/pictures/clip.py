#!/usr/bin/env python3
"""Records the README's clip from the script that plays the demo: two cameras on the same run.

Needs a display, ffmpeg and gifsicle: xvfb-run python3 tools/pictures/clip.py
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import IMAGES, ROOT, play, seconds

SCRIPT = ROOT / "tests" / "levels" / "demo.txt"
FPS = 20
MOST_BYTES = 4_000_000


class Scene(NamedTuple):
    """A stretch of the run, in seconds from one of the script's comments."""

    comment: str
    start: float
    length: float


SCENES = [Scene("Calm woods", 1.0, 4.8)]
# Two panes with their figures and plots.
SIZE = "960x480"
CAMERAS = ("--tree", "window-focus", "--beside", "foresight")


def record(scene: Scene, folder: Path) -> Path:
    """Each scene gets a palette of its own."""
    script = SCRIPT.read_text("utf-8")
    start = seconds(script[: script.index(f"# {scene.comment}\n")]) + scene.start
    times = ("--at", start, "--until", start + scene.length, "--fps", FPS)
    play("demo", SCRIPT, "--size", SIZE, "--frames", folder, *times, *CAMERAS)
    palette = "split[a][b];[a]palettegen=max_colors=112[p];[b][p]paletteuse=dither=none"
    gif = folder.with_suffix(".gif")
    frames = ["-framerate", str(FPS), "-i", str(folder / "%05d.png")]
    subprocess.run(["ffmpeg", "-v", "error", *frames, "-vf", palette, gif], check=True)
    return gif


def main() -> None:
    with TemporaryDirectory() as folder:
        parts = [record(scene, Path(folder) / str(index)) for index, scene in enumerate(SCENES)]
        join = ["gifsicle", "--no-warnings", "-O3", "--lossy=50", "--loop", *map(str, parts)]
        clip = subprocess.run(join, check=True, stdout=subprocess.PIPE).stdout
    if len(clip) > MOST_BYTES:
        raise SystemExit(f"The clip is {len(clip)} bytes, over {MOST_BYTES}: shorten a scene.")
    IMAGES.mkdir(parents=True, exist_ok=True)
    (IMAGES / "demo.gif").write_bytes(clip)


if __name__ == "__main__":
    main()
