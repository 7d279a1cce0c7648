"""Laid floors."""

from kit.canvas import Canvas
from kit.light import bevel
from kit.masonry import crack, lay
from kit.noise import patches, pick
from kit.palette import BLUE, GOLD, RED, SLATE, STONE, WOOD
from kit.shapes import box, diamond, rim, whole
from kit.timber import board


def flagstone() -> Canvas:
    canvas = Canvas(SLATE, 2)
    slabs = ((0, 0, 26, 22), (26, 0, 20, 34), (46, -10, 18, 26), (46, 16, 18, 18), (0, 22, 26, 24))
    slabs_below = ((26, 34, 38, 20), (0, 46, 26, 18), (26, 54, 20, 10))
    blocks = [box(x, y, width - 1, height - 1) for x, y, width, height in slabs + slabs_below]
    lay(canvas, blocks, SLATE, (4, 4.4, 5), 4, wear=0.6)
    return canvas


def checker() -> Canvas:
    canvas = Canvas()
    for index, (x, y) in enumerate(((0, 0), (32, 0), (0, 32), (32, 32))):
        tile = box(x, y, 32, 32)
        canvas.paint(tile, *((SLATE, 6) if x == y else (STONE, 2)))
        canvas.shade(patches(tile, (16, 8), 0.56, index), 0.8)
        veins = crack((x + 10, y), 14, index + 4) | crack((x + 24, y + 12), 9, index + 9)
        canvas.shade(veins & tile, -0.8 if x == y else 1)
        bevel(canvas, tile, 1)
    return canvas


def floorboards() -> Canvas:
    canvas = Canvas(WOOD, 1)
    for row, joint in enumerate((5, 37, 21, 53, 13, 45, 29, 59)):
        board(canvas, box(joint, row * 8, 63, 7), pick((3.1, 3.4, 4), row, 3), row + 50, 0.6)
        canvas.shade({(joint + dx, row * 8 + dy) for dx in (2, -4) for dy in (1, 5)}, -1.6)
    return canvas


def carpet() -> Canvas:
    canvas = Canvas(RED, 3.8)
    for x, y in ((0, 0), (32, 32)):
        canvas.paint(diamond(x, y, 27), RED, 3)
        canvas.paint(rim(diamond(x, y, 29)), GOLD, 4.2)
        canvas.paint(rim(diamond(x, y, 22), 2), RED, 4.6)
        for dx, dy in ((-9, 0), (9, 0), (0, -9), (0, 9)):
            canvas.paint(diamond(x + dx, y + dy, 5), GOLD, 4.4)
            canvas.paint(diamond(x + dx, y + dy, 3), RED, 4.6)
        canvas.paint(diamond(x, y, 4), BLUE, 3.4)
    for x, y in ((32, 0), (0, 32)):
        canvas.paint(diamond(x, y, 2), GOLD, 5)
    canvas.shade({(x, y) for x, y in patches(whole(), (16, 16), 0.5, 2) if (x + y) % 2}, 0.6)
    return canvas
