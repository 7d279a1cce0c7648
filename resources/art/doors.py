"""Doors. Each fills its picture, and has its handle on the right."""

from kit.canvas import Canvas
from kit.light import bevel, cylinder, dome, plate, recess, rivet
from kit.masonry import grime
from kit.noise import patches
from kit.palette import GOLD, IRON, WOOD
from kit.shapes import band, box, diamond, disc, glyph, polygon, rim, rounded, shrunk, whole
from kit.timber import beam, board

_KEYHOLE = ".##. #### #### .##. .##. .##."


def door() -> Canvas:
    canvas = Canvas(WOOD, 1)
    for index in range(6):
        board(canvas, box(5 + 9 * index, 0, 8, 64), 7.4 - index % 2 * 0.8, index + 31)
    for frame in (box(0, 0, 5, 64), box(59, 0, 5, 64), band(0, 4)):
        beam(canvas, frame, 3.6, 2)
    for y in (13, 49):
        spear = polygon((42, y + 2), (47, y - 3), (55, y + 2), (55, y + 3), (47, y + 8))
        plate(canvas, box(4, y, 42, 5) | spear, IRON, 4.4)
        cylinder(canvas, box(2, y - 3, 4, 11), IRON, 5)
        for x in range(10, 48, 9):
            rivet(canvas, x, y + 1)
    plate(canvas, diamond(47, 29, 6), IRON, 4)
    plate(canvas, rim(disc(47, 35, 6), 2), GOLD, 7.6)
    dome(canvas, disc(47, 29, 2.4), GOLD, 8)
    grime(canvas)
    return canvas


def iron_door() -> Canvas:
    canvas = Canvas(IRON, 5.4)
    canvas.shade(patches(whole(), (4, 16), 0.55, 3), 0.8)
    for level, by in ((0.58, -1.4), (0.68, 1)):
        canvas.shade(patches(band(48, 16), (2, 16), level, 5), by, WOOD)
    for left in (9, 35):
        bevel(canvas, box(left, 41, 20, 14), -2)
    plate(canvas, rim(whole(), 6) | band(31, 7), IRON, 6.4, 2)
    for along in range(2, 64, 8):
        for x, y in ((along + 1, 2), (along + 1, 60), (along + 1, 33)):
            rivet(canvas, x, y, tone=8)
    for y in (12, 22, 42, 51):
        rivet(canvas, 2, y, tone=8)
        rivet(canvas, 60, y, tone=8)
    hatch = box(17, 9, 30, 19)
    plate(canvas, hatch, IRON, 7)
    recess(canvas, shrunk(hatch, 2), IRON, 1)
    for x in range(22, 44, 6):
        cylinder(canvas, box(x, 11, 2, 15), IRON, 6.6)
    plate(canvas, rounded(box(47, 27, 10, 15), 2), GOLD, 6.6)
    canvas.paint(glyph(50, 31, _KEYHOLE), GOLD, 0)
    grime(canvas)
    return canvas
