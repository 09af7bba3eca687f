"""The game's colours: a valley at dusk. Each ramp runs from shadow to light."""

Colour = tuple[int, int, int, int]
Ramp = list[Colour]


def ramp(colours: str) -> Ramp:
    """Opaque colours from hexadecimal words."""
    return [(red, green, blue, 255) for red, green, blue in map(bytes.fromhex, colours.split())]


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(first, second))
    return red, green, blue, alpha


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)


CLEAR: Colour = (0, 0, 0, 0)
INK, PANEL, MUTED, PAPER, WHITE = ramp("1a1428 2b2342 8f86ad fff4dc ffffff")

SOIL = ramp("2a1b31 38233a 573343 7d4a4b a66a55 cf9468")
ROCK = ramp("16122a 1f1938 332a57 4b3f7a 685ba0 9186c6")
BRICK = ramp("2b1f38 3a2a45 684759 9a6c6c c79a82 edc9a0")
SLATE = ramp("1d1d38 272848 3a3f68 535f8c 7486ae a2b6d4")
WOOD = ramp("35202f 5c3538 8a5240 b97a4c e3ac6b")
IRON = ramp("241f3a 403c60 67688e 9ba2c0 dde3f2")

GRASS = ramp("1f4a4a 2c7555 4fa55a 8fce5f d6ee84")
PINE = ramp("1b2f47 20475a 296866 3f8f70 7dbd7e")
BLOSSOM = ramp("5a2a55 963d66 d4607a f5948f ffcfb0")
TEAL = ramp("1b3a55 1f6a78 2aa39c 4fd6c0 c0fbe4")
SNOW = ramp("5f6aa3 8f9bd0 bfc7ec e6e6fb fffaf5")
GOLD = ramp("7a3f35 c2722f f0a03c ffc857 fff0a8")
CORAL = ramp("541f3d 96304a d1434d f2604f ffa080")
FUR = ramp("8a3436 c9522f f07f36 ffaa55")
CLOTH = ramp("252550 353d7d 4a62ad 7494d6")
VIOLET = ramp("351f5c 5c359a 8f55d1 c58cf0 f1d4ff")

# From the zenith to the horizon.
SKY = ramp("35357a 4d4c99 7a64ad b57cb0 ea9aa4 ffbf9b ffe2ae")
