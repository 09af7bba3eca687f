"""The sheet of sprites that the game draws by name."""

import json
from dataclasses import dataclass
from math import pi
from pathlib import Path

import cast
import effects
import fixtures
import hero
import terrain
from paint import TILE, Picture, canvas, put
from palette import TEAL, WHITE

SHEET_WIDTH = 576


@dataclass(frozen=True)
class Sprite:
    frames: list[Picture]
    fps: int = 1
    looped: bool = True
    # How far above the frame's bottom the feet are. Without it the pivot is the centre.
    feet: int | None = None


def turns(count: int) -> list[float]:
    return [2 * pi * step / count for step in range(count)]


def bordered(picture: Picture) -> Picture:
    result, _ = canvas(picture.width + 2, picture.height + 2)
    put(result, picture, 1, 1)
    return result


def _standing(frames: list[Picture], fps: int = 1, outline: int = 1, looped: bool = True) -> Sprite:
    """`outline` is how many rows of the picture lie below the soles."""
    return Sprite([bordered(frame) for frame in frames], fps, looped, outline + 1)


def _catalogue() -> dict[str, Sprite]:
    ages = [step / 5 for step in range(6)]
    strides = (0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7)
    player = {
        f"player_{name}": Sprite(frames, fps, feet=1)
        for name, (frames, fps) in hero.animations().items()
    }
    return player | {
        "enemy_walk": _standing([cast.beetle(turn) for turn in turns(6)], 12),
        "flyer": _standing([cast.bat(turn) for turn in turns(6)], 12, 3),
        "boss_idle": _standing([cast.warden(crouch) for crouch in (0, 0, 1, 1)], 4),
        "boss_walk": _standing([cast.warden(int(step == 0), stride=step) for step in strides], 9),
        "boss_jump": _standing([cast.warden(-1, -30)]),
        "boss_stomp": _standing([cast.warden(crouch, 6) for crouch in (7, 6, 4)], 8, looped=False),
        "boss_hurt": _standing([cast.warden(2, -4, hurt=True)]),
        "npc_idle": _standing([cast.owl(step // 4, blinking=step == 6) for step in range(8)], 5),
        "npc_talk": _standing(
            [cast.owl(step // 2, beak_open=step % 2 == 0) for step in range(4)], 8
        ),
        "sign": _standing([fixtures.sign()], outline=0),
        "switch_off": _standing([fixtures.lever(0)], outline=0),
        "switch_on": _standing([fixtures.lever(1)], outline=0),
        "checkpoint_off": _standing([fixtures.checkpoint(False)], outline=0),
        "checkpoint_on": _standing([fixtures.checkpoint(True, turn) for turn in turns(6)], 10, 0),
        "goal": _standing([fixtures.goal(turn) for turn in turns(6)], 6, 0),
        "shockwave": _standing([effects.shockwave(flicker) for flicker in (0, 2)], 14),
        "gem": Sprite([bordered(effects.gem(turn / 4)) for turn in turns(6)], 9),
        "heart": Sprite([effects.heart(True)]),
        "heart_empty": Sprite([effects.heart(False)]),
        "shot": Sprite([effects.shot(flicker) for flicker in (0, 1)], 20),
        "muzzle": Sprite([effects.flash(radius) for radius in (6.5, 5, 3)], 36, False),
        "spark": Sprite([effects.flash(radius) for radius in (4, 6, 4, 2)], 20, False),
        "dust": Sprite([effects.dust(age) for age in ages], 16, False),
        "poof": Sprite([effects.poof(age) for age in ages], 18, False),
        "white": Sprite([canvas(8, 8, WHITE)[0]]),
        "door": Sprite([fixtures.gate(TILE, TEAL)]),
        "platform": Sprite([fixtures.lift()]),
        "spikes": Sprite([fixtures.spikes()]),
        "ground": Sprite([terrain.block(terrain.MATERIALS[2], 0b01000100)]),
    }


def save(folder: Path) -> None:
    sheet, _ = canvas(SHEET_WIDTH, 2 * SHEET_WIDTH)
    lines = []
    x = y = bottom = 1
    for name, sprite in sorted(_catalogue().items(), key=lambda entry: -entry[1].frames[0].height):
        width, height = sprite.frames[0].size
        if x + width * len(sprite.frames) >= SHEET_WIDTH:
            x, y = 1, bottom
        pivot = [width // 2, height // 2 if sprite.feet is None else height - sprite.feet]
        place = {"x": x, "y": y, "w": width, "h": height, "frames": len(sprite.frames)}
        entry = place | {"fps": sprite.fps, "looped": sprite.looped, "pivot": pivot}
        lines.append(f'    "{name}": {json.dumps(entry)}')
        for frame in sprite.frames:
            put(sheet, frame, x, y)
            x += width
        x, bottom = x + 2, max(bottom, y + height + 2)
    sheet.crop((0, 0, max(SHEET_WIDTH, x), bottom)).save(folder / "sprites.png", optimize=True)
    head = f'{{\n  "version": 1,\n  "pixels_per_tile": {TILE},\n  "sprites": {{\n'
    (folder / "sprites.json").write_bytes(
        (head + ",\n".join(sorted(lines)) + "\n  }\n}\n").encode()
    )
