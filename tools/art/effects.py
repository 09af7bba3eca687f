"""Pickups, shots and particles."""

from math import cos, pi, sin

from paint import Picture, canvas, discs, fill, from_text, glowing, outlined, polygon, put, shade
from palette import BRICK, CORAL, GOLD, IRON, PAPER, SNOW, TEAL, Ramp

HEART = """
.oo...oo.
olloooooo
olooooooo
ooooooood
.ooooood.
..ooood..
...ood...
....d....
"""


def gem(turn: float) -> Picture:
    picture, pen = canvas(16, 16)
    for facet in range(4):
        left, right = (7.5 - 4.9 * cos(turn + (facet + edge) * pi / 2) for edge in (0, 1))
        if right > left:
            tone = 2 if left + right < 15 else 3
            pen.polygon([(7.5, 1), (left, 7), (right, 7)], GOLD[tone + 1])
            pen.polygon([(7.5, 14), (left, 7), (right, 7)], GOLD[tone])
    pen.point((8, 4), PAPER)
    return outlined(picture, GOLD[0])


def heart(full: bool) -> Picture:
    picture, _ = canvas(14, 12)
    tones = CORAL[2:] if full else [IRON[1]] * 3
    put(picture, from_text(HEART, dict(zip("dol", tones))), 2, 2)
    return outlined(picture)


def shot(flicker: int) -> Picture:
    picture, _ = canvas(20, 16)
    for colour, radius in ((CORAL[3], 3.4), (GOLD[3], 2.6), (PAPER, 1.7)):
        trail = [
            (12 - step * (1.3 + flicker * 0.3), 8, radius * (1 - step / 7)) for step in range(7)
        ]
        fill(picture, discs(picture.size, trail), colour)
    return glowing(picture, (11, 8), 7, GOLD[3])


def flash(radius: float) -> Picture:
    picture, _ = canvas(16, 16)
    for colour, reach in ((GOLD[3], radius), (PAPER, radius * 0.6)):
        star = [
            (7.5 + reach * share * cos(i * pi / 4), 7.5 + reach * share * sin(i * pi / 4))
            for i, share in enumerate([1, 0.4] * 4)
        ]
        fill(picture, polygon(picture.size, star), colour)
    return picture


def wisp(pulse: float) -> Picture:
    picture, _ = canvas(16, 16)
    shade(picture, discs(picture.size, [(8, 8, 3.6)]), [TEAL[3], TEAL[4], PAPER], 2)
    return glowing(picture, (8, 8), 7 + pulse, TEAL[3])


def _puffs(size: int, count: int, age: float, tones: Ramp) -> Picture:
    picture, _ = canvas(size, size)
    reach, radius = size * (0.1 + 0.27 * age), size * 0.2 * (1.12 - age)
    ring = [
        (
            size / 2 + reach * cos(i * 2 * pi / count + 0.5),
            size / 2 + reach * sin(i * 2 * pi / count + 0.5),
            radius,
        )
        for i in range(count)
    ]
    shade(picture, discs(picture.size, ring), tones, 1)
    return picture


def dust(age: float) -> Picture:
    return _puffs(12, 3, age * 0.8, [BRICK[5], PAPER, PAPER])


def poof(age: float) -> Picture:
    return _puffs(32, 7, age, SNOW[2:])


def shockwave(flicker: int) -> Picture:
    picture, _ = canvas(22, 20)
    for colour, inset in ((CORAL[3], 0), (GOLD[3], 2), (PAPER, 4)):
        crest = [
            (2 + inset, 18),
            (8 + inset, 13),
            (10 + inset / 2, 2 + flicker + inset * 2),
            (17 - inset / 2, 9 + inset),
            (19 - inset, 18),
        ]
        fill(picture, polygon(picture.size, crest), colour)
    return picture
