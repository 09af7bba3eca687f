"""Things that grow."""

from collections.abc import Sequence
from math import cos, pi, sin
from random import Random

from paint import Picture, canvas, covered, discs, fill, glowing, outlined, polygon, shade, shifted
from palette import GRASS, PAPER, PINE, SNOW, SOIL, WOOD, Colour, Ramp, mix


def _foliage(
    picture: Picture, clumps: Sequence[tuple[float, float, float]], tones: Ramp, random: Random
) -> None:
    """Leafy balls, painted back to front, each lit from the upper right."""
    for x, y, radius in clumps:
        ball = None
        for tone, share in enumerate((1.0, 0.86, 0.62, 0.3), start=1):
            reach = radius * share
            cx, cy = x + (radius - reach) * 0.45, y - (radius - reach) * 0.7
            turns = [random.uniform(0, 2 * pi) for _ in range(int(reach * 2.4))]
            leaves = [
                (cx + reach * cos(a), cy + reach * sin(a), random.uniform(1.2, 2.4)) for a in turns
            ]
            mask = discs(picture.size, [(cx, cy, reach), *leaves])
            ball = mask if ball is None else ball
            fill(picture, shifted(ball, 0, 2) & covered(picture) & ~ball, tones[0])
            fill(picture, mask & ball, tones[tone] if tone < 4 else mix(tones[3], tones[4], 0.7))


def tree(tones: Ramp, seed: int) -> Picture:
    random = Random(seed)
    picture, pen = canvas(96, 112)
    trunk = [(37, 112), (43, 104), (44, 82), (41, 56), (51, 56), (52, 84), (53, 104), (60, 112)]
    for branch in ([(46, 84), (32, 70), (26, 54)], [(50, 78), (64, 68), (70, 52)]):
        pen.line(branch, WOOD[1], 4)
    shade(picture, polygon(picture.size, trunk), WOOD[1:], 7)
    for _ in range(9):
        x, y = random.randint(45, 51), random.randint(70, 106)
        pen.line((x, y, x, y + random.randint(2, 5)), WOOD[1])
    crown = [
        (48, 21, 16),
        (30, 30, 14),
        (66, 31, 14),
        (18, 48, 12),
        (78, 49, 12),
        (48, 42, 16),
        (33, 54, 11),
        (63, 55, 11),
    ]
    clumps = [(x + random.uniform(-2, 2), y + random.uniform(-2, 2), r) for x, y, r in crown]
    _foliage(picture, clumps, tones, random)
    return outlined(picture, tones[0])


def roots() -> Picture:
    """To lay over the ground beneath a tree."""
    random = Random(6)
    picture, pen = canvas(96, 64)
    tips = [(48.0 + 5 * lean, 11.0, lean * 0.75, 3.6) for lean in (-1.4, -0.5, 0.4, 1.4)]
    while tips:
        x, y, heading, width = tips.pop()
        end = x + 6 * sin(heading), y + 5.5 * cos(heading)
        pen.line([(x, y), end], mix(SOIL[2], SOIL[3], width / 5), round(width))
        if width > 0.9:
            tips.append((*end, heading * 0.9 + random.uniform(-0.5, 0.5), width - 0.42))
            if random.random() < 0.4:
                tips.append((*end, heading + random.choice([-0.9, 0.9]), max(width / 2, 0.8)))
    return picture


def bush(tones: Ramp, seed: int) -> Picture:
    picture, _ = canvas(48, 32)
    _foliage(picture, [(25, 22, 10), (12, 28, 8), (37, 28, 7), (24, 32, 7)], tones, Random(seed))
    return outlined(picture, tones[0])


def pine(height: int, snowy: bool) -> Picture:
    random = Random(height)
    picture, _ = canvas(48, height)
    shade(
        picture,
        polygon(picture.size, [(21, height), (22, 20), (25, 20), (27, height)]),
        WOOD[:3],
        4,
    )
    for top in range(height - 38, -1, -10):
        half = 7 + 15 * top / (height - 38)
        hem = [
            (24 + half * step / 4, top + 25 - abs(step) - step % 2 * 4 + random.random())
            for step in range(-4, 5)
        ]
        bough = polygon(picture.size, [(24, top + 1), *hem])
        fill(picture, shifted(bough, 0, 3) & covered(picture), PINE[0])
        shade(picture, bough, PINE[1:], 5)
        lit = bough & ~shifted(bough, -2, 5)
        if snowy:
            shade(picture, bough & ~shifted(bough, 0, 7), SNOW[1:2] + SNOW[3:], 1)
        else:
            fill(picture, lit, PINE[3])
            fill(picture, lit & ~shifted(bough, -1, 0), PINE[4])
    return outlined(picture, PINE[0])


def tuft(seed: int, petal: Colour | None = None) -> list[Picture]:
    """Grass, with flowers if `petal` is given, swaying in the wind."""
    frames: list[Picture] = []
    for lean in (0, 1, 1, 0):
        random = Random(seed)
        picture, pen = canvas(16, 16)
        for x in range(2, 14, 2):
            tall, bend = random.randint(2, 6), random.randint(-1, 1)
            blade = [
                (x, 15),
                (x, 15 - tall // 2),
                (x + bend + lean * (len(frames) + x) % 2, 15 - tall),
            ]
            pen.line(blade, GRASS[random.randint(2, 3)])
        for x in random.sample([3, 7, 11], 2) if petal else []:
            y = random.randint(5, 9)
            pen.line([(x, 15), (x, y + 3), (x + lean, y)], GRASS[1])
            pen.ellipse((x + lean - 1, y - 1, x + lean + 1, y + 1), petal)
            pen.point((x + lean, y), PAPER)
        frames.append(picture)
    return frames


def vine(length: int, tones: Ramp) -> Picture:
    random = Random(length)
    picture, pen = canvas(16, length)
    for root, reach in ((4, length - 3), (11, length * 3 // 5)):
        for y in range(reach):
            x = root + round(sin(y / 4 + root))
            pen.point((x, y), tones[1])
            if y % 3 == 0:
                side = 1 if y % 2 else -2
                pen.rectangle((x + side, y, x + side + 1, y + 1), tones[random.randint(1, 3)])
    return picture


def mushrooms(tones: Ramp) -> Picture:
    picture, pen = canvas(32, 32)
    for x, top, radius in ((14, 18, 6), (22, 25, 4), (8, 27, 3)):
        pen.rectangle((x - 1, top, x, 31), SNOW[1])
        cap = discs(picture.size, [(x, top + 2, radius)])
        cap[top + 2 :] = False
        shade(picture, cap, tones[2:], 1)
        pen.point([(x - 2, top - 1), (x + 1, top - radius + 4)], tones[4])
    return glowing(outlined(picture, tones[0]), (16, 21), 15, tones[3])
