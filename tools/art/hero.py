"""The player: a fox with a scarf, posed limb by limb."""

from dataclasses import dataclass
from math import cos, pi, sin

from paint import Picture, Point, canvas, discs, fill, from_text, outlined, put, rounded, shade
from palette import BLOSSOM, CLOTH, FUR, GOLD, INK, PAPER, TEAL, WOOD, mix

SIZE = 32
FEET = (16, 31)
KEY = {
    "d": FUR[1],
    "o": FUR[2],
    "l": FUR[3],
    "t": FUR[0],
    "p": BLOSSOM[4],
    "w": PAPER,
    "s": mix(PAPER, FUR[1], 0.25),
    "K": INK,
}

HEAD = """
.tt......tt....
.ttt....ttt....
.opoo...opoo...
.oppoo..oppo...
.dppoollllll...
.dooooollllll..
.doooooKoooKo..
ddoooooKoooKo..
sdooooooowwwwwK
.swwooowwwwwww.
..sswwwwwwws...
"""
HEAD_FRONT = """
.tt........tt.
.ttt......ttt.
.opoo....oopo.
.oppoo..ooppo.
.dppoollllppo.
.doooolllllll.
.dooKooooKooo.
ddooKooooKoool
swwooowwooowww
.swwwwKKwwwww.
..sswwwwwwws..
"""


@dataclass(frozen=True)
class Pose:
    """Feet are measured from the ground below the hips, and the hand from the shoulder."""

    near_foot: Point = (-2, 0)
    far_foot: Point = (2, 0)
    hand: Point = (0, 5)
    crouch: int = 0
    lean: int = 0
    # How far the tail and the scarf are lifted, from 0 (hanging) to 1 (streaming level).
    wind: float = 0.0
    phase: float = 0.0
    aiming: bool = False
    eyes_shut: bool = False


def _tail(picture: Picture, root: Point, reach: Point, curl: float) -> None:
    spine = [
        (root[0] + reach[0] * t / 7, root[1] + reach[1] * (t / 7) ** 2 + curl * t / 7, radius)
        for t, radius in enumerate((1.3, 1.7, 2.3, 2.9, 3.1, 2.9, 2.2, 1.3))
    ]
    shade(picture, discs(picture.size, spine[:6]), FUR[1:], 1)
    fill(picture, discs(picture.size, spine[6:]), PAPER)


def side(pose: Pose) -> Picture:
    picture, pen = canvas(SIZE, SIZE)
    x, y = 15 + pose.lean, 15 + pose.crouch
    _tail(picture, (13, y + 8), (-9, -6 + 3 * pose.wind), sin(pose.phase))
    for step in range(9):
        drop = step * (1 - pose.wind) * 0.7 + sin(pose.phase - step * 0.8) * step * (
            0.06 + 0.12 * pose.wind
        )
        along = x - 3 - step * (0.4 + 0.6 * min(pose.wind, 1))
        pen.line((along, y + drop, along, y + 1 + drop), TEAL[2 + step // 2 % 2])
    for (across, lift), tone in ((pose.far_foot, 0), (pose.near_foot, 1)):
        foot_x, foot_y = round(15 + across), round(29 - lift)
        pen.line(
            [
                (15 + across * 0.3, y + 8),
                (15 + across * 0.7 + lift * 0.4, (y + 9 + foot_y) / 2),
                (foot_x, foot_y),
            ],
            FUR[tone],
            2,
        )
        pen.rectangle((foot_x - 1, foot_y - 1, foot_x + 1, foot_y + 1), WOOD[1 + tone])
        pen.line((foot_x, foot_y + 1, foot_x + 2, foot_y + 1), WOOD[1 + tone])
    shade(picture, rounded(picture.size, (x - 4, y, x + 4, y + 9), 2), CLOTH[1:], 2)
    pen.line((x - 4, y + 7, x + 4, y + 7), WOOD[1])
    pen.point((x + 2, y + 7), GOLD[3])
    hand = (x + 6, 17.5) if pose.aiming else (x + pose.hand[0], y + 2 + pose.hand[1])
    pen.line([(x - 1, y + 3), hand], CLOTH[3], 2)
    shade(picture, rounded(picture.size, (x - 4, y - 1, x + 5, y + 2), 1), TEAL[1:4], 1)
    head = (
        HEAD.replace("oKoooKo", "ooooooo", 1).replace("oKoooKo", "KKoooKK")
        if pose.eyes_shut
        else HEAD
    )
    put(picture, from_text(head, KEY), x - 6, y - 11)
    if pose.aiming:
        shade(picture, rounded(picture.size, (hand[0], 16, 27, 19), 1), GOLD[1:], 1)
        pen.line((27, 15, 27, 20), GOLD[4])
    fill(picture, discs(picture.size, [(hand[0] + 0.5, hand[1] + 0.5, 1.6)]), PAPER)
    return outlined(picture)


def end_on(front: bool, phase: float, stride: float) -> Picture:
    """Seen from the front or from behind, as the 3D views do."""
    picture, pen = canvas(SIZE, SIZE)
    y = 15 + (cos(phase * (2 if stride else 1)) < 0)
    tail = ((16, y + 8), (7 * sin(phase) if stride else 6 + sin(phase), -6), 0.0)
    if front:
        _tail(picture, *tail)
    for x, swing in ((12, sin(phase)), (17, -sin(phase))):
        foot = 30 - round(stride * max(swing, 0))
        pen.rectangle((x + 1, y + 8, x + 2, max(foot, y + 8)), FUR[1])
        pen.rectangle((x, foot - 2, x + 2, foot), WOOD[2])
        arm, hand = 9 if x == 12 else 21, y + 6 + round(stride * swing / 2)
        pen.rectangle((arm, y + 2, arm + 1, hand), CLOTH[2])
        pen.rectangle((arm, hand, arm + 1, hand + 1), PAPER)
    shade(picture, rounded(picture.size, (11, y, 20, y + 9), 2), CLOTH[1:], 2)
    pen.line((11, y + 7, 20, y + 7), WOOD[1])
    shade(picture, rounded(picture.size, (10, y - 1, 21, y + 2), 1), TEAL[1:4], 1)
    from_behind = {**KEY, "K": FUR[2], "p": FUR[1], "w": FUR[2], "s": FUR[1]}
    put(picture, from_text(HEAD_FRONT, KEY if front else from_behind), 9, y - 11)
    if front:
        pen.line((15, y + 7, 16, y + 7), GOLD[3])
    else:
        pen.line((14, y + 1, 13 - sin(phase), y + 6), TEAL[3], 2)
        _tail(picture, *tail)
    return outlined(picture)


def _running(phase: float, aiming: bool) -> Pose:
    near, far = ((5.5 * cos(turn), max(0, -4 * sin(turn) + 0.8)) for turn in (phase, phase + pi))
    hand = (-4 * cos(phase), 3)
    return Pose(near, far, hand, -(abs(cos(phase)) > 0.8), 1, 0.95, phase, aiming)


def animations() -> dict[str, tuple[list[Picture], int]]:
    """Each animation's frames, and how many are shown in a second."""
    cycle = [step * pi / 4 for step in range(8)]
    flutter = cycle[::2]
    poses = {
        "idle": (
            [
                Pose(crouch=int(turn >= pi), phase=turn, eyes_shut=turn == cycle[6])
                for turn in cycle
            ],
            6,
        ),
        "run": ([_running(turn, False) for turn in cycle], 16),
        "run_shoot": ([_running(turn, True) for turn in cycle], 16),
        "jump": ([Pose((-3, 0), (4, 4), (-4, 3), -1, 1, 0.2, turn) for turn in flutter], 12),
        "fall": ([Pose((-3, 3), (3, 1), (-6, -1), -1, 0, 1.7, turn) for turn in flutter], 14),
        "wall": ([Pose((4, 1), (5, 5), (6, 0), 0, -1, 1.5, turn) for turn in flutter], 12),
        "shoot": (
            [Pose((-4, 0), (3, 0), lean=lean, wind=0.5, aiming=True) for lean in (-1, 0)],
            12,
        ),
        "hurt": (
            [Pose((3, 2), (6, 4), (5, 0), 0, -2, 1.4, turn, eyes_shut=True) for turn in cycle[::4]],
            10,
        ),
    }
    result = {
        name: ([side(pose) for pose in frames], rate) for name, (frames, rate) in poses.items()
    }
    for name, front in (("front", True), ("back", False)):
        result[f"{name}_idle"] = [end_on(front, turn, 0) for turn in flutter], 3
        result[f"{name}_run"] = [end_on(front, turn, 4) for turn in cycle], 16
    return result
