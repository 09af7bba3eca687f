"""The pixel font, from the drawings in glyphs.txt. Accented letters are composed."""

import json
import unicodedata
from pathlib import Path

from paint import Picture, canvas, from_text, put
from palette import WHITE

CELL = (10, 14)
COLUMNS = 16
CAP_LINE, SMALL_LINE, BASELINE = 4, 6, 11
SPACE = 4
CEDILLA = "\u0327"
ACCENTS = {
    "\u0300": "#. .#",
    "\u0301": ".# #.",
    "\u0302": ".#. #.#",
    "\u0303": ".#.# #.#.",
    "\u0308": "#.#",
    "\u030a": ".#. #.# .#.",
    CEDILLA: ".# ##",
}


def _ink(text: str) -> Picture:
    return from_text(text, {"#": WHITE})


def _drawn() -> dict[str, str]:
    """Each block of the file is a line of characters over their drawings."""
    drawings: dict[str, str] = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text("utf-8").split("\n\n"):
        characters, *rows = (line.split() for line in block.splitlines())
        drawings.update(zip(characters, map(" ".join, zip(*rows))))
    return drawings


def _glyph(drawing: str, accent: str = "", capital: bool = False) -> tuple[Picture, int]:
    cell, _ = canvas(*CELL)
    letter = _ink(drawing)
    put(cell, letter, 1, CAP_LINE)
    if accent:
        mark = _ink(ACCENTS[accent])
        above = (CAP_LINE if capital else SMALL_LINE) - 1 - mark.height
        put(
            cell,
            mark,
            1 + (letter.width - mark.width + 1) // 2,
            BASELINE if accent == CEDILLA else above,
        )
    return cell, letter.width + 1


def save(folder: Path) -> None:
    drawings = _drawn()
    glyphs = {character: _glyph(drawing) for character, drawing in drawings.items()}
    glyphs[" "] = glyphs["\u00a0"] = canvas(*CELL)[0], SPACE
    without_dot = drawings | {"i": "... ... .#. .#. .#. .#. .#."}
    for character in map(chr, range(0xC0, 0x100)):
        if character not in glyphs:
            letter, accent = list(unicodedata.normalize("NFD", character))
            glyphs[character] = _glyph(without_dot[letter], accent, letter.isupper())

    characters = sorted(glyphs)
    sheet, _ = canvas(COLUMNS * CELL[0], -(-len(characters) // COLUMNS) * CELL[1])
    for index, character in enumerate(characters):
        put(sheet, glyphs[character][0], index % COLUMNS * CELL[0], index // COLUMNS * CELL[1])
    sheet.save(folder / "font.png", optimize=True)
    description = {
        "version": 1,
        "cell": CELL,
        "columns": COLUMNS,
        "baseline": BASELINE,
        "line_height": 13,
        "chars": "".join(characters),
        "advances": [glyphs[character][1] for character in characters],
    }
    lines = [
        f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in description.items()
    ]
    (folder / "font.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
