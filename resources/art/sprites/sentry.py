"""A guard from eight sides. He is one solid figure, cut into a slice for each row, so that the views agree.

Places on him are (right, forward), in pixels from his spine. View n is seen from n x 45 degrees towards his right.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, radians, sin, sqrt

from kit.canvas import Canvas
from kit.palette import BLUE, GOLD, IRON, RED, SKIN, WOOD, Ramp
from kit.shapes import SIZE, Point, glyph
from kit.strip import Strip

# A row, the middle of the ellipse there (right, forward), and its half width and half depth.
Slice = tuple[int, float, float, float, float]
# A ramp and a tone, from the place on a slice (right, forward) and the row.
Coat = Callable[[float, float, int], tuple[Ramp, float]]


@dataclass(frozen=True)
class _Part:
    coat: Coat
    keys: list[Slice]
    yaw: float = 0
    gloss: float = 2.2

    def slices(self) -> Iterator[Slice]:
        for above, below in pairwise(self.keys):
            for y in range(above[0], below[0]):
                share = (y - above[0]) / (below[0] - above[0])
                right, forward, wide, deep = (a + (b - a) * share for a, b in zip(above[1:], below[1:], strict=True))
                yield y, right, forward, wide, deep
        yield self.keys[-1]


def _plain(ramp: Ramp, tone: float) -> Coat:
    return lambda right, forward, y: (ramp, tone)


def _lathed(right: float, forward: float, *profile: tuple[int, float]) -> list[Slice]:
    return [(y, right, forward, radius, radius) for y, radius in profile]


def _surcoat(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    if y in (38, 39):
        return (GOLD, 9) if forward > 0 and abs(right) < 2 else (WOOD, 42.6 - y)
    if y > 48:
        return IRON, 5 + round(right + y) % 2 * 1.6
    if y == 48 or (forward > 0 and 28 < y < 37 and (abs(right) < 1 or (y in (31, 32) and abs(right) < 3))):
        return GOLD, 8.4
    if forward < 0 and y < 38 and abs(right + (y - 32) * 0.9) < 1.6:
        return WOOD, 4.4
    return RED, 6.4 - 1.6 * (y > 40 and round(abs(right)) % 4 == 0)


def _head(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    if y < 23 and forward > 1.2 + max(y - 20, 0) * 0.7:
        return SKIN, 8.6
    return IRON, 4.6 + y % 2 * 1.4


def _helmet(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    return (GOLD, 8) if y == 13 else (IRON, 5 if y == 16 else 8.4)


def _leg(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    return (BLUE, 4) if y < 55 else (WOOD, 7 if y < 57 else 2.6 if y == 63 else 4.6)


def _pauldron(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    return (GOLD, 7.6) if y == 29 else (IRON, 9.6 - (y - 24) * 0.5)


def _mail(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    return IRON, 5.6 + y % 2 * 1.2


_SHIELD = ((31, 7.2), (41, 7.2), (45, 6), (49, 3.6), (52, 1))


def _shield(right: float, forward: float, y: int) -> tuple[Ramp, float]:
    half = next(a + (b - a) * (y - top) / (low - top) for (top, a), (low, b) in pairwise(_SHIELD) if y <= low)
    border = y == 31 or abs(right) > half - 1.4
    if forward < 0:
        return (GOLD, 5.6) if border else (WOOD, 3 if y in (35, 43) else 5.6)
    return (GOLD, 8) if border or 0 <= y - 36 - abs(right) < 3.4 else (BLUE, 6.4 if right > 0 else 5.2)


def _figure() -> list[_Part]:
    trunk: list[Slice] = [(24, 0, 0, 5, 3.4), (26, 0, 0, 8, 4.6), (31, 0, 0.5, 7.6, 5.4), (39, 0, 0, 6.2, 4.4)]
    plume: list[Slice] = [(4, 0, -2, 1, 2), (6, 0, -2.6, 2.2, 4.4), (8, 0, -5, 1.8, 3.4), (12, 0, -8.4, 0.8, 1)]
    parts = [
        _Part(_surcoat, [*trunk, (48, 0, 0, 8.4, 6), (50, 0, 0, 8, 5.6)], gloss=1.7),
        _Part(_head, _lathed(0, 0.4, (16, 5), (21, 5), (23, 4.4), (25, 5.4)), gloss=1.4),
        _Part(_helmet, _lathed(0, 0.4, (8, 2), (9, 3.6), (11, 5), (13, 5.6), (14, 6.6), (15, 8.4), (16, 8.4)), gloss=3),
        _Part(_plain(RED, 7.4), plume),
        _Part(_mail, [(29, 9.6, 0, 2.4, 2.6), (35, 11, 0, 2.4, 2.6), (37, 12, 2.6, 2.6, 4.4), (38, 12, 3, 2, 3.6)]),
        _Part(_mail, [(29, -9.6, 0, 2.4, 2.6), (36, -10, -1, 2.4, 2.6), (39, -9.6, 1, 2, 3.4)]),
        _Part(_plain(WOOD, 6.6), _lathed(13, 8.6, (11, 1), (63, 1)), gloss=3),
        _Part(_plain(IRON, 9), _lathed(13, 8.6, (1, 0.9), (4, 1.2), (6, 2), (9, 2), (10, 1)), gloss=3),
        _Part(_plain(GOLD, 8), _lathed(13, 8.6, (11, 1.8), (12, 1.8))),
        _Part(_plain(SKIN, 7.6), _lathed(13, 8, (35, 2.2), (38, 2.2))),
        _Part(_shield, [(y, -10, 6.4, half, 1.3) for y, half in _SHIELD], radians(-33), 0.6),
    ]
    for side in (1, -1):
        x, stride = 4 * side, -1.2 * side
        shin: list[Slice] = [(51, x, stride, 2.8, 2.8), (54, x, stride, 2.6, 2.6), (55, x, stride, 3.2, 3.2)]
        foot: list[Slice] = [(59, x, stride, 2.3, 2.4), *((y, x * 1.1, stride + 2, 3, 4.6) for y in (62, 63))]
        parts.append(_Part(_leg, shin + foot, 0.25 * side))
        parts.append(_Part(_pauldron, _lathed(9 * side, 0, (24, 1.8), (25, 3), (27, 3.9), (29, 4)), gloss=3))
    return parts


def _seen(part: _Part, angle: float) -> Iterator[tuple[Point, float, Ramp, float]]:
    """The part's near side: each pixel, how near it is, and its ramp and tone."""
    c, s = cos(angle - part.yaw), sin(angle - part.yaw)
    for y, right, forward, wide, deep in part.slices():
        middle = SIZE / 2 + forward * sin(angle) - right * cos(angle)
        if wide == deep < 3:
            middle = round(middle)  # Keeps a thin shaft as wide in every view.
        half = sqrt((wide * c) ** 2 + (deep * s) ** 2)
        for x in range(round(middle - half), round(middle + half)):
            offset = x + 0.5 - middle
            across = offset / half
            facing = sqrt(max(1 - across * across, 0))
            near = offset * c * s * (deep**2 - wide**2) / half**2 + facing * wide * deep / half
            ramp, tone = part.coat(near * s - offset * c, near * c + offset * s, y)
            light = part.gloss * 2 * (0.8 * facing - 0.55 * across - 0.6)
            yield (x, y), near + right * sin(angle) + forward * cos(angle), ramp, tone + light


# For the views that show his face: its left column, then the eyes, the nose and the moustache.
_FACES = {
    0: (28, ".#....#. .#....#.", "...##... ...##...", ".######. ##....##"),
    1: (31, ".#...#. .#...#.", "....#.. ...##..", "..##### .##...#"),
    2: (34, ".#... .#...", "...#. ..###", ".###. ##..."),
}


def _face(canvas: Canvas, view: int) -> None:
    left, eyes, nose, moustache = _FACES[min(view, 8 - view)]
    for y, marks, ramp, tone in ((18, eyes, IRON, 1), (19, nose, SKIN, 10.4), (21, moustache, WOOD, 3.6)):
        mask = glyph(left, y, marks)
        canvas.paint({(SIZE - 1 - x, j) for x, j in mask} if view > 4 else mask, ramp, tone)


def _view(view: int) -> Canvas:
    canvas = Canvas()
    nearest: dict[Point, tuple[float, int]] = {}
    for index, part in enumerate(_figure()):
        for at, near, ramp, tone in _seen(part, view * pi / 4):
            if at not in nearest or near > nearest[at][0]:
                nearest[at] = (near, index)
                canvas.paint({at}, ramp, tone)
    for (x, y), (near, index) in nearest.items():
        # A nearer part shades its neighbours, most of all below it and to its right.
        for dx, dy, depth in ((0, -1, 2), (-1, 0, 2), (1, 0, 1.2)):
            other_near, other = nearest.get((x + dx, y + dy), (near, index))
            if other != index and other_near > near + 0.4:
                canvas.shade({(x, y)}, -depth)
                break
    if min(view, 8 - view) in _FACES:
        _face(canvas, view)
    return canvas.outlined()


def guard() -> Strip:
    return Strip([_view(view) for view in range(8)])
