"""Fails unless two outputs of `leadroom simulate` show the same run, and the player moved."""

import csv
import sys
from pathlib import Path

COLUMNS = ["x", "y", "view_h", "target_x", "target_y"]
# In tiles. The two systems' maths libraries round differently.
SLACK = 0.001
LEAST_TRAVEL = 5


def read(path: str) -> list[list[float]]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [[float(row[name]) for name in COLUMNS] for row in csv.DictReader(lines)]


def main() -> None:
    first, second = read(sys.argv[1]), read(sys.argv[2])
    rows = zip(first, second, strict=True)
    gap = max(abs(a - b) for pair in rows for a, b in zip(*pair, strict=True))
    places = [row[COLUMNS.index("target_x")] for row in first]
    travel = max(places) - min(places)
    print(f"{len(first)} frames over {travel:.1f} tiles, the same to {gap:.6f} tile")
    sys.exit(gap > SLACK or travel < LEAST_TRAVEL)


if __name__ == "__main__":
    main()
