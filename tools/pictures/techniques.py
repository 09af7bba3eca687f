#!/usr/bin/env python3
"""Takes a picture in each room of the gallery, or in the rooms named, for docs/techniques.md.

Needs a display and Pillow: xvfb-run python3 tools/pictures/techniques.py
"""

import sys
from xml.etree import ElementTree as xml

from game import IMAGES, ROOT, photograph

RUN_AND_JUMP = "0.9 right; 0.35 right jump; 0.15 right"
CLIMB = "0.7 right; 0.4 right jump; 0.4; 0.4 right jump; 0.8"
RUN = "1.2 right"
# What is pressed before the picture is taken, from the place where the room's sign is first near.
MOVES = {
    "Platform snapping": CLIMB,
    "Region anchor": CLIMB,
    "Target focus": "0.6 right; 0.6 up; 0.1 up fire; 0.05 up",
    "Gesture focus": "0.6 right; 0.1 fire; 0.3; 0.1 fire; 0.2; 0.1 fire",
    "Look-down": "0.6 right; 1.6",
    "Room by room": "2.0 right",
    "Edge snapping": "2.1 right; 0.3",
    "Confine to a rectangle": "2.1 right; 0.3",
    "Fixed room": "0.6 right; 0.3 right jump",
    "Group framing": "0.6 right; 1.6",
    "Co-op": "0.6 right; 1.6",
    "Cue attractors": "1.3 right; 1.2",
    "Held height": "1.4 right; 0.2",
    "Sway": "0.6 right; 0.7",
    "Conditions": "0.2 right; 1.2",
    "Priority": "1.6 right",
    "Hand back": "1.5 right; 0.8",
    "Kickback": "0.6 right; 0.8; 0.06 fire",
    "Shake": "1.1 right; 0.2",
    "Zoom punch": RUN,
    "Roll": RUN,
    "Conversation focus": "0.8 right; 0.2; 0.1 use; 1.6",
    "Combat focus": "0.5 right; 1; 0.1 fire; 0.1",
    "Rail view": "1 right",
    "Orbit view": "0.5 right; 0.4 look-right",
    "First-person view": "0.5 up; 0.4 mouse=-150,-30; 0.3",
    "Fly view": "0.1 fly; 0.4 jump; 1.2 left up; 0.6 mouse=330,160; 0.3",
}
# Tiles from a room's left edge to where the player starts.
RUN_UP = 16


def rooms() -> dict[str, float]:
    """Each room's name, and the x at which to start in it."""
    objects = list(xml.parse(ROOT / "maps" / "gallery.tmx").iter("object"))
    labels = {label.text for item in objects for label in item.iter("text")}
    zones = (item.attrib for item in objects if item.get("name") in labels)
    return {zone["name"]: float(zone["x"]) / 16 + RUN_UP for zone in zones}


def photograph_room(room: str, x: float) -> None:
    is_3d = room.endswith(" view") and room != "Shares of the view"
    overlay = () if is_3d else ("--show", "overlay")
    picture = IMAGES / "techniques" / f"{room.lower().replace(' ', '-')}.png"
    photograph("gallery", f"{x},32", MOVES.get(room, RUN_AND_JUMP), picture, *overlay)


def main() -> None:
    starts = rooms()
    if unknown := set(sys.argv[1:]) - set(starts):
        raise SystemExit(f"The gallery has no room named {', '.join(sorted(unknown))}.")
    for room in sys.argv[1:] or starts:
        photograph_room(room, starts[room])


if __name__ == "__main__":
    main()
