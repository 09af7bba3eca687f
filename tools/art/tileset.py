"""Packs pictures into a sheet of tiles, and writes it as a Tiled tileset.

Maps refer to tiles by their place in the sheet, so add new pieces last.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path
from xml.etree import ElementTree as xml

from paint import TILE, Picture, Point, canvas, put


@dataclass
class Piece:
    """A picture of one or more whole tiles. With several frames it is animated."""

    name: str
    frames: Sequence[Picture]
    milliseconds: int = 140
    object_class: str | None = None
    collision: Sequence[Point] | None = None
    one_way: bool = False
    probability: float | None = None
    # The terrain's name, and which of the eight neighbours are of it too.
    terrain: tuple[str, int] | None = None


@dataclass
class Tileset:
    name: str
    columns: int
    tile_size: tuple[int, int] = (TILE, TILE)
    placed: dict[str, tuple[Piece, int]] = field(default_factory=dict)
    taken: set[int] = field(default_factory=set)

    def add(self, piece: Piece) -> None:
        """Puts the piece, its frames side by side, in the first gap that fits."""
        across, down = self.extent(piece)
        across *= len(piece.frames)
        if across > self.columns:
            raise ValueError(f"{piece.name} is wider than the sheet {self.name}")
        for first in count():
            wanted = {first + y * self.columns + x for y in range(down) for x in range(across)}
            if first % self.columns + across <= self.columns and not wanted & self.taken:
                self.taken |= wanted
                self.placed[piece.name] = piece, first
                return

    def extent(self, piece: Piece) -> tuple[int, int]:
        width, height = piece.frames[0].size
        return width // self.tile_size[0], height // self.tile_size[1]

    def save(self, folder: Path) -> None:
        width, height = self.tile_size
        rows = max(self.taken) // self.columns + 1
        sheet, _ = canvas(self.columns * width, rows * height)
        for piece, first in self.placed.values():
            row, column = divmod(first, self.columns)
            for index, frame in enumerate(piece.frames):
                put(sheet, frame, column * width + index * frame.width, row * height)
        sheet.save(folder / f"{self.name}.png", optimize=True)

        root = _element(None, "tileset", version="1.8", name=self.name, tilewidth=width)
        root.attrib.update(tileheight=str(height), tilecount=str(rows * self.columns))
        root.set("columns", str(self.columns))
        _element(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        root.extend(sorted(self._tiles(), key=lambda tile: int(tile.attrib["id"])))
        self._describe_terrains(root)
        xml.indent(root, " ")
        text = xml.tostring(root, "unicode").replace(" />", "/>")
        declaration = '<?xml version="1.0" encoding="UTF-8"?>'
        (folder / f"{self.name}.tsx").write_bytes(f"{declaration}\n{text}\n".encode())

    def _tiles(self) -> list[xml.Element]:
        tiles = []
        for piece, first in self.placed.values():
            across, down = self.extent(piece)
            for y, x in product(range(down), range(across)):
                tiles.append(_tile(piece, first + y * self.columns + x, across))
        return [tile for tile in tiles if len(tile) or len(tile.attrib) > 1]

    def _describe_terrains(self, root: xml.Element) -> None:
        """Lets Tiled's terrain brush choose the edges and corners."""
        members = [(*piece.terrain, tile) for piece, tile in self.placed.values() if piece.terrain]
        if not members:
            return
        sets = _element(root, "wangsets")
        for name in dict.fromkeys(name for name, _, _ in members):
            own = [(bits, tile) for terrain, bits, tile in members if terrain == name]
            terrain = _element(sets, "wangset", name=name, type="mixed", tile=own[0][1])
            _element(terrain, "wangcolor", name=name, color="#ffc857", tile=-1, probability=1)
            for bits, tile in own:
                wang_id = ",".join(str(bits >> bit & 1) for bit in range(8))
                _element(terrain, "wangtile", tileid=tile, wangid=wang_id)


def _tile(piece: Piece, tile_id: int, stride: int) -> xml.Element:
    tile = _element(
        None, "tile", id=tile_id, type=piece.object_class, probability=piece.probability
    )
    if piece.one_way:
        _element(_element(tile, "properties"), "property", name="OneWay", type="bool", value="true")
    if piece.collision:
        group = _element(tile, "objectgroup", draworder="index")
        points = " ".join(f"{x:g},{y:g}" for x, y in piece.collision)
        _element(_element(group, "object", id=1, x=0, y=0), "polygon", points=points)
    if len(piece.frames) > 1:
        animation = _element(tile, "animation")
        for index in range(len(piece.frames)):
            _element(
                animation, "frame", tileid=tile_id + index * stride, duration=piece.milliseconds
            )
    return tile


def _element(parent: xml.Element | None, tag: str, **attributes: object) -> xml.Element:
    given = {name: str(value) for name, value in attributes.items() if value is not None}
    element = xml.Element(tag, given)
    if parent is not None:
        parent.append(element)
    return element
