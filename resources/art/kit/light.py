"""Turns flat shapes into forms. The light comes from the top left."""

from math import sqrt

from kit.canvas import Canvas
from kit.palette import IRON, Ramp
from kit.shapes import Mask, edge, moved


def bevel(canvas: Canvas, mask: Mask, depth: float) -> None:
    """Raises a shape, or sinks it if the depth is negative."""
    canvas.shade(edge(mask, 0, -1), depth)
    canvas.shade(edge(mask, -1, 0), depth * 0.6)
    canvas.shade(edge(mask, 0, 1), -depth)
    canvas.shade(edge(mask, 1, 0), -depth * 0.6)


def shadow(canvas: Canvas, mask: Mask, reach: int = 1, depth: float = 2) -> None:
    for step in range(1, reach + 1):
        canvas.shade((moved(mask, step, step) | moved(mask, 0, step)) - mask, -depth / reach)


def plate(canvas: Canvas, mask: Mask, ramp: Ramp, tone: float, reach: int = 1) -> None:
    """A flat, bevelled piece that lies on what is already drawn."""
    shadow(canvas, mask, reach)
    canvas.paint(mask, ramp, tone)
    bevel(canvas, mask, 2)


def recess(canvas: Canvas, mask: Mask, ramp: Ramp, tone: float) -> None:
    canvas.paint(mask, ramp, tone)
    for reach in (1, 3):
        canvas.shade(edge(mask, -reach, -reach), -1)


def groove(canvas: Canvas, mask: Mask, depth: float = 2) -> None:
    canvas.shade(mask, -depth)
    canvas.shade(moved(mask, 0, 1) - mask, depth / 2)


def cylinder(canvas: Canvas, mask: Mask, ramp: Ramp, tone: float, contrast: float = 3) -> None:
    """An upright round form: each row is lit across its own width."""
    spans: dict[int, list[int]] = {}
    for x, y in sorted(mask):
        spans.setdefault(y, []).append(x)

    def lit(x: int, y: int) -> float:
        left, right = spans[y][0], spans[y][-1] + 1
        across = 2 * (x + 0.5 - left) / (right - left) - 1
        return tone + contrast * 2 * (0.8 * sqrt(1 - across * across) - 0.55 * across - 0.6)

    shadow(canvas, mask, depth=1.5)
    canvas.paint(mask, ramp, lit)


def dome(canvas: Canvas, mask: Mask, ramp: Ramp, tone: float, contrast: float = 3) -> None:
    """A form lit like the ball that fills its bounds."""
    xs, ys = [x for x, _ in mask], [y for _, y in mask]
    left, top = min(xs), min(ys)
    width, height = max(xs) + 1 - left, max(ys) + 1 - top

    def lit(x: int, y: int) -> float:
        u, v = 2 * (x + 0.5 - left) / width - 1, 2 * (y + 0.5 - top) / height - 1
        return tone + contrast * 2 * (0.7 * sqrt(max(1 - u * u - v * v, 0)) - 0.45 * u - 0.55 * v - 0.5)

    shadow(canvas, mask, depth=1.5)
    canvas.paint(mask, ramp, lit)


def rivet(canvas: Canvas, x: int, y: int, ramp: Ramp = IRON, tone: float = 7) -> None:
    canvas.shade({(x + 2, y + 1), (x + 1, y + 2), (x, y + 2), (x + 2, y + 2)}, -2)
    canvas.paint({(x, y)}, ramp, tone + 3)
    canvas.paint({(x + 1, y), (x, y + 1)}, ramp, tone)
    canvas.paint({(x + 1, y + 1)}, ramp, tone - 3)
