"""Walls, arches and houses."""

from random import Random

import numpy as np

from paint import (
    Mask,
    Picture,
    canvas,
    covered,
    discs,
    fill,
    glowing,
    outlined,
    polygon,
    put,
    rounded,
    shade,
    shifted,
)
from palette import BRICK, CLEAR, CORAL, GOLD, INK, IRON, PAPER, SNOW, TEAL, WOOD, Ramp, mix
from props import WALL, flame


def _bricks(width: int, height: int, tones: Ramp) -> Picture:
    random = Random(2)
    picture, pen = canvas(width, height, tones[0])
    for y in range(0, height, 8):
        bodies = [
            mix(tones[1], tones[2], random.choice([0, 0, 0.2, 0.45])) for _ in range(width // 16)
        ]
        for index, x in enumerate(range(-(y % 16), width, 16)):
            body = bodies[index % len(bodies)]
            pen.rectangle((x, y, x + 14, y + 6), body)
            pen.line((x, y, x + 14, y), mix(body, tones[2], 0.6))
    return picture


def brick_wall(width: int = WALL, height: int = WALL) -> Picture:
    return _bricks(
        width,
        height,
        [mix(BRICK[1], BRICK[2], 0.4), mix(BRICK[1], BRICK[2], 0.75), mix(BRICK[2], BRICK[3], 0.2)],
    )


def _arched(size: tuple[int, int], inset: int, bottom: int) -> Mask:
    radius = size[0] // 2 - inset
    opening = rounded(size, (inset, inset, size[0] - 1 - inset, 2 * size[1]), radius)
    opening[bottom:] = False
    return opening


def window() -> Picture:
    """A piece of the brick wall with an opening, through which the backdrops show."""
    picture = brick_wall(64, 96)
    shade(picture, _arched(picture.size, 7, 90), [BRICK[1], mix(BRICK[2], BRICK[3], 0.5), BRICK[3]])
    opening = _arched(picture.size, 12, 85)
    opening[:, 31:33] = opening[40:42] = False
    fill(picture, shifted(opening, -1, 1), BRICK[4])
    fill(picture, opening, CLEAR)
    return picture


def arch() -> Picture:
    """One span of an aqueduct, to stand between pillars."""
    picture = _bricks(96, 48, [BRICK[2], mix(BRICK[2], BRICK[3], 0.6), BRICK[3]])
    fill(picture, _arched(picture.size, 2, 48), mix(BRICK[3], BRICK[4], 0.4))
    fill(picture, _arched(picture.size, 7, 48), BRICK[2])
    fill(picture, _arched(picture.size, 8, 48), CLEAR)
    return picture


def pillar() -> Picture:
    """A capital, a shaft and a base, one tile each."""
    picture, pen = canvas(16, 48)
    flutes = [1, 2, 2, 3, 2, 3, 3, 2, 3, 4, 4, 2]
    for x, tone in enumerate(flutes, start=2):
        pen.line((x, 0, x, 47), mix(BRICK[tone], BRICK[3], 0.3))
    for box in ((1, 3, 14, 6), (0, 0, 15, 3), (1, 40, 14, 43), (0, 43, 15, 47)):
        shade(picture, rounded(picture.size, box, 0), BRICK[2:], 1)
    return picture


def cottage() -> Picture:
    picture, pen = canvas(112, 96)
    size = picture.size
    shade(picture, rounded(size, (78, 8, 88, 40), 0), BRICK[2:])
    shade(picture, rounded(size, (14, 48, 97, 98), 0), [BRICK[4], BRICK[5], PAPER], 4)
    put(picture, _bricks(80, 8, BRICK[2:]), 16, 88)
    for x in (14, 42, 68, 95):
        pen.rectangle((x, 50, x + 2, 95), WOOD[1])
    pen.rectangle((14, 50, 97, 57), WOOD[1])
    roof = polygon(size, [(3, 53), (24, 18), (87, 18), (108, 53)])
    for y in range(50, 12, -6):
        for x in range(y % 12 // 6 * 4, 112, 8):
            shade(
                picture, discs(size, [(x, y, 5)]) & roof, TEAL[:3] if (x * y) % 7 else TEAL[1:], 1
            )
    shade(picture, rounded(size, (47, 63, 65, 110), 8), WOOD[1:], 3)
    pen.point((61, 81), GOLD[3])
    for x in (23, 76):
        pen.rectangle((x, 65, x + 12, 78), GOLD[3], WOOD[1])
        pen.rectangle((x + 1, 66, x + 11, 69), GOLD[4])
        pen.line([(x + 6, 65), (x + 6, 78), (x + 6, 71), (x, 71), (x + 12, 71)], WOOD[1])
    return outlined(picture)


def beacon() -> Picture:
    """The lighthouse at the end of the game."""
    picture, pen = canvas(112, 208)
    size = picture.size
    tower = polygon(size, [(32, 210), (41, 72), (70, 72), (79, 210)])
    ys, xs = np.mgrid[:208, :112]
    stripes = (ys + xs // 3) // 26 % 2 == 0
    for band, tones in ((stripes, CORAL[1:4]), (~stripes, SNOW[1:2] + SNOW[3:])):
        fill(picture, tower & band, tones[1])
        fill(picture, tower & band & ~shifted(tower, 11, 0), tones[0])
        fill(picture, tower & band & ~shifted(tower, -5, 0), tones[2])
    shade(picture, rounded(size, (48, 178, 64, 220), 8), WOOD[:3])
    for y in (100, 138):
        pen.rounded_rectangle((53, y, 59, y + 11), 3, GOLD[3], INK)
    pen.rectangle((43, 42, 68, 68), GOLD[4], IRON[0])
    flame(picture, 56, 66, 7, 1.0)
    for x in range(35, 78, 7):
        pen.line((x, 61, x, 68), IRON[1])
    pen.line((35, 61, 77, 61), IRON[1])
    shade(picture, rounded(size, (33, 68, 79, 73), 1), IRON[1:])
    shade(picture, polygon(size, [(38, 42), (47, 31), (56, 22), (64, 31), (73, 42)]), TEAL, 8)
    fill(picture, discs(size, [(56, 21, 2)]) & ~covered(picture), GOLD[3])
    return glowing(outlined(picture), (56, 55), 54, GOLD[4])
