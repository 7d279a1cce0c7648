"""Walls of wood, iron and clipped leaves."""

from kit.canvas import Canvas
from kit.light import bevel, groove, plate, recess, rivet
from kit.masonry import coursed, crack, grime, lay, weather
from kit.motifs import blossom, leaf
from kit.noise import chance, clouds, patches, pick, scatter
from kit.palette import BONE, IRON, LEAF, RED, STONE, TEAL, WOOD
from kit.shapes import band, box, line, mirrored, polygon, shrunk, whole
from kit.timber import beam, board


def planks() -> Canvas:
    canvas = Canvas(WOOD, 1.5)
    for index, (x, width) in enumerate(((0, 11), (11, 10), (21, 12), (33, 9), (42, 12), (54, 10))):
        board(canvas, box(x, 0, width - 1, 64), (8, 7, 8.3, 7.3, 8, 7)[index], index + 11)
    for y in (6, 50):
        beam(canvas, box(0, y, 64, 7), 6, y)
        for x in (4, 15, 26, 36, 47, 58):
            rivet(canvas, x, y + 2, tone=6)
    grime(canvas)
    return canvas


def metal() -> Canvas:
    canvas = Canvas(TEAL, 1)
    for x in (0, 32):
        for y in (0, 32):
            sheet = box(x, y, 31, 31)
            canvas.paint(sheet, TEAL, 6 + (x != y) * 0.5)
            canvas.shade(polygon((x, y + 22), (x + 22, y), (x + 30, y), (x, y + 30)) & sheet, 0.9)
            canvas.shade(patches(sheet, (4, 16), 0.6, x + y), -0.9)
            bevel(canvas, sheet, 2.4)
            bevel(canvas, shrunk(sheet, 6), -1.6)
            for dx, dy in ((2, 2), (14, 2), (26, 2), (2, 14), (26, 14), (2, 26), (14, 26), (26, 26)):
                rust = box(x + dx, y + dy + 2, 2, pick((0, 0, 2, 5), x, y, dx, dy))
                canvas.shade(rust | box(x + dx, y + dy, 1, len(rust)), -0.6, WOOD)
                rivet(canvas, x + dx, y + dy, TEAL, 8.5)
    for y in (41, 45, 49, 53):
        recess(canvas, box(41, y - 1, 13, 2), TEAL, 2)
        canvas.shade(box(41, y + 1, 13, 1), 2)
    groove(canvas, line((10, 19), (18, 12)) | line((14, 20), (19, 16)), 1.6)
    plate(canvas, box(11, 43, 9, 7), IRON, 6)
    rivet(canvas, 14, 45)
    grime(canvas)
    return canvas


def half_timber() -> Canvas:
    canvas = Canvas(BONE, 9)
    weather(canvas, whole(), 6, 0.7)
    groove(canvas, crack((22, 5), 6, 3) | crack((48, 32), 4, 8))
    canvas.paint(band(51, 13), STONE, 2)
    lay(canvas, coursed([(12, (5, 26, 44))], 52), STONE, (6, 7), 2)
    brace = polygon((3, 24), (3, 17), (30, 44), (30, 51))
    for index, timber in enumerate((brace, mirrored(brace), box(29, 3, 6, 46), box(-4, 3, 8, 46))):
        beam(canvas, timber, 4.4, index)
    for y in (0, 46):
        beam(canvas, band(y, 6), 4.6, y + 3)
        for x in (-1, 31):
            rivet(canvas, x, y + 2, WOOD, 6)
    grime(canvas)
    return canvas


def hedge() -> Canvas:
    canvas = Canvas(LEAF, 3)
    for layer, tone in enumerate((4.6, 6.2, 7.8)):
        for x, y in scatter(16 - 2 * layer, layer):
            mound = clouds(x, y, (16, 8), 7)
            if layer < 2 or mound > 0.35:
                leaf(canvas, (x, y), tone + 2.6 * mound - 0.6 + chance(x, y))
    for x, y in scatter(3, 9)[::2]:
        blossom(canvas, x, y, RED, 10)
    grime(canvas)
    return canvas
