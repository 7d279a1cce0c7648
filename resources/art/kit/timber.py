"""Sawn wood."""

from kit.canvas import Canvas
from kit.light import bevel, shadow
from kit.noise import chance, clouds, pick
from kit.palette import WOOD
from kit.shapes import Mask, shrunk, transposed


def _grain(face: Mask, seed: int) -> dict[int, Mask]:
    """Upright grain that bends round a knot, as the pixels to shade by each amount."""
    knot_x, knot_y = pick(sorted(shrunk(face, 3) or face), seed)
    knotted = chance(seed, 1) < 0.6
    marks: dict[int, Mask] = {-2: set(), -1: set(), 1: set()}
    for x, y in face:
        reach = (x - knot_x) ** 2 + ((y - knot_y) / 1.8) ** 2 if knotted else 999
        ring = (x + 4 * clouds(x, y, (8, 32), seed) + (x - knot_x) * -9 / (reach + 6)) % 3.6
        if reach < 1.3 or 5 < reach < 8:
            marks[-2].add((x, y))
        elif ring < 1 and clouds(x, y, (2, 16), seed + 1) > 0.3:
            marks[-1].add((x, y))
        elif ring > 2.5 and clouds(x, y, (2, 8), seed + 2) > 0.55:
            marks[1].add((x, y))
    return marks


def board(canvas: Canvas, face: Mask, tone: float, seed: int, contrast: float = 1) -> None:
    """A board whose grain runs along its longer side."""
    upright = len({y for _, y in face}) >= len({x for x, _ in face})
    canvas.paint(face, WOOD, tone)
    for by, marks in _grain(face if upright else transposed(face), seed).items():
        canvas.shade(marks if upright else transposed(marks), by * contrast)
    bevel(canvas, face, 1.6 * contrast)


def beam(canvas: Canvas, face: Mask, tone: float, seed: int) -> None:
    """A board that stands proud of what is behind it."""
    shadow(canvas, face, 2, 2.4)
    board(canvas, face, tone, seed)
