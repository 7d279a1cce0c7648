"""Walls with something on them. Most start from a plain wall, and so sit seamlessly in a run of it."""

from math import atan2, hypot, pi

from kit.canvas import Canvas
from kit.light import bevel, cylinder, dome, plate, recess, shadow
from kit.masonry import coursed, grime, lay, weather
from kit.motifs import candle, flame, long_bone, skull
from kit.noise import chance, pick
from kit.palette import BLUE, BONE, BRICK, FIRE, GOLD, IRON, LEAF, RED, SLATE, STONE, TEAL, VIOLET, WOOD, Ramp
from kit.shapes import Mask, band, box, diamond, disc, glyph, grown, line, moved, oval, paired, rim, shrunk, turned
from kit.timber import beam
from walls.stonework import stone

_TOWER = """
    ##..##..##..## ##..##..##..## ############## ############## .############. ..##########..
    ..##########.. ..##########.. ..##########.. ..##########.. ..##########.. ..##########..
    ..##########.. .############. .############. ############## ##############
"""


def _arch(canvas: Canvas, opening: Mask, spring: int, ramp: Ramp, tone: float) -> None:
    """A surround of wedges above the spring line, and of blocks below it."""
    foot = max(y for _, y in opening)
    surround = (grown(opening, 4) | grown(moved(opening, 0, -1), 4)) & band(0, foot + 1)
    canvas.paint(grown(surround) & band(0, foot + 1), ramp, 2)
    stones: dict[int, Mask] = {}
    for x, y in surround - opening:
        wedge = int(atan2(spring - y - 0.5, x - 31.5) / pi * 7)
        stones.setdefault(wedge if y < spring else 10 + (y - spring) // 8 * 2 + x // 32, set()).add((x, y))
    for index, block in stones.items():
        canvas.paint(block, ramp, tone + chance(index))
        weather(canvas, block, index, 0.6)
        bevel(canvas, block, 2)


def banner() -> Canvas:
    canvas = stone()
    cloth = turned((18, 5), (18, 47), (0, 60))
    shadow(canvas, cloth, 3, 3)
    canvas.paint(cloth, RED, 6)
    canvas.paint(rim(shrunk(cloth, 2)), GOLD, 8)
    plate(canvas, glyph(25, 22, _TOWER), GOLD, 8.4)
    canvas.paint(box(31, 28, 2, 3) | glyph(30, 34, ".##. #### #### #### ####"), GOLD, 3)
    for x, y in ((25, 16), (32, 14), (39, 16), (32, 47)):
        plate(canvas, diamond(x, y, 2), GOLD, 9)
    folds = (0, 1, 1, 0, 0, -1, -1.6, -1, 0, 0.6, 1, 0.6)
    canvas.shade(cloth, lambda x, y: folds[(x - 14 + (x - 32) * y // 400) % 12] * (1 - y / 130))
    bevel(canvas, cloth, 1)
    plate(canvas, box(10, 4, 44, 3), WOOD, 5)
    for x in (15, 25, 35, 45):
        plate(canvas, box(x, 3, 4, 5), RED, 6)
    for x in (9, 55):
        dome(canvas, disc(x, 5.5, 2.8), GOLD, 8)
    return canvas


def _books(canvas: Canvas, left: int, right: int, shelf: int) -> None:
    while left < right - 2:
        width = min(pick((3, 4, 4, 5), left, shelf), right - left)
        height = pick((10, 11, 12, 13, 14), left, shelf, 1)
        ramp = pick((RED, RED, BLUE, LEAF, VIOLET, TEAL, BRICK, BONE), left, shelf, 2)
        cylinder(canvas, box(left, shelf - height, width, height), ramp, 5.6, 2)
        for y in (shelf - height + 2, shelf - 3):
            canvas.shade(box(left, y, width - 1, 1), 1.6, GOLD)
        if width > 3:
            canvas.shade(box(left + 1, shelf - height + 5, width - 3, 3), 3, BONE)
        left += width


def bookshelf() -> Canvas:
    canvas = Canvas(WOOD, 1.5)
    for left, right, shelf in ((4, 60, 20), (4, 27, 39), (42, 60, 39), (4, 43, 58)):
        _books(canvas, left, right, shelf)
    dome(canvas, disc(34.5, 35, 4.4) | box(33, 27, 3, 5), TEAL, 7)
    canvas.paint(box(33, 26, 3, 2), WOOD, 8)
    for x, y in ((48, 55), (55, 55), (52, 50)):
        dome(canvas, disc(x, y, 3.2), BONE, 9, 2)
        canvas.paint(box(x - 1, y - 1, 2, 2), BONE, 3)
    for y, height in ((20, 3), (39, 3), (58, 6), (0, 5)):
        beam(canvas, band(y, height), 7, y)
    for x in (0, 60):
        beam(canvas, box(x, 0, 4, 64), 6.6, x)
    return canvas


def window() -> Canvas:
    canvas = stone()
    opening = (disc(42, 29, 24) & disc(22, 29, 24) & band(0, 29)) | box(18, 29, 28, 23)
    _arch(canvas, opening, 28, STONE, 8)
    recess(canvas, opening, STONE, 4)
    glass = shrunk(opening)
    canvas.paint(glass, BLUE, lambda x, y: 10.6 - y / 18 + 2 * chance((x + y) // 8, (x - y + 63) // 8) - 1)
    canvas.paint({(x, y) for x, y in glass if (x + y) % 8 == 7 or (x - y) % 8 == 0}, BLUE, 4)
    canvas.paint(rim(glass, 2), RED, lambda x, y: 7.6 if y % 6 else 2)
    canvas.paint(rim(shrunk(glass, 2)), IRON, 2)
    canvas.paint(box(31, 30, 2, 21) | box(20, 40, 24, 1), IRON, 2)
    canvas.paint(disc(32, 25, 9), IRON, 2)
    canvas.paint(disc(32, 25, 8), FIRE, 6.6)
    rays = paired(line((31, 18), (31, 31)) | line((25, 24), (31, 24)) | line((25, 25), (31, 25)))
    canvas.paint(rays | paired(line((27, 20), (36, 29))), FIRE, 9.4)
    dome(canvas, disc(32, 25, 4), FIRE, 11, 1.5)
    plate(canvas, box(12, 52, 40, 4), STONE, 8.6, 3)
    return canvas


def casement() -> Canvas:
    """Two lights of leaded glass that can be seen through."""
    canvas = stone()
    opening = (oval(32, 24, 19, 16) & band(0, 24)) | box(13, 24, 38, 25)
    _arch(canvas, opening, 24, STONE, 8)
    recess(canvas, opening, STONE, 7)
    lights = paired((disc(28, 28, 13) & disc(17, 28, 13) & band(0, 28)) | box(15, 28, 15, 20))
    eye = disc(32, 14.5, 3.6)
    bevel(canvas, grown(lights | eye), -2.4)
    canvas.paint(lights, BLUE, lambda x, y: 9 + 3 * chance((x + y + 2) // 10, (x - y + 68) // 10), alpha=56)
    canvas.paint({(x, y) for x, y in lights if (x + y) % 27 in (14, 15, 17) and y < 38}, BLUE, 12, alpha=128)
    canvas.paint(lights & band(0, 24), GOLD, 9, alpha=150)
    canvas.paint(eye, RED, 8, alpha=170)
    lattice = paired({(x, y) for x, y in box(15, 24, 15, 24) if (x + y) % 8 == 6 or (x - y) % 8 == 6})
    canvas.paint(lattice & lights, IRON, 4)
    canvas.paint(rim(lights) | (grown(eye) - eye) | (lights & band(23, 1)), IRON, 2.6)
    plate(canvas, box(7, 49, 50, 4), STONE, 8.6, 3)
    return canvas


def hearth() -> Canvas:
    canvas = stone()
    opening = (oval(32, 38, 19, 13) & band(0, 38)) | box(13, 38, 38, 23)
    _arch(canvas, opening, 38, STONE, 7.6)
    canvas.paint(opening, BRICK, lambda x, y: max(6.4 - hypot(x - 31.5, y - 55) / 4, 0))
    canvas.shade({(x, y) for x, y in opening if y % 5 == 0 or (x + y // 5 * 5) % 10 == 0}, -1.4)
    flame(canvas, 32, 58, 12, 28)
    for log in (line((20, 59), (35, 55)), line((43, 59), (30, 56))):
        plate(canvas, grown(log), WOOD, 2.6)
    canvas.paint({(25, 59), (31, 60), (32, 59), (37, 60), (26, 34), (39, 32)}, FIRE, 8)
    plate(canvas, box(7, 61, 50, 3), STONE, 6.4, 0)
    beam(canvas, box(5, 15, 54, 5), 5.6, 4)
    candle(canvas, 11, 15, 6)
    candle(canvas, 50, 15, 5)
    dome(canvas, disc(32, 9, 6), GOLD, 7)
    bevel(canvas, disc(32, 9, 4), -2)
    return canvas


def ossuary() -> Canvas:
    canvas = Canvas(SLATE, 1.6)
    lay(canvas, coursed([(8, (0, 21, 43)), (12, (0, 32)), (12, (0, 32))] * 2), SLATE, (7.4, 8.4), 9)
    for x, y in ((4, 9), (36, 9), (4, 41), (36, 41)):
        niche = (oval(x + 11.5, y + 8, 11.5, 8) & band(y, 8)) | box(x, y + 8, 23, 12)
        bevel(canvas, grown(niche), -2)
        recess(canvas, niche, SLATE, 2.6)
        if (x < 32) == (y < 32):
            skull(canvas, x + 1, y + 9, 8)
            skull(canvas, x + 12, y + 9, 8.6)
        else:
            long_bone(canvas, (x + 2, y + 17), (x + 21, y + 15), 7)
            long_bone(canvas, (x + 3, y + 14), (x + 20, y + 17), 8)
            skull(canvas, x + 6, y + 4, 9)
    grime(canvas)
    return canvas
