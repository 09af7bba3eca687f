"""Everyone but the player."""

from math import cos, sin

from paint import Box, Picture, canvas, discs, fill, outlined, polygon, put, rounded, shade
from palette import (
    BRICK,
    CORAL,
    GOLD,
    GRASS,
    INK,
    IRON,
    PAPER,
    SLATE,
    TEAL,
    VIOLET,
    WOOD,
    Ramp,
    mix,
)


def beetle(phase: float) -> Picture:
    picture, pen = canvas(22, 18)
    bob = round(0.6 * sin(2 * phase))
    for index, x in enumerate((6, 10, 14)):
        swing = phase + index * 2.1
        pen.line((x, 13, x + round(1.6 * cos(swing)), 16 - (sin(swing) > 0.4)), IRON[2])
    pen.line([(18, 9 + bob), (19, 7 + bob), (19, 5 + bob)], GOLD[3])
    shade(picture, discs(picture.size, [(16.5, 11 + bob, 3.4)]), IRON[1:], 1)
    shell = discs(picture.size, [(9, 11 + bob, 7.2)])
    shell[14 + bob :] = False
    shade(picture, shell, CORAL[2:], 2)
    fill(
        picture,
        discs(picture.size, [(x, y + bob, 1.3) for x, y in ((6, 9), (11, 7), (12, 11))]),
        CORAL[0],
    )
    pen.rectangle((17, 10 + bob, 18, 11 + bob), PAPER)
    pen.point((18, 11 + bob), INK)
    return outlined(picture)


def bat(phase: float) -> Picture:
    picture, pen = canvas(26, 20)
    beat = 5 * sin(phase)
    for side in (-1, 1):
        wing = [
            (0, 10),
            (6, 6 + beat * 0.6),
            (10.5, 9 + beat),
            (7, 11 + beat * 0.6),
            (5, 13 + beat * 0.3),
            (0, 14),
        ]
        shade(picture, polygon(picture.size, [(13 + side * x, y) for x, y in wing]), VIOLET[1:], 1)
        pen.line((12.5 + side * 2.5, 5, 12.5 + side * 2.5, 9), VIOLET[3])
    shade(picture, discs(picture.size, [(13, 12, 4.4)]), VIOLET[1:], 2)
    pen.point([(12, 11), (15, 11), (12, 12), (15, 12)], GOLD[4])
    return outlined(picture)


def owl(bob: int, beak_open: bool = False, blinking: bool = False) -> Picture:
    picture, pen = canvas(32, 34)
    size = picture.size
    pen.line((26, 8, 26, 32), WOOD[3])
    shade(picture, discs(size, [(26.5, 7, 2.6)]), TEAL[2:], 1)
    for x in (11, 17):
        pen.rectangle((x, 31, x + 3, 32), GOLD[2])
    shade(picture, rounded(size, (6, 13 + bob, 23, 30), 7), WOOD[1:], 3)
    shade(picture, rounded(size, (12, 18 + bob, 21, 30), 4), [BRICK[4], BRICK[5], PAPER], 1)
    pen.point([(15, 24), (18, 24), (14, 27), (17, 27), (20, 26)], WOOD[2])
    shade(picture, rounded(size, (6, 17 + bob, 24, 20 + bob), 1), CORAL[1:], 1)
    head = rounded(size, (6, 6 + bob, 23, 18 + bob), 5)
    for x, lean in ((9, -3), (20, 3)):
        head |= polygon(size, [(x - 2, 8 + bob), (x + lean, 2 + bob), (x + 2, 8 + bob)])
    shade(picture, head, WOOD[1:], 2)
    for x in (12, 20):
        fill(picture, discs(size, [(x, 12 + bob, 3.7)]), PAPER)
        pen.rectangle((x - 1 - blinking, 11 + bob + blinking, x + blinking, 12 + bob), INK)
    pen.rectangle((15, 14 + bob, 16, 16 + bob + beak_open), GOLD[2])
    if beak_open:
        pen.line((15, 16 + bob, 16, 16 + bob), INK)
    return outlined(picture)


def warden(crouch: int = 0, fists: int = 0, stride: float = 0.0, hurt: bool = False) -> Picture:
    """The boss: a mossy statue with the stolen flame in its chest."""
    picture, pen = canvas(68, 60)
    stone = [mix(tone, PAPER, 0.65) for tone in SLATE] if hurt else SLATE

    def block(box: Box, radius: int, tones: Ramp) -> None:
        part, _ = canvas(*picture.size)
        shade(part, rounded(part.size, box, radius), tones, 3)
        put(picture, outlined(part), 0, 0)

    def arm(x: int, swing: float, tones: Ramp) -> None:
        fist = 36 + crouch + fists
        block((x + 2, min(20 + crouch, fist + 6), x + 9, max(fist + 4, 28 + crouch)), 2, tones)
        block((x - 1 + swing, fist, x + 12 + swing, min(fist + 13, 58)), 4, tones)
        block((x - 1, 16 + crouch, x + 12, 26 + crouch), 4, tones)
        shade(
            picture, rounded(picture.size, (x, 16 + crouch, x + 10, 18 + crouch), 1), GRASS[1:], 1
        )

    arm(49, -2 * stride, stone[2:])
    for x, step in ((36, -stride), (20, stride)):
        block((x + 3 * step, 42, x + 11 + 3 * step, 58 - max(0, 3 * step)), 2, stone[2:])
    block((16, 15 + crouch, 51, 46 + crouch), 9, stone[3:])
    pen.line([(22, 33 + crouch), (26, 37 + crouch), (24, 42 + crouch)], stone[2])
    for radius, colour in ((7.5, INK), (6.5, CORAL[2]), (5, GOLD[2]), (3, GOLD[4])):
        fill(picture, discs(picture.size, [(37, 34 + crouch, radius)]), colour)
    for x in (27, 35, 43):
        pen.polygon([(x, 9 + crouch), (x + 2, 3 + crouch), (x + 4, 9 + crouch)], GOLD[2])
    block((26, 8 + crouch, 48, 23 + crouch), 4, stone[3:])
    pen.rectangle((31, 13 + crouch, 47, 17 + crouch), INK)
    for x in (34, 42):
        pen.rectangle((x, 14 + crouch, x + 2, 16 + crouch), GOLD[4] if hurt else CORAL[3])
    arm(7, 2 * stride, stone[3:])
    return outlined(picture)
