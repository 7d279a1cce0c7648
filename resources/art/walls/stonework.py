"""Plain walls of brick and stone."""

from kit.canvas import Canvas
from kit.light import bevel, dome, groove, plate, shadow
from kit.masonry import coursed, crack, grime, lay, rubble, weather
from kit.noise import chance, clouds, patches, pick, scatter
from kit.palette import BLUE, BRICK, EARTH, GOLD, LEAF, MARBLE, MOSS, SAND, SLATE, STONE, TEAL
from kit.shapes import band, box, cells, diamond, edge, glyph, line, moved, rim, shrunk, whole


def brick() -> Canvas:
    canvas = Canvas(EARTH, 2.6)
    bricks = coursed([(8, range(4 + row % 2 * 8, 64, 16)) for row in range(8)])
    lay(canvas, bricks, BRICK, (5, 6, 6, 6.4, 7), 3, wear=0.85)
    grime(canvas)
    return canvas


def stone() -> Canvas:
    canvas = Canvas(STONE, 2)
    courses = [(13, (3, 27, 46)), (12, (14, 37, 57)), (14, (4, 22, 49)), (11, (12, 33, 58)), (14, (0, 24, 44))]
    lay(canvas, coursed(courses), STONE, (6.4, 7, 7.4, 8), 5)
    grime(canvas)
    return canvas


def mossy_stone() -> Canvas:
    canvas = Canvas(MOSS, 1.4)
    courses = [(12, (6, 24, 48)), (15, (15, 38, 59)), (11, (3, 28, 45)), (13, (13, 35, 55)), (13, (2, 23, 46))]
    blocks = coursed(courses)
    lay(canvas, blocks, MOSS, (5.4, 6, 6.6), 8)
    ledges = patches(set().union(*(edge(block, 0, -2) for block in blocks)), (16, 16), 0.47, 4)
    moss = ledges | moved(ledges, 0, -1) | patches(band(52, 12), (8, 8), 0.55, 9)
    for x, y in ledges:
        moss |= box(x, y, 1, int(8 * clouds(x, y, (2, 16), 2) ** 2.5) + 1)
    shadow(canvas, moss)
    canvas.paint(moss, LEAF, 6.6)
    canvas.shade(patches(moss, (2, 2), 0.55, 6), 1.3)
    bevel(canvas, moss, 1.4)
    return canvas


def blue_stone() -> Canvas:
    canvas = Canvas(BLUE, 1)
    stones = rubble(4, 12, stretch=1.9)
    lay(canvas, stones, BLUE, (5.4, 6, 6.4, 7), 2)
    for block in stones:
        bevel(canvas, shrunk(block), 0.7)
    grime(canvas)
    return canvas


def sandstone() -> Canvas:
    canvas = Canvas(SAND, 3.4)
    lay(canvas, coursed([(12, (8, 40))]), SAND, (8, 8.4), 4, wear=0.75)
    lay(canvas, coursed([(13, (24, 56)), (13, (8, 40)), (12, (24, 56))], 26), SAND, (7.4, 8, 8.4), 6, wear=0.75)
    canvas.paint(band(12, 13), TEAL, 4.6)
    fret = "#######. #.....#. #.###.#. #.#...#. #.#####. #....... ########"
    for x in range(0, 64, 8):
        key = glyph(x, 15, fret)
        shadow(canvas, key, depth=1)
        canvas.paint(key, SAND, 9)
    for y in (12, 23):
        canvas.paint(band(y, 1), SAND, 10)
        canvas.paint(band(y + 1, 1), SAND, 6.5)
    canvas.shade(patches(band(12, 13), (8, 8), 0.58, 3), -1)
    grime(canvas)
    return canvas


def marble() -> Canvas:
    canvas = Canvas(MARBLE, 9.4)
    canvas.shade(patches(whole(), (16, 8), 0.52, 3), 0.7)
    for index, start in enumerate(scatter(3, 5)):
        vein = crack(start, 11, index + 20)
        canvas.shade(moved(vein, 1, 0) - vein, -0.7)
        canvas.shade(vein, -1.5)
    panel = box(12, 12, 40, 35)
    bevel(canvas, panel, -2.6)
    bevel(canvas, shrunk(panel, 3), 1.6)
    canvas.paint(rim(shrunk(panel)), GOLD, 7.6)
    plate(canvas, diamond(32, 29, 8), GOLD, 7.6)
    dome(canvas, diamond(32, 29, 5), TEAL, 6)
    plate(canvas, box(-7, 6, 14, 48), MARBLE, 9.4, 2)
    for x in (-4, -1, 2):
        canvas.shade(box(x, 10, 1, 40), -3)
        canvas.shade(box(x + 1, 10, 1, 40), -1)
    for y, tones in ((0, (11, 10, 7, 9, 10, 8, 5)), (52, (11, 9, 6, 8, 8, 8, 8, 8, 10, 7, 7, 5))):
        for row, tone in enumerate(tones):
            canvas.paint(band(y + row, 1), MARBLE, tone)
    for x in range(1, 64, 4):
        canvas.shade(box(x, 3, 1, 3), -3)
    weather(canvas, band(55, 5), 2, 0.7)
    return canvas


def rock() -> Canvas:
    canvas = Canvas(EARTH, 2)
    for index, crag in enumerate(cells(scatter(3, 14) + scatter(2, 3), 0.55)):
        face = crag - edge(crag, 1, 0) - edge(crag, 0, 1)
        canvas.paint(face, pick((EARTH, EARTH, EARTH, SLATE), index), 6.8 + chance(index, 2))
        summit = shrunk(face, 3)
        lit = moved(summit, -2, -3) | moved(summit, -1, -1) | moved(summit, -3, -1)
        canvas.shade((lit & face) - summit, 1.8)
        canvas.shade(face - summit - lit - edge(face, -3, -3), -1.8)
        weather(canvas, face, index * 5)
        bevel(canvas, face, 1.2)
        x, y = pick(sorted(face), index)
        groove(canvas, line((x - 6, y + 2), (x, y), (x + 3, y + 1), (x + 8, y - 1)) & face)
    return canvas
