"""Things to pick up."""

from kit.canvas import Canvas
from kit.light import cylinder, dome, plate
from kit.palette import GOLD, IRON, RED, TEAL, WOOD
from kit.shapes import band, box, disc, glyph, line, shrunk

_GLINT = "..#.. ..#.. ##### ..#.. ..#.."


def key() -> Canvas:
    canvas = Canvas()
    plate(canvas, glyph(33, 56, "###### ###### ###... #####. #####. ###... ######"), GOLD, 7.6, 0)
    cylinder(canvas, box(30, 48, 4, 15), GOLD, 8)
    canvas.paint(box(31, 63, 2, 1), GOLD, 5)
    plate(canvas, box(29, 51, 6, 2), GOLD, 9)
    bow = disc(32, 40, 4) | disc(28, 45, 4) | disc(36, 45, 4)
    plate(canvas, bow - box(26, 44, 2, 2) - box(36, 44, 2, 2) - box(31, 38, 2, 2), GOLD, 8.4)
    dome(canvas, disc(32, 44, 2.4), TEAL, 8)
    canvas.outlined()
    canvas.paint(glyph(39, 35, _GLINT), GOLD, 12)
    return canvas


def potion() -> Canvas:
    canvas = Canvas()
    flask = (disc(32, 56, 8.4) | box(29, 43, 6, 8)) & band(0, 63)
    cylinder(canvas, box(30, 39, 4, 4), WOOD, 8, 2)
    cylinder(canvas, flask, IRON, 8, 2)
    liquid = shrunk(flask) & band(53, 11)
    dome(canvas, liquid, RED, 7, 2.4)
    canvas.shade(liquid & band(53, 1), 2)
    canvas.paint(box(29, 63, 6, 1), IRON, 6)
    cylinder(canvas, box(28, 42, 8, 2), IRON, 9.6, 2)
    cylinder(canvas, box(29, 46, 6, 1), GOLD, 8)
    canvas.paint(line((28, 51), (26, 54), (26, 56)), IRON, 12)
    canvas.paint({(34, 56), (31, 59), (36, 58)}, RED, 11)
    return canvas.outlined()
