"""Rocks, lamps and water."""

from math import cos, pi, sin
from random import Random

import numpy as np

from paint import (
    Box,
    Picture,
    canvas,
    cells,
    discs,
    fill,
    glowing,
    outlined,
    polygon,
    rounded,
    shade,
    shifted,
)
from palette import BRICK, CORAL, GOLD, IRON, PAPER, TEAL, WOOD, Ramp, mix

WALL = 64


def rock_wall(stone: Ramp) -> Picture:
    """A dim wall that repeats every four tiles."""
    random = Random(4)
    sites = [
        (x + y % 32 / 2 + random.uniform(-5, 5), y + random.uniform(-5, 5))
        for x in range(0, WALL, 16)
        for y in range(0, WALL, 16)
    ]
    repeated = [
        (x + dx, y + dy)
        for dx in (0, WALL, 2 * WALL)
        for dy in (0, WALL, 2 * WALL)
        for x, y in sites
    ]
    owner = cells(3 * WALL, 3 * WALL, repeated, 1.5) % len(sites)
    picture, _ = canvas(3 * WALL, 3 * WALL, mix(stone[1], stone[2], 0.35))
    for index in range(len(sites)):
        whole = owner == index
        body = mix(stone[1], stone[2], random.uniform(0.6, 0.95))
        face = whole & shifted(whole, -1, 0) & shifted(whole, 0, -1)
        shade(picture, face, [mix(body, stone[1], 0.3), body, mix(body, stone[3], 0.25)])
    return picture.crop((WALL, WALL, 2 * WALL, 2 * WALL))


def boulder(stone: Ramp) -> Picture:
    picture, _ = canvas(32, 16)
    for outline in (
        [(3, 17), (5, 7), (11, 2), (18, 3), (23, 10), (23, 17)],
        [(18, 17), (21, 10), (27, 10), (30, 17)],
    ):
        shade(picture, polygon(picture.size, outline), stone[2:], 4)
    return outlined(picture, stone[1])


def stalactites(stone: Ramp) -> Picture:
    picture, _ = canvas(32, 32)
    for x, half, length in ((22, 5, 17), (5, 4, 11), (13, 5, 29), (28, 2, 7)):
        spike = [
            (x - half, -1),
            (x + half, -1),
            (x + half / 2, length / 2),
            (x, length),
            (x - half / 2, length / 3),
        ]
        shade(picture, polygon(picture.size, spike), stone[2:], 4)
    return outlined(picture, stone[0])


def crystals(tones: Ramp) -> Picture:
    picture, pen = canvas(48, 48)
    for foot, lean, tall, half in (
        (19, -8, 17, 3),
        (29, 7, 20, 3),
        (24, -1, 29, 4),
        (32, 7, 8, 2),
        (18, -3, 8, 2),
    ):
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
        chamber = discs(
            picture.size, [(15 + reach * cos(turn), 14 + reach * sin(turn), 1 + reach * 0.34)]
        )
        shade(picture, chamber, [stone[0], stone[2], mix(stone[2], stone[3], 0.6)], 1)
    return picture


def buried(stone: Ramp, lumps: list[Box], ore: Ramp | None = None) -> Picture:
    """Stones to lay over the inside of the ground."""
    picture, pen = canvas(32, 32)
    for left, top, right, bottom in lumps:
        cut = (bottom - top) / 3
        corners = [
            (left, top + 2 * cut),
            (left + cut, top + 1),
            (right - 1.5 * cut, top),
            (right, top + cut),
            (right - 1, bottom - 1),
            (left + cut, bottom),
        ]
        shade(
            picture,
            polygon(picture.size, corners),
            [mix(stone[1], stone[2], 0.5), stone[2], mix(stone[2], stone[3], 0.6)],
            3,
        )
        if ore is None:
            continue
        for share, drop in ((0.35, 1.6), (0.62, 1.1)):
            x, y = left + (right - left) * share, top + cut * drop
            pen.rectangle((x, y, x + 1, y + 1), ore[1])
            pen.point((x + 1, y), ore[3])
    return outlined(picture, stone[0])


def fence() -> Picture:
    picture, _ = canvas(32, 16)
    for box in ((0, 6, 31, 7), (0, 11, 31, 12), (6, 2, 9, 17), (22, 3, 25, 17)):
        shade(picture, rounded(picture.size, box, 0), WOOD[1:], 1)
    return picture


def flame(picture: Picture, x: int, foot: int, size: float, phase: float) -> None:
    for tone, share in ((CORAL[3], 1.0), (GOLD[3], 0.72), (PAPER, 0.38)):
        radius = size * share
        tongue = [
            (
                x + sin(phase + rise * 4) * rise * radius * 0.5,
                foot - radius - rise * radius * 2,
                radius * (1.1 - rise),
            )
            for rise in np.linspace(0, 1, 8)
        ]
        fill(picture, discs(picture.size, tongue), tone)


def torch() -> list[Picture]:
    frames = []
    for index in range(4):
        picture, pen = canvas(48, 48)
        flame(picture, 24, 27, 3.4, index * pi / 2)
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
    shade(
        picture,
        polygon(picture.size, [(7, 4), (24, 4), (24, 58), (16, 50), (15, 50), (7, 58)]),
        CORAL,
        4,
    )
    pen.line((4, 3, 27, 3), GOLD[1], 2)
    pen.line((7, 44, 24, 44), GOLD[1])
    flame(picture, 16, 32, 4.5, 1.0)
    return outlined(picture, BRICK[1])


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
