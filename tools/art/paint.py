"""Small painting tools. Light comes from above and to the right."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from palette import CLEAR, INK, Colour, Ramp, faded

TILE = 16

Picture = Image.Image
Mask = NDArray[np.bool_]
Point = tuple[float, float]
Box = tuple[float, float, float, float]


def canvas(width: int, height: int, colour: Colour = CLEAR) -> tuple[Picture, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (width, height), colour)
    return picture, ImageDraw.Draw(picture)


def from_text(text: str, key: Mapping[str, Colour]) -> Picture:
    """A picture typed as rows of letters; a full stop is clear."""
    rows = text.split()
    picture, pen = canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                pen.point((x, y), key[letter])
    return picture


def put(picture: Picture, part: Picture, x: float, y: float) -> None:
    picture.alpha_composite(part, (round(x), round(y)))


def mirrored(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def upturned(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    top, left = margin - down, margin - right
    return np.pad(mask, margin)[top : top + height, left : left + width]


def covered(picture: Picture) -> Mask:
    return np.array(picture)[..., 3] == 255


def fill(picture: Picture, mask: Mask, colour: Colour) -> None:
    picture.paste(colour, mask=Image.fromarray(mask))


def outlined(picture: Picture, colour: Colour = INK) -> Picture:
    inside = covered(picture)
    beside = [shifted(inside, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    result = picture.copy()
    fill(result, np.any(beside, axis=0) & ~inside, colour)
    return result


def discs(size: tuple[int, int], circles: Iterable[tuple[float, float, float]]) -> Mask:
    """The union of circles, each given as x, y and radius."""
    ys, xs = np.mgrid[: size[1], : size[0]] + 0.5
    mask = np.zeros(xs.shape, bool)
    for x, y, radius in circles:
        mask |= np.hypot(xs - x, ys - y) <= radius
    return mask


def polygon(size: tuple[int, int], points: Sequence[Point]) -> Mask:
    stencil = Image.new("1", size)
    ImageDraw.Draw(stencil).polygon(points, 1)
    return np.array(stencil)


def rounded(size: tuple[int, int], box: Box, radius: int) -> Mask:
    stencil = Image.new("1", size)
    ImageDraw.Draw(stencil).rounded_rectangle([round(edge) for edge in box], radius, 1)
    return np.array(stencil)


def shade(picture: Picture, mask: Mask, tones: Ramp, depth: int = 2) -> None:
    """Paints a solid in three tones: its shadow side, its body and its lit rim."""
    dark, body, light = tones[:3]
    fill(picture, mask, body)
    fill(picture, mask & ~shifted(mask, (depth + 1) // 2, -depth), dark)
    fill(picture, mask & ~shifted(mask, -1, 1), light)


def glowing(picture: Picture, centre: Point, radius: float, colour: Colour) -> Picture:
    """The picture over a halo of stepped rings."""
    halo, _ = canvas(*picture.size)
    for share, alpha in ((1.0, 14), (0.76, 30), (0.52, 52), (0.3, 80)):
        fill(halo, discs(picture.size, [(*centre, radius * share)]), faded(colour, alpha))
    halo.alpha_composite(picture)
    return halo


def cells(width: int, height: int, sites: Sequence[Point], squash: float) -> NDArray[np.intp]:
    """For each pixel, the nearest site's index. `squash` above 1 makes the cells lie flat."""
    ys, xs = np.mgrid[:height, :width] + 0.5
    return np.argmin([np.hypot(xs - x, (ys - y) * squash) for x, y in sites], axis=0)
