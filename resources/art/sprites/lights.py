"""Things that burn. Flames are drawn after the outline, so that they have none."""

from kit.canvas import Canvas
from kit.light import cylinder, dome, plate
from kit.motifs import candle, flame
from kit.palette import FIRE, GOLD, IRON
from kit.shapes import band, box, disc, line, moved, oval, paired, rim, turned


def lamp() -> Canvas:
    canvas = Canvas()
    cylinder(canvas, turned((4, 0), (2, 2)), IRON, 5)
    canvas.paint(box(31, 2, 2, 5), IRON, lambda x, y: 7 - 3 * ((x + y) % 2))
    glass = turned((6, 11), (4, 21))
    canvas.paint(glass, FIRE, lambda x, y: 12.4 - (abs(x - 31.5) + abs(y - 16) * 0.6) * 0.8)
    canvas.paint(paired(line((28, 11), (29, 20))), GOLD, 4)
    cylinder(canvas, turned((1, 6), (3, 8), (8, 11), (7, 12)), GOLD, 6)
    cylinder(canvas, turned((5, 20), (5, 22), (1, 23), (1, 25)), GOLD, 6)
    return canvas.outlined()


def brazier() -> Canvas:
    canvas = Canvas()
    leg = line((27, 47), (28, 52), (26, 57), (22, 62), (20, 62))
    plate(canvas, paired(leg | moved(leg, 1, 0) | moved(leg, 0, 1)), IRON, 5, 0)
    cylinder(canvas, box(31, 47, 2, 15), IRON, 4)
    cylinder(canvas, box(27, 52, 10, 2), GOLD, 6.6)
    cylinder(canvas, oval(32, 40, 12, 9) & band(40, 9), IRON, 5)
    canvas.paint({(x, y) for x in range(24, 41, 3) for y in (43, 44)}, FIRE, 6.4)
    cylinder(canvas, box(19, 39, 26, 3), GOLD, 7.4)
    canvas.outlined()
    flame(canvas, 32, 38, 11, 26)
    canvas.paint({(25, 15), (38, 11), (38, 12), (30, 8), (42, 19)}, FIRE, 8)
    return canvas


def candles() -> Canvas:
    canvas = Canvas()
    plate(canvas, rim(oval(32, 34, 11, 9), 2) & band(35, 10), GOLD, 7)
    cylinder(canvas, turned((1, 31), (1, 57), (3, 60), (7, 62), (7, 64)) & band(0, 63), GOLD, 7)
    canvas.paint(box(25, 63, 14, 1), GOLD, 4)
    for y in (42, 51):
        dome(canvas, disc(32, y, 2.6), GOLD, 8)
    cups = ((21, 34), (30, 30), (40, 34))
    for x, y in cups:
        plate(canvas, box(x - 1, y, 5, 2), GOLD, 8)
    canvas.outlined()
    for x, y in cups:
        candle(canvas, x, y, 7)
    return canvas
