"""Small things that several drawings share."""

from kit.canvas import Canvas
from kit.light import dome, shadow
from kit.noise import pick
from kit.palette import BONE, FIRE, LEAF, Ramp
from kit.shapes import Mask, Point, box, edge, glyph, line, moved, oval, polygon, shrunk

_LEAVES = (".##. #### .### ..#.", ".##. #### ###. .#..", ".###. ##### .###.", "##.. ###. #### .##.")


def leaf(canvas: Canvas, at: Point, tone: float) -> None:
    blade = glyph(at[0] - 2, at[1] - 2, pick(_LEAVES, *at))
    shadow(canvas, blade, depth=1.3)
    canvas.paint(blade, LEAF, tone)
    canvas.shade(edge(blade, 0, -1) & edge(blade, -1, 0), 1.5)
    canvas.shade(edge(blade, 0, 1), -0.7)


def blossom(canvas: Canvas, x: int, y: int, ramp: Ramp, tone: float) -> None:
    petals = glyph(x - 1, y - 1, ".#. ### .#.")
    shadow(canvas, petals)
    canvas.paint(petals, ramp, tone)
    canvas.shade({(x, y)}, 3)
    canvas.shade({(x + 1, y), (x, y + 1)}, -1)


def flame(canvas: Canvas, x: int, base: int, radius: int, height: int) -> None:
    """Five tongues of fire, hotter towards the heart."""
    fire: Mask = oval(x, base - 2, radius * 0.85, 3)
    for place, rise, lean in ((-0.65, 0.55, -2), (0.65, 0.62, 2), (-0.3, 0.82, -1), (0.35, 0.74, 2), (0, 1, 1)):
        middle, top, half = x + round(place * radius), base - round(rise * height), max(round(radius * 0.36), 2)
        waist = (top + 2 * base) // 3
        fire |= polygon((x, base), (middle - half, waist), (middle + lean, top), (middle + half, waist), (x + 2, base))
    for tone in (4, 6, 7, 8, 9, 10, 12):
        canvas.paint(fire, FIRE, tone)
        fire = shrunk(fire | moved(fire, 0, 1)) & moved(fire, 0, 2) & fire


def candle(canvas: Canvas, x: int, base: int, height: int) -> None:
    top = base - height
    canvas.paint(box(x, top, 3, height), BONE, lambda i, j: 10.5 - 1.5 * (i - x) - (j - top) * 0.15)
    canvas.paint(line((x - 1, top), (x - 1, top + 2)), BONE, 10)
    canvas.paint(glyph(x, top - 6, ".#. .#. ### ### ### .#."), FIRE, 7.5)
    canvas.paint(box(x + 1, top - 4, 1, 3), FIRE, 12)


def skull(canvas: Canvas, x: int, y: int, tone: float) -> None:
    """Eleven pixels square, from its top left corner."""
    dome(canvas, oval(x + 5.5, y + 4.5, 5.5, 4.5) | box(x + 2, y + 7, 7, 4), BONE, tone, 2)
    canvas.paint(glyph(x + 2, y + 4, "##...## ###.### .#...#. ...#..."), BONE, 0)
    canvas.paint(glyph(x + 3, y + 9, "#.#.# #.#.#"), BONE, tone - 5)


def long_bone(canvas: Canvas, start: Point, end: Point, tone: float) -> None:
    shaft = line(start, end)
    bone = shaft | moved(shaft, 0, 1)
    for x, y in (start, end):
        bone |= box(x - 1, y - 1, 2, 4)
    shadow(canvas, bone)
    canvas.paint(bone, BONE, tone)
    canvas.shade(edge(bone, 0, 1), -2.5)
