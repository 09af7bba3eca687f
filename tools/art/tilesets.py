"""What goes in each of the maps' tilesets."""

import buildings
import effects
import fixtures
import plants
import props
import terrain
from paint import TILE, mirrored, upturned
from palette import BLOSSOM, CORAL, GOLD, GRASS, PINE, ROCK, SLATE, SNOW, SOIL, TEAL, VIOLET
from tileset import Piece, Tileset

OPEN_ABOVE = 0b01111100
PLANK = [(0, 0), (TILE, 0), (TILE, 5), (0, 5)]


def ground() -> Tileset:
    tiles = Tileset("ground", 24)
    for material in terrain.MATERIALS:
        name = material.name
        for bits in terrain.distinct_surroundings():
            tiles.add(
                Piece(f"{name} {bits}", [terrain.block(material, bits)], terrain=(name, bits))
            )
        for variant in range(1, 4):
            top = terrain.block(material, OPEN_ABOVE, variant)
            tiles.add(Piece(f"{name} top {variant}", [top], terrain=(name, OPEN_ABOVE)))
        for variant in range(7):
            filling = [terrain.filling(material, variant)]
            tiles.add(
                Piece(
                    f"{name} filling {variant}",
                    filling,
                    probability=0.05,
                    terrain=(name, terrain.ENCLOSED),
                )
            )
        for rising, way in ((True, "up"), (False, "down")):
            for slope in terrain.SLOPES:
                picture = terrain.slope(material, slope, rising)
                tiles.add(
                    Piece(
                        f"{name} {slope} {way}",
                        [picture],
                        collision=terrain.slope_outline(slope, rising),
                    )
                )
        for end, picture in (
            ("left", fixtures.plank(True)),
            ("middle", fixtures.plank(False)),
            ("right", mirrored(fixtures.plank(True))),
        ):
            tiles.add(Piece(f"{name} plank {end}", [picture], collision=PLANK, one_way=True))
    return tiles


def scenery() -> Tileset:
    tiles = Tileset("scenery", 32)
    still = {
        "beacon": buildings.beacon(),
        "oak": plants.tree(GRASS, 1),
        "cherry": plants.tree(BLOSSOM, 2),
        "maple": plants.tree(GOLD, 3),
        "cottage": buildings.cottage(),
        "pine": plants.pine(80, False),
        "tall pine": plants.pine(128, False),
        "snowy pine": plants.pine(80, True),
        "tall snowy pine": plants.pine(112, True),
        "window": buildings.window(),
        "brick wall": buildings.brick_wall(),
        "earth wall": props.rock_wall(SOIL),
        "cave wall": props.rock_wall(ROCK),
        "arch": buildings.arch(),
        "pillar": buildings.pillar(),
        "lamp": props.lamp_post(),
        "banner": props.banner(),
        "teal crystals": props.crystals(TEAL),
        "violet crystals": props.crystals(VIOLET),
        "bush": plants.bush(GRASS, 1),
        "dark bush": plants.bush(PINE, 2),
        "rose bush": plants.bush(BLOSSOM, 3),
        "teal mushrooms": plants.mushrooms(TEAL),
        "coral mushrooms": plants.mushrooms(CORAL),
        "stalactites": props.stalactites(ROCK),
        "stalagmites": upturned(props.stalactites(ROCK)),
        "earth fossil": props.fossil(SOIL),
        "cave fossil": props.fossil(ROCK),
        "boulder": props.boulder(SLATE),
        "cave boulder": props.boulder(ROCK),
        "fence": props.fence(),
        "rope rail": fixtures.rope_rail(),
        "vine": plants.vine(32, GRASS),
        "long vine": plants.vine(48, GRASS),
        "cave vine": plants.vine(32, TEAL),
        "post": fixtures.post(),
        "board": fixtures.board(),
    }
    moving = {
        "torch": (props.torch(), 120),
        "water": (props.water(True), 180),
        "deep water": (props.water(False), 180),
        "grass": (plants.tuft(1), 310),
        "more grass": (plants.tuft(2), 270),
        "poppies": (plants.tuft(3, CORAL[3]), 330),
        "buttercups": (plants.tuft(4, GOLD[3]), 290),
        "daisies": (plants.tuft(5, SNOW[3]), 350),
    }
    still["roots"] = plants.roots()
    for place, stone, ore in (("earth", SOIL, GOLD), ("cave", ROCK, TEAL), ("peak", SLATE, SNOW)):
        still[f"{place} stones"] = props.buried(
            stone, [(2, 5, 18, 16), (20, 14, 30, 21), (8, 21, 16, 26)]
        )
        still[f"{place} slab"] = props.buried(stone, [(3, 9, 28, 22)])
        still[f"{place} ore"] = props.buried(stone, [(4, 4, 22, 17), (16, 20, 28, 28)], ore)
    for name, picture in still.items():
        tiles.add(Piece(name, [picture]))
    for name, (frames, milliseconds) in moving.items():
        tiles.add(Piece(name, frames, milliseconds))
    tiles.add(Piece("lever", [fixtures.lever(step / 3) for step in range(4)], 50, "Switch"))
    tiles.add(Piece("wisp", [effects.wisp(pulse) for pulse in (0, 0.5, 1, 0.5)]))
    return tiles


def doors() -> Tileset:
    tiles = Tileset("doors", 8, (TILE, 4 * TILE))
    for name, jewel in (("teal", TEAL), ("gold", GOLD), ("coral", CORAL)):
        frames = [fixtures.gate(4 * TILE, jewel, step / 7) for step in range(8)]
        tiles.add(Piece(name, frames, 45, "Door"))
    return tiles
