"""Ground: each tile is painted from the shape of the ground round it, so every edge joins."""

from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from paint import TILE, Mask, Picture, Point, canvas, cells, fill, rounded, shade, shifted
from palette import BRICK, GRASS, ROCK, SLATE, SNOW, SOIL, TEAL, Ramp, mix

SPAN = 3 * TILE
# Clockwise from the top, as in Tiled's terrain sets.
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
ENCLOSED = 255


@dataclass(frozen=True)
class Material:
    name: str
    stone: Ramp
    # What grows or settles on top, and how many pixels deep.
    cap: Ramp | None = None
    cap_depth: int = 0


MATERIALS = [
    Material("Meadow", SOIL, GRASS, 5),
    Material("Cave", ROCK, TEAL[:1] + TEAL[:4], 3),
    Material("Keep", BRICK),
    Material("Peak", SLATE, SNOW, 6),
]

# Slopes that rise to the right: the surface's y at the tile's left edge, and its rise in a tile.
# The ones that start at 0 lie under a slope, and are full.
SLOPES = {
    "steep": (16, 16),
    "under steep": (0, 16),
    "low": (16, 8),
    "high": (8, 8),
    "under low": (0, 8),
    "under high": (-8, 8),
}


def distinct_surroundings() -> list[int]:
    """The 47 sets of neighbours, as bits, in which a corner counts only beside both its edges."""
    return [
        bits
        for bits in range(256)
        if all(bits >> (c - 1) & bits >> ((c + 1) % 8) & 1 for c in (1, 3, 5, 7) if bits >> c & 1)
    ]


def block(material: Material, neighbours: int, variant: int = 0) -> Picture:
    grid = np.zeros((3, 3), bool)
    grid[1, 1] = True
    for bit, (x, y) in enumerate(NEIGHBOURS):
        grid[1 + y, 1 + x] = neighbours >> bit & 1
    ground = np.kron(grid, np.ones((TILE, TILE), bool))
    for _ in range(2 if material.cap else 1):
        open_across = ~shifted(ground, 1, 0) | ~shifted(ground, -1, 0)
        open_upright = ~shifted(ground, 0, 1) | ~shifted(ground, 0, -1)
        ground = ground & ~(open_across & open_upright)
    return _paint(material, ground, variant)


def slope(material: Material, name: str, rising: bool) -> Picture:
    start, rise = SLOPES[name]
    ys, xs = np.mgrid[:SPAN, :SPAN] + 0.5 - TILE
    along = xs if rising else TILE - xs
    return _paint(material, ys >= start - along * rise / TILE, 0)


def slope_outline(name: str, rising: bool) -> list[Point] | None:
    """The collision polygon, or none for a tile that fills its cell."""
    start, rise = SLOPES[name]
    if start <= 0:
        return None
    corners = dict.fromkeys([(0, TILE), (0, start), (TILE, start - rise), (TILE, TILE)])
    return [(x if rising else TILE - x, y) for x, y in corners]


def filling(material: Material, variant: int) -> Picture:
    """The inside of the ground, with more and larger stones as `variant` grows."""
    picture = block(material, ENCLOSED)
    random = Random(variant)
    stone = material.stone
    if material.cap is None:
        tones = [
            stone[1],
            mix(stone[1], stone[2], 0.2 + variant / 30),
            mix(stone[1], stone[2], 0.6),
        ]
        box = (0, 0, 14, 6) if variant % 2 else (8, 8, 15, 14)
        shade(picture, rounded(picture.size, box, 1), tones, 1)
        return picture
    tones = [stone[0], mix(stone[1], stone[2], 0.5), mix(stone[1], stone[2], 0.9)]
    for top in random.sample([0, 8], 1 + variant // 4):
        width, height = 2 + random.randint(variant // 2, variant), 2 + variant // 2
        x, y = random.randint(0, 15 - width), top + random.randint(0, 7 - height)
        shade(picture, rounded(picture.size, (x, y, x + width, y + height), 2), tones, 1)
    return picture


@cache
def _stones(masonry: bool) -> tuple[NDArray[np.intp], list[Point]]:
    """A pattern of stones that repeats every tile: each pixel's stone, and the stones' centres."""
    repeats = range(-TILE, SPAN + TILE, TILE)
    sites = [(8, 4), (0, 12)] if masonry else [(3, 2), (11, 4), (5, 9), (14, 11), (9, 14.5)]
    centres: list[Point] = [(x + dx, y + dy) for dy in repeats for dx in repeats for x, y in sites]
    return cells(SPAN, SPAN, centres, 40 if masonry else 1.15), centres


def _paint(material: Material, ground: Mask, variant: int) -> Picture:
    picture, _ = canvas(SPAN, SPAN)
    stone = material.stone
    fill(picture, ground, stone[1])
    _lay_stones(picture, material, ground)
    inner = shifted(ground, 1, 0) & shifted(ground, -1, 0) & shifted(ground, 0, -1)
    fill(picture, ground & ~inner, stone[0])
    if material.cap:
        _lay_cap(picture, ground, material.cap, material.cap_depth, variant)
        fill(
            picture,
            ground & ~inner & shifted(ground, 0, 1) & ~shifted(ground, 0, 4),
            material.cap[0],
        )
    else:
        fill(picture, ground & ~shifted(ground, 0, 2), stone[5])
    return picture.crop((TILE, TILE, 2 * TILE, 2 * TILE))


def _lay_stones(picture: Picture, material: Material, ground: Mask) -> None:
    """Stones are lighter the nearer they lie to the air, and fade into the filling."""
    masonry = material.cap is None
    owner, centres = _stones(masonry)
    air_y, air_x = np.nonzero(~ground)
    stone = material.stone
    for index in np.unique(owner[TILE : 2 * TILE, TILE : 2 * TILE]):
        whole = owner == index
        face = whole & shifted(whole, -1, 0) & shifted(whole, 0, -1) & ground
        x, y = centres[index]
        depth = np.hypot(air_x + 0.5 - x, air_y + 0.5 - y).min(initial=99)
        if depth < 12.6:
            tone = 4 if depth < 4.6 else 3 if depth < 9.6 or masonry else 2
            fill(picture, whole & ground, stone[max(tone - 2, 1)])
            shadow = mix(stone[tone], stone[tone - 1], 0.5)
            shade(picture, face, [shadow, stone[tone], mix(stone[tone], stone[tone + 1], 0.7)], 1)
        elif masonry:
            fill(picture, face, mix(stone[1], stone[2], 0.16))


def _lay_cap(picture: Picture, ground: Mask, cap: Ramp, depth: int, variant: int) -> None:
    random = Random(variant)
    drips = [0] + [
        drip for _ in range(5) for drip in random.choice([(1, 2, 0), (1, 1, 0), (2, 3, 1)])
    ]
    below_air = np.zeros(ground.shape, int)
    below_air[0] = ground[0] * SPAN
    for y in range(1, SPAN):
        below_air[y] = (below_air[y - 1] + 1) * ground[y]
    reach = depth + np.array(drips * 3)
    for limit, colour in (
        (reach + 1, cap[0]),
        (reach, cap[1]),
        (reach - 1 - depth // 4, cap[2]),
        (np.maximum(reach - 4, 2), cap[3]),
        (1, cap[4]),
    ):
        fill(picture, ground & (below_air <= limit), colour)
