"""The distance, in layers that repeat from side to side."""

from math import pi
from random import Random

import numpy as np
from numpy.typing import NDArray

from paint import Mask, Picture, canvas, covered, discs, fill
from palette import PAPER, ROCK, SKY, TEAL, VIOLET, Colour, Ramp, faded, mix, ramp

WIDTH = 768
PEAKS = ramp("9a7cb8 bd8cba d8b4d6 ffdcd2")
HILLS = ramp("6f68a8 8574b0 a888b8")
WOODS = ramp("4a558f 5a619c 36426f 425280 2a3258")
CAVERN = ramp("241f45 2c2857 33386b 3a5080")


def _wave(seed: int, harmonics: dict[int, float]) -> NDArray[np.float64]:
    """A height for each column: sines that fit the width a whole number of times."""
    random = Random(seed)
    turn = np.arange(WIDTH) * 2 * pi / WIDTH
    return np.sum(
        [
            size * np.sin(turn * count + random.uniform(0, 2 * pi))
            for count, size in harmonics.items()
        ],
        axis=0,
    )


def _below(line: NDArray[np.float64], height: int) -> Mask:
    return np.arange(height)[:, None] >= line


def _graded(
    picture: Picture, mask: Mask, colours: Ramp, top: int, bottom: int, band: int = 6
) -> None:
    """Fills the mask with bands that pass through the colours from `top` to `bottom`."""
    pixels = np.array(picture)
    for y in range(picture.height):
        along = min(max((y // band * band - top) / (bottom - top), 0), 0.9999) * (len(colours) - 1)
        pixels[y, mask[y]] = mix(colours[int(along)], colours[int(along) + 1], along % 1)
    picture.frombytes(pixels.tobytes())


def sky() -> Picture:
    random = Random(1)
    picture, pen = canvas(WIDTH, 640, SKY[0])
    _graded(picture, covered(picture), SKY, 110, 350)
    for _ in range(150):
        x, y = random.randrange(WIDTH), random.randrange(235)
        pen.point(
            (x, y), mix(tuple(np.array(picture)[y, x].tolist()), PAPER, random.uniform(0.25, 0.9))
        )
    for radius, alpha in ((74, 18), (54, 28), (39, 48), (27, 255)):
        disc, _ = canvas(*picture.size)
        fill(disc, discs(picture.size, [(490, 292, radius)]), faded(PAPER, alpha))
        picture.alpha_composite(disc)
    return picture


def clouds() -> Picture:
    random = Random(5)
    picture, _ = canvas(WIDTH, 160)
    for x, base, half in (
        (60, 70, 62),
        (215, 122, 44),
        (350, 48, 40),
        (470, 100, 76),
        (655, 140, 50),
        (690, 36, 30),
    ):
        puffs = [
            (
                WIDTH / 2 + along,
                base + 2,
                4 + (1 - abs(along) / half) * random.uniform(0.14, 0.36) * half,
            )
            for along in range(-half, half + 1, 9)
        ]
        cloud = np.roll(discs(picture.size, puffs), x - WIDTH // 2, axis=1)
        cloud[base:] = False
        body = mix(SKY[3], SKY[5], base / 170)
        fill(picture, cloud, mix(body, PAPER, 0.55))
        fill(picture, cloud & np.roll(cloud, (3, -3), (0, 1)), mix(body, PAPER, 0.2))
        fill(picture, cloud & np.roll(cloud, (10, -9), (0, 1)), body)
    return picture


def peaks() -> Picture:
    height = 384
    picture, _ = canvas(WIDTH, height)
    ys, xs = np.mgrid[:height, :WIDTH]
    for seed, (x, top) in enumerate(
        ((250, 44), (520, 62), (705, 50), (120, 14), (385, 26), (615, 84), (10, 70))
    ):
        across = (xs - x + WIDTH // 2) % WIDTH - WIDTH // 2
        mountain = ys >= top + np.abs(across) * 0.74 + _wave(seed, {13: 3, 31: 1.6, 67: 0.7})
        lit = (
            across
            > _wave(seed, {15: 5, 41: 2.5})[ys] * np.clip((ys - top) / 25, 0, 1) - (ys - top) * 0.16
        )
        snow = ys < 54 + top * 0.3 + _wave(seed, {29: 4, 71: 3, 113: 2})
        _graded(picture, mountain & ~lit, [PEAKS[0], mix(PEAKS[1], SKY[4], 0.55)], 70, 170)
        _graded(picture, mountain & lit, [PEAKS[1], mix(PEAKS[1], SKY[4], 0.55)], 70, 170)
        fill(picture, mountain & snow & ~lit, PEAKS[2])
        fill(picture, mountain & snow & lit, PEAKS[3])
    return picture


def _treeline(ground: NDArray[np.float64], height: int, tallest: int, seed: int) -> Mask:
    random = Random(seed)
    mask = _below(ground, height)
    x = 0
    while x < WIDTH:
        tall = random.randint(tallest // 2, tallest)
        rows = np.arange(tall + 4)
        tier = max(3, tallest // 8)
        halves = rows * 0.2 + rows % tier * 0.4
        for row, half in enumerate(halves.astype(int)):
            mask[int(ground[x]) - tall + row, np.arange(x - half, x + half + 1) % WIDTH] = True
        x += random.randint(tallest // 6, tallest // 3) * (4 if random.random() < 0.1 else 1)
    return mask


def _rimmed(
    picture: Picture, mask: Mask, tones: tuple[Colour, Colour, Colour], top: int, bottom: int
) -> None:
    """A silhouette that sinks into mist, with a lit edge."""
    body, mist, rim = tones
    _graded(picture, mask, [body, mist], top, bottom)
    edge = mask & ~np.roll(mask, (1, -1), (0, 1))
    edge[0] = False
    fill(picture, edge, rim)


def hills() -> Picture:
    picture, _ = canvas(WIDTH, 384)
    far = _treeline(44 + _wave(2, {2: 13, 5: 7, 11: 2}), 384, 9, 1)
    _rimmed(picture, far, (HILLS[1], HILLS[2], HILLS[2]), 40, 100)
    near = _treeline(80 + _wave(7, {3: 12, 4: 8, 9: 2}), 384, 16, 2)
    _rimmed(picture, near, (HILLS[0], HILLS[1], HILLS[1]), 80, 150)
    return picture


def woods() -> Picture:
    picture, _ = canvas(WIDTH, 512)
    far = _treeline(66 + _wave(3, {2: 9, 5: 5}), 512, 42, 3)
    _rimmed(picture, far, (WOODS[0], WOODS[1], WOODS[1]), 50, 110)
    near = _treeline(112 + _wave(4, {3: 8, 7: 3}), 512, 64, 4)
    _rimmed(picture, near, (WOODS[2], CAVERN[0], WOODS[3]), 110, 250)
    return picture


def _columns(height: int, roof: int, floor: int, seed: int, count: int) -> Mask:
    """A cave's roof and floor, with spikes that here and there meet."""
    random = Random(seed)
    line = _wave(seed, {3: 9, 8: 5, 23: 2})
    mask = ~_below(roof + line, height) | _below(floor - line, height)
    ys, xs = np.mgrid[:height, :WIDTH]
    for index in range(count):
        x = (index + random.random() * 0.8) * WIDTH / count
        across = np.abs(
            (xs - x + WIDTH // 2) % WIDTH - WIDTH // 2 + _wave(index, {9: 1.5, 37: 0.8})[ys]
        )
        waist = (ys - (roof + floor) / 2 - random.uniform(-10, 40)) / (floor - roof) * 2
        mask |= across < np.minimum(waist**2, 1.4) * random.uniform(12, 24) + random.choice(
            [-7, -4, -2, 5]
        )
    return mask


def cavern() -> Picture:
    """Its top fades in over the woods, so that a camera may sink from one to the other."""
    picture, _ = canvas(WIDTH, 512, CAVERN[0])
    _graded(picture, covered(picture), [CAVERN[0], CAVERN[2], CAVERN[3], CAVERN[1]], 90, 340)
    _graded(
        picture,
        _columns(512, 120, 290, 1, 17),
        [CAVERN[0], CAVERN[1], CAVERN[2], CAVERN[0]],
        90,
        380,
    )
    random = Random(2)
    for _ in range(70):
        mote = discs(
            picture.size, [(random.randrange(2, WIDTH - 2), random.randrange(110, 320), 0.9)]
        )
        fill(
            picture,
            mote,
            mix(CAVERN[3], random.choice([TEAL[3], VIOLET[3]]), random.uniform(0.2, 0.7)),
        )
    _graded(picture, ~_below(np.full(WIDTH, 48.0), 512), [faded(CAVERN[0], 0), CAVERN[0]], 0, 48)
    return picture


def columns() -> Picture:
    picture, _ = canvas(WIDTH, 512)
    rock = mix(CAVERN[0], ROCK[2], 0.25)
    _rimmed(picture, _columns(512, 120, 330, 6, 9), (rock, rock, CAVERN[2]), 0, 512)
    _graded(picture, ~_below(np.full(WIDTH, 48.0), 512), [faded(rock, 0), rock], 0, 48)
    return picture


LAYERS = [sky, clouds, peaks, hills, woods, cavern, columns]
