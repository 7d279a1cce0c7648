"""Walls with gaps. Each has its post in the middle, where thin walls meet at a corner."""

from kit.canvas import Canvas
from kit.light import bevel, cylinder, plate, rivet, shadow
from kit.masonry import grime, weather
from kit.noise import patches, pick
from kit.palette import IRON, LEAF, STONE, WOOD
from kit.shapes import band, box, glyph, line, moved, polygon, turned
from kit.timber import board


def bars() -> Canvas:
    canvas = Canvas()
    for x in range(0, 64, 8):
        for across, tone in enumerate((8, 5, 2.4)):
            canvas.paint(box(x + across - 1, 0, 1, 64), IRON, tone)
        canvas.shade(box(x - 1, 10 + x * 3 % 7, 1, 6), 2)
    for y, height in ((0, 4), (38, 4), (59, 5)):
        shadow(canvas, band(y, height) & band(0, 62), 2, 3)
        canvas.paint(band(y, height), IRON, 4.6)
        canvas.shade(band(y, 1), 2.6)
        canvas.shade(band(y + height - 1, 1), -2.4)
        for x in range(0, 64, 8):
            rivet(canvas, x, y + 1)
    canvas.shade(patches(band(34, 30), (4, 8), 0.7, 5) | patches(band(52, 12), (4, 8), 0.63, 8), -0.6, WOOD)
    return canvas


def fence() -> Canvas:
    canvas = Canvas()
    for y in (38, 53):
        board(canvas, box(-32, y, 64, 4), 4.6, y)
    for left in (38, 47, 56, 66, 75, 84):
        top = 30 + pick((0, 1, 2), left, 3)
        pale = box(left, top + 3, 6, 60 - top) | glyph(left, top, "..##.. .####. ######")
        shadow(canvas, pale & band(0, 62))
        board(canvas, pale, pick((6.6, 7.2, 7.8), left), left)
        for y in (39, 54):
            canvas.paint({(left + 2, y)}, IRON, 8)
            canvas.paint({(left + 3, y), (left + 2, y + 1), (left + 3, y + 1)}, IRON, 2.6)
    post = box(28, 31, 8, 33)
    shadow(canvas, post & band(0, 62))
    board(canvas, post, 5.6, 7)
    plate(canvas, polygon((30, 26), (34, 26), (37, 29), (37, 31), (27, 31), (27, 29)), WOOD, 6.6)
    for y in (38, 53):
        plate(canvas, box(28, y, 8, 4), IRON, 4.6)
        rivet(canvas, 31, y + 1)
    grime(canvas)
    for x in (3, 17, 27, 37, 46, 55):
        for lean, height, tone in ((-3, 4, 5), (2, 5, 4), (-1, 7, 7), (4, 3, 6), (0, 4, 8)):
            canvas.paint(line((x + lean // 2, 63), (x + lean, 63 - height + x % 3)), LEAF, tone)
    return canvas


def railing() -> Canvas:
    """A stone balustrade."""
    canvas = Canvas()
    baluster = turned((3, 44), (3, 45), (1, 46), (1, 48), (2, 50), (3, 53), (3, 56), (1, 58), (3, 59), (3, 60))
    for x in (11, 21, 32, 43, 53):
        cylinder(canvas, moved(baluster, x, 0), STONE, 8, 2.6)
    for y, tones in ((41, (10.6, 8.6, 7.6, 5)), (60, (9.6, 7.6, 7, 5))):
        for row, tone in enumerate(tones):
            canvas.paint(band(y + row, 1), STONE, tone)
        canvas.shade(patches(band(y + 1, 2), (8, 2), 0.55, y), -0.8)
        canvas.shade(box(10, y, 1, 4) | box(53, y, 1, 4), -2.6)
    canvas.shade(band(45, 2), -1.6)
    pier = box(27, 42, 10, 18)
    canvas.paint(pier, STONE, 7.6)
    weather(canvas, pier, 4, 0.7)
    bevel(canvas, pier, 2)
    bevel(canvas, box(30, 46, 4, 11), -2)
    plate(canvas, box(26, 39, 12, 4), STONE, 8.6)
    canvas.paint(box(26, 59, 12, 5), STONE, 7.4)
    bevel(canvas, box(26, 59, 12, 5), 2)
    return canvas
