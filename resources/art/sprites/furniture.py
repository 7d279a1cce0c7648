"""Things of wood and stone that stand in a room."""

from kit.canvas import Canvas
from kit.light import bevel, cylinder, dome, groove, plate, rivet
from kit.masonry import crack, weather
from kit.motifs import candle
from kit.noise import patches
from kit.palette import BONE, EARTH, GOLD, IRON, LEAF, MOSS, RED, SAND, STONE, WOOD
from kit.shapes import band, box, disc, glyph, line, mirrored, moved, oval, paired, polygon, rim, rounded, turned
from kit.timber import board


def barrel() -> Canvas:
    canvas = Canvas()
    body = turned((10, 33), (12, 38), (13, 44), (13, 52), (12, 58), (10, 63), (7, 64))
    cylinder(canvas, body, WOOD, 6.4, 2.6)
    canvas.shade(patches(body, (2, 8), 0.6, 2), -0.8)
    for end, belly in ((24, 22), (28, 27)):
        canvas.shade(paired(line((end, 34), (belly, 43), (belly, 53), (end, 63))), -2.2)
    canvas.shade(box(32, 34, 1, 30), -2.2)
    for y in (36, 42, 53, 59):
        hoop = {(x, y + row + (abs(x - 31.5) < 8)) for x in range(64) for row in (0, 1)} & body
        cylinder(canvas, hoop, IRON, 6)
        canvas.shade({(27, y + 1)}, 3)
    canvas.paint(oval(32, 33, 10, 2.6), WOOD, 9)
    canvas.paint(oval(32, 33, 8, 1.4), WOOD, 4.6)
    return canvas.outlined()


def pillar() -> Canvas:
    canvas = Canvas()
    shaft = turned((7, 9), (8, 40), (8, 55))
    cylinder(canvas, shaft, STONE, 8)
    for x in (26, 29, 33, 36):
        canvas.shade(box(x, 13, 1, 39), -1.6)
    weather(canvas, shaft, 4, 0.6)
    groove(canvas, (band(25, 1) | band(40, 1) | crack((33, 41), 4, 2)) & shaft)
    for ring in (((8, 10), (8, 12)), ((11, 4), (10, 6), (7, 9)), ((8, 53), (9, 55)), ((10, 55), (11, 57), (11, 59))):
        cylinder(canvas, turned(*ring), STONE, 8.4)
    for slab in (box(20, 59, 24, 5), box(20, 0, 24, 4)):
        plate(canvas, slab, STONE, 7.4, reach=0)
        weather(canvas, slab, 1, 0.7)
    return canvas.outlined()


def chest() -> Canvas:
    canvas = Canvas()
    lid = rounded(box(16, 39, 32, 20), 4) & band(39, 10)
    canvas.paint(lid | box(16, 49, 32, 14), WOOD, 1.5)
    for y, tone in ((39, 8), (44, 6.6), (51, 5.4), (57, 5)):
        board(canvas, box(16, y, 32, 4 if y < 50 else 5) & canvas.covered(), tone, y)
    plate(canvas, (paired(box(19, 39, 4, 24)) | band(48, 3) | band(61, 2)) & canvas.covered(), GOLD, 7)
    canvas.paint(box(16, 49, 32, 1), GOLD, 2.6)
    for y in (42, 53, 57):
        canvas.shade({(20, y), (42, y)}, 4)
    plate(canvas, turned((4, 46), (4, 54), (1, 57)), GOLD, 8.6)
    canvas.paint(glyph(31, 49, "## ## .# .#"), GOLD, 0)
    canvas.paint(paired(box(17, 63, 5, 1)), GOLD, 4)
    return canvas.outlined()


def table() -> Canvas:
    canvas = Canvas()
    canvas.paint(paired(box(19, 47, 3, 15)) | box(14, 56, 36, 2), WOOD, 3)
    leg = box(12, 47, 4, 17) | box(11, 52, 6, 3) | box(11, 62, 6, 2)
    for side in (leg, mirrored(leg)):
        cylinder(canvas, side, WOOD, 5.4, 2)
    board(canvas, box(11, 46, 42, 4), 4, 2)
    board(canvas, turned((20, 40), (24, 44)), 8, 3)
    plate(canvas, box(8, 44, 48, 3), WOOD, 6)
    plate(canvas, turned((6, 40), (7, 44), (7, 51), (0, 55)), RED, 6)
    canvas.paint(paired(line((26, 50), (31, 53))), GOLD, 8)
    candle(canvas, 31, 40, 8)
    plate(canvas, box(29, 40, 7, 2), GOLD, 8)
    canvas.paint(rim(box(20, 35, 4, 5)), IRON, 6)
    cylinder(canvas, box(15, 34, 6, 8), IRON, 7.6)
    canvas.paint(oval(18, 33.5, 3.4, 1.6), BONE, 11)
    dome(canvas, oval(44, 39.5, 6, 3), SAND, 7, 2)
    canvas.shade({(x + dy, 38 + dy) for x in (40, 43, 46) for dy in (0, 1)}, 3)
    return canvas.outlined()


def gravestone() -> Canvas:
    canvas = Canvas()
    slab = (disc(32, 41, 11) | box(21, 41, 22, 19)) - polygon((37, 29), (39, 36), (45, 37), (45, 29))
    canvas.paint(moved(slab, 2, 0), STONE, 3.6)
    canvas.paint(slab, STONE, 7)
    weather(canvas, slab, 8)
    bevel(canvas, slab, 2.4)
    groove(canvas, box(31, 35, 2, 13) | box(27, 39, 10, 2), 4)
    groove(canvas, glyph(25, 50, "###.##.####.## . . .##.####.###"), 3)
    canvas.shade(patches(slab & band(55, 5), (4, 4), 0.45, 3), -1, MOSS)
    dome(canvas, oval(33, 64, 17, 6) & band(0, 64), EARTH, 4.6, 2)
    for x in (17, 24, 43):
        canvas.paint(glyph(x, 57, "..#.. #.#.# #.##. .###."), LEAF, 6)
    rivet(canvas, 36, 60, STONE, 5)
    return canvas.outlined()
