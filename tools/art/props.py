"""Scenery that does not grow: rocks, lamps, walls and buildings."""

from math import cos, pi, sin
from random import Random

import numpy as np

from paint import (
    Box,
    Mask,
    Picture,
    canvas,
    cells,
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

WALL = 64


def rock_wall(stone: Ramp) -> Picture:
    """A dim wall that repeats every four tiles."""
    random = Random(4)
    sites = [(x + y % 32 / 2 + random.uniform(-5, 5), y + random.uniform(-5, 5)) for x in range(0, WALL, 16) for y in range(0, WALL, 16)]
    repeated = [(x + dx, y + dy) for dx in (0, WALL, 2 * WALL) for dy in (0, WALL, 2 * WALL) for x, y in sites]
    owner = cells(3 * WALL, 3 * WALL, repeated, 1.5) % len(sites)
    picture, _ = canvas(3 * WALL, 3 * WALL, mix(stone[1], stone[2], 0.35))
    for index in range(len(sites)):
        whole = owner == index
        body = mix(stone[1], stone[2], random.uniform(0.6, 0.95))
        face = whole & shifted(whole, -1, 0) & shifted(whole, 0, -1)
        shade(picture, face, [mix(body, stone[1], 0.3), body, mix(body, stone[3], 0.25)])
    return picture.crop((WALL, WALL, 2 * WALL, 2 * WALL))


def _bricks(width: int, height: int, tones: Ramp) -> Picture:
    random = Random(2)
    picture, pen = canvas(width, height, tones[0])
    for y in range(0, height, 8):
        bodies = [mix(tones[1], tones[2], random.choice([0, 0, 0.2, 0.45])) for _ in range(width // 16)]
        for index, x in enumerate(range(-(y % 16), width, 16)):
            body = bodies[index % len(bodies)]
            pen.rectangle((x, y, x + 14, y + 6), body)
            pen.line((x, y, x + 14, y), mix(body, tones[2], 0.6))
    return picture


def brick_wall(width: int = WALL, height: int = WALL) -> Picture:
    return _bricks(width, height, [mix(BRICK[1], BRICK[2], 0.4), mix(BRICK[1], BRICK[2], 0.75), mix(BRICK[2], BRICK[3], 0.2)])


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


def boulder(stone: Ramp) -> Picture:
    picture, _ = canvas(32, 16)
    for outline in ([(3, 17), (5, 7), (11, 2), (18, 3), (23, 10), (23, 17)], [(18, 17), (21, 10), (27, 10), (30, 17)]):
        shade(picture, polygon(picture.size, outline), stone[2:], 4)
    return outlined(picture, stone[1])


def stalactites(stone: Ramp) -> Picture:
    picture, _ = canvas(32, 32)
    for x, half, length in ((22, 5, 17), (5, 4, 11), (13, 5, 29), (28, 2, 7)):
        spike = [(x - half, -1), (x + half, -1), (x + half / 2, length / 2), (x, length), (x - half / 2, length / 3)]
        shade(picture, polygon(picture.size, spike), stone[2:], 4)
    return outlined(picture, stone[0])


def crystals(tones: Ramp) -> Picture:
    picture, pen = canvas(48, 48)
    for foot, lean, tall, half in ((19, -8, 17, 3), (29, 7, 20, 3), (24, -1, 29, 4), (32, 7, 8, 2), (18, -3, 8, 2)):
        tip, shoulder = (foot + lean, 47 - tall), 52 - tall
        neck = foot + lean * 0.85
        left = [(foot - half, 48), (neck - half, shoulder), tip]
        right = [tip, (neck + half, shoulder), (foot + half, 48)]
        pen.polygon(left + right, tones[2], tones[1])
        pen.polygon([(foot, 48), *right], tones[3])
        pen.line([tip, (neck, shoulder + tall / 4)], tones[4])
    return glowing(picture, (24, 33), 23, tones[3])


def fossil(stone: Ramp) -> Picture:
    picture, _ = canvas(32, 32)
    for step in range(6, 34):
        turn, reach = step * 0.42, 1.075**step
        chamber = discs(picture.size, [(15 + reach * cos(turn), 14 + reach * sin(turn), 1 + reach * 0.34)])
        shade(picture, chamber, [stone[0], stone[2], mix(stone[2], stone[3], 0.6)], 1)
    return picture


def buried(stone: Ramp, lumps: list[Box], ore: Ramp | None = None) -> Picture:
    """Stones to lay over the inside of the ground."""
    picture, pen = canvas(32, 32)
    for left, top, right, bottom in lumps:
        cut = (bottom - top) / 3
        corners = [(left, top + 2 * cut), (left + cut, top + 1), (right - 1.5 * cut, top), (right, top + cut), (right - 1, bottom - 1), (left + cut, bottom)]
        shade(picture, polygon(picture.size, corners), [mix(stone[1], stone[2], 0.5), stone[2], mix(stone[2], stone[3], 0.6)], 3)
        for share, drop in ((0.35, 1.6), (0.62, 1.1)) if ore else ():
            x, y = left + (right - left) * share, top + cut * drop
            pen.rectangle((x, y, x + 1, y + 1), ore[1])
            pen.point((x + 1, y), ore[3])
    return outlined(picture, stone[0])


def fence() -> Picture:
    picture, _ = canvas(32, 16)
    for box in ((0, 6, 31, 7), (0, 11, 31, 12), (6, 2, 9, 17), (22, 3, 25, 17)):
        shade(picture, rounded(picture.size, box, 0), WOOD[1:], 1)
    return picture


def _flame(picture: Picture, x: int, foot: int, size: float, phase: float) -> None:
    for tone, share in ((CORAL[3], 1.0), (GOLD[3], 0.72), (PAPER, 0.38)):
        radius = size * share
        tongue = [(x + sin(phase + rise * 4) * rise * radius * 0.5, foot - radius - rise * radius * 2, radius * (1.1 - rise)) for rise in np.linspace(0, 1, 8)]
        fill(picture, discs(picture.size, tongue), tone)


def torch() -> list[Picture]:
    frames = []
    for index in range(4):
        picture, pen = canvas(48, 48)
        _flame(picture, 24, 27, 3.4, index * pi / 2)
        pen.rectangle((23, 28, 24, 37), WOOD[2])
        pen.polygon([(20, 26), (27, 26), (25, 29), (22, 29)], IRON[2], IRON[0])
        frames.append(glowing(picture, (24, 23), 22 + index % 2, GOLD[2]))
    return frames


def lamp_post() -> Picture:
    picture, pen = canvas(48, 64)
    shade(picture, rounded(picture.size, (23, 26, 25, 66), 0), IRON, 1)
    shade(picture, rounded(picture.size, (21, 57, 27, 66), 1), IRON, 1)
    pen.polygon([(19, 17), (29, 17), (27, 27), (21, 27)], GOLD[3], IRON[0])
    pen.rectangle((23, 20, 25, 25), PAPER)
    pen.polygon([(18, 17), (24, 12), (30, 17)], IRON[1], IRON[0])
    return glowing(picture, (24.5, 22), 21, GOLD[3])


def banner() -> Picture:
    picture, pen = canvas(32, 64)
    shade(picture, polygon(picture.size, [(7, 4), (24, 4), (24, 58), (16, 50), (15, 50), (7, 58)]), CORAL, 4)
    pen.line((4, 3, 27, 3), GOLD[1], 2)
    pen.line((7, 44, 24, 44), GOLD[1])
    _flame(picture, 16, 32, 4.5, 1.0)
    return outlined(picture, BRICK[1])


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
            shade(picture, discs(size, [(x, y, 5)]) & roof, TEAL[:3] if (x * y) % 7 else TEAL[1:], 1)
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
    _flame(picture, 56, 66, 7, 1.0)
    for x in range(35, 78, 7):
        pen.line((x, 61, x, 68), IRON[1])
    pen.line((35, 61, 77, 61), IRON[1])
    shade(picture, rounded(size, (33, 68, 79, 73), 1), IRON[1:])
    shade(picture, polygon(size, [(38, 42), (47, 31), (56, 22), (64, 31), (73, 42)]), TEAL, 8)
    fill(picture, discs(size, [(56, 21, 2)]) & ~covered(picture), GOLD[3])
    return glowing(outlined(picture), (56, 55), 54, GOLD[4])


def water(surface: bool) -> list[Picture]:
    frames = []
    for index in range(4):
        picture, pen = canvas(16, 16)
        for x in range(16):
            top = 4 + round(sin((x / 16 + index / 4) * 2 * pi)) if surface else -3
            pen.line((x, top, x, 15), (*TEAL[1][:3], 190))
            pen.line((x, top, x, top + 2), (*TEAL[2][:3], 220))
            pen.point((x, top), TEAL[4])
        frames.append(picture)
    return frames if surface else frames[:1]
