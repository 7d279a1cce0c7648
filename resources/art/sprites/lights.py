"""Things that burn. Flames are drawn after the outline, so that they have none."""

from math import pi, sin

from kit import motifs
from kit.canvas import Canvas
from kit.light import cylinder, dome, plate
from kit.palette import FIRE, GOLD, IRON
from kit.shapes import Mask, band, box, disc, glyph, line, moved, oval, paired, rim, turned
from kit.strip import Strip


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
    motifs.flame(canvas, 32, 38, 11, 26)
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
        motifs.candle(canvas, x, y, 7)
    return canvas


def _tongue(x: float, height: float, radius: float, phase: float) -> Mask:
    """A tongue of fire on the cresset. Its bends and swellings climb as the phase grows."""
    pixels: Mask = set()
    for rise in range(round(height)):
        up = rise / height
        middle = x + 2.6 * up * sin(rise / 3.4 - phase)
        half = radius * (1 - up) ** 0.8 * min(0.8 + 1.8 * up, 1.25) * (1 + 0.3 * up * sin(rise / 2.2 - phase))
        pixels |= {(i, 29 - rise) for i in range(round(middle - half), round(middle + half))}
    return pixels


def _fire(canvas: Canvas, frame: int) -> None:
    phase = 2 * pi * frame / 6
    for tone, size in ((4.6, 1), (6.4, 0.85), (8, 0.68), (9.6, 0.52), (12, 0.34)):
        for x, height, radius, lag in ((-4.6, 15, 3.2, 2.2), (4.6, 16, 3.2, 4.3), (0, 24, 5.2, 0)):
            tall = (height + 2.6 * sin(phase + lag + 1)) * (0.15 + 0.85 * size)
            canvas.paint(_tongue(32 + x * size, tall, radius * size, phase + lag), FIRE, tone)
    for x, drift, lag in ((26, -0.5, 0), (37, 0.6, 2), (29, 0.5, 4)):
        age = (frame + lag) % 6
        if age < 5:
            canvas.paint(box(x + round(drift * age), 12 - 3 * age, 1, 1 + (age < 2)), FIRE, 10 - age)


def _cresset(frame: int) -> Canvas:
    canvas = Canvas()
    foot = glyph(22, 56, "........## ......#### ....####.. ...###.... ...##..... #..##..... ####...... .###......")
    plate(canvas, paired(foot), IRON, 5, 0)
    cylinder(canvas, box(30, 35, 4, 26), IRON, 5)
    canvas.shade({(x, y) for x, y in box(30, 41, 4, 12) if (x + y) % 4 == 0}, -2)
    for y in (39, 54):
        dome(canvas, oval(32, y + 0.5, 3.4, 1.9), GOLD, 7.6)
    cylinder(canvas, turned((8, 30), (6, 34), (2, 37)), IRON, 5)
    canvas.outlined()
    _fire(canvas, frame)
    canvas.paint(paired(line((24, 29), (23, 25), (22, 24)) | line((29, 29), (28, 25))), IRON, 2.6)
    cylinder(canvas, box(23, 29, 18, 2), GOLD, 7.4)
    for x in (27, 30, 33, 36):
        canvas.paint(box(x, 32, 1, 2), FIRE, 7 + 1.5 * sin(2 * pi * frame / 6 + x))
    return canvas


def flame() -> Strip:
    return Strip([_cresset(frame) for frame in range(6)], fps=10)
