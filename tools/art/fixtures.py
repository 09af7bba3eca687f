"""Things that the player uses, stands on or avoids."""

from math import cos, pi, sin

from paint import Picture, canvas, discs, glowing, outlined, polygon, rounded, shade
from palette import BRICK, CORAL, GOLD, INK, IRON, PANEL, PAPER, TEAL, WOOD, Ramp


def plank(bracket: bool) -> Picture:
    """A one-way platform; with `bracket`, its left end."""
    picture, pen = canvas(16, 16)
    if bracket:
        pen.line((2, 11, 9, 4), WOOD[1], 2)
        pen.rectangle((1, 4, 2, 12), WOOD[2])
    pen.rectangle((0, 0, 15, 5), WOOD[0])
    for x in (0, 8):
        shade(picture, rounded(picture.size, (x, 0, x + 6, 4), 0), WOOD[2:], 1)
        pen.point((x + 3, 2), WOOD[1])
    return picture


def post() -> Picture:
    picture, _ = canvas(16, 16)
    shade(picture, rounded(picture.size, (6, 0, 9, 15), 0), [WOOD[0], WOOD[1], WOOD[1]], 1)
    picture.paste(WOOD[2], (9, 0, 10, 16))
    return picture


def rope_rail() -> Picture:
    picture, pen = canvas(32, 16)
    for x in range(32):
        pen.point((x, 4 + round(3 * sin(pi * x / 32))), WOOD[3])
    shade(picture, rounded(picture.size, (0, 2, 2, 17), 0), WOOD[1:], 1)
    return picture


def lift() -> Picture:
    """One cell of a moving platform."""
    picture, pen = canvas(16, 16)
    pen.rectangle((0, 0, 15, 15), IRON[0])
    shade(picture, rounded(picture.size, (0, 0, 15, 5), 0), GOLD[1:], 2)
    shade(picture, rounded(picture.size, (1, 7, 14, 14), 1), IRON[1:], 2)
    pen.rectangle((6, 9, 9, 12), TEAL[3])
    return picture


def spikes() -> Picture:
    picture, pen = canvas(16, 16)
    for x in (0, 8):
        pen.polygon([(x + 1, 15), (x + 3, 4), (x + 4, 4), (x + 6, 15)], IRON[2])
        pen.polygon([(x + 4, 15), (x + 4, 4), (x + 6, 15)], IRON[4])
        pen.rectangle((x + 3, 3, x + 4, 7), CORAL[3])
    return outlined(picture)


def gate(height: int, jewel: Ramp, raised: float = 0.0) -> Picture:
    """A portcullis, raised by a share of its height. The jewel tells the kinds of door apart."""
    picture, pen = canvas(16, height)
    foot = height - 1 - round(raised * (height - 5))
    pen.rectangle((1, -1, 14, foot), IRON[0])
    for x in (2, 7, 12):
        pen.line((x, -1, x, foot), IRON[2])
        pen.line((x + 1, -1, x + 1, foot - 1), IRON[3])
    for y in range(foot - 9, -4, -16):
        shade(picture, rounded(picture.size, (0, y, 15, y + 3), 0), GOLD[:3], 1)
    if height > 16:
        middle = foot - height // 2
        pen.ellipse((2, middle - 5, 13, middle + 6), GOLD[1], INK)
        shade(picture, discs(picture.size, [(8, middle + 1, 3.6)]), jewel[2:], 2)
    return picture


def lever(thrown: float) -> Picture:
    picture, pen = canvas(16, 16)
    angle = (thrown - 0.5) * 1.15
    x, y = 8 + 9 * sin(angle), 13 - 9 * cos(angle)
    pen.line((7.5, 13, x - 0.5, y), IRON[3], 2)
    shade(picture, discs(picture.size, [(x, y, 2.4)]), (TEAL if thrown > 0.5 else CORAL)[2:], 1)
    shade(picture, rounded(picture.size, (2, 11, 13, 20), 3), GOLD[1:], 1)
    return outlined(picture)


def sign() -> Picture:
    picture, pen = canvas(16, 16)
    pen.rectangle((7, 9, 8, 15), WOOD[2])
    shade(picture, rounded(picture.size, (1, 1, 14, 10), 1), WOOD[2:], 1)
    pen.line((4, 4, 11, 4), WOOD[1])
    pen.line((4, 7, 9, 7), WOOD[1])
    return outlined(picture)


def board() -> Picture:
    """A blank name board, for a text object to be laid over."""
    picture, _ = canvas(160, 32)
    shade(picture, rounded(picture.size, (1, 3, 158, 30), 3), WOOD[1:], 2)
    shade(picture, rounded(picture.size, (4, 6, 155, 27), 1), [PANEL, PANEL, INK], 1)
    return outlined(picture)


def checkpoint(lit: bool, phase: float = 0.0) -> Picture:
    """A pennant that hangs limp until it is reached."""
    picture, pen = canvas(32, 40)
    if lit:
        for x in range(13):
            middle, half = 12 + sin(phase - x / 2.2) * x / 8, 4.5 - x / 3
            pen.line(
                (17 + x, middle - half, 17 + x, middle + half),
                TEAL[3 if cos(phase - x / 2.2) > -0.3 else 2],
            )
    else:
        shade(picture, polygon(picture.size, [(17, 8), (20, 12), (22, 23), (17, 19)]), IRON[1:], 1)
    pen.rectangle((15, 6, 16, 39), WOOD[3])
    shade(picture, rounded(picture.size, (12, 35, 19, 42), 2), BRICK[3:], 1)
    shade(picture, discs(picture.size, [(16, 5, 2.2)]), GOLD[2:] if lit else IRON[1:], 1)
    return outlined(picture)


def goal(phase: float) -> Picture:
    """A star over a plinth."""
    picture, _ = canvas(32, 48)
    y = 17 + 1.5 * sin(phase)
    points = [
        (15.5 + reach * sin(i * pi / 5), y - reach * cos(i * pi / 5))
        for i, reach in enumerate([9, 4] * 5)
    ]
    shade(picture, polygon(picture.size, points), [GOLD[2], GOLD[3], PAPER])
    for box in ((11, 36, 20, 50), (8, 33, 23, 36), (8, 44, 23, 50)):
        shade(picture, rounded(picture.size, box, 0), BRICK[3:], 1)
    return glowing(outlined(picture), (16, 17), 15, GOLD[4])
