"""Ceilings."""

from kit.canvas import Canvas
from kit.light import dome, plate, rivet
from kit.masonry import lay
from kit.palette import GOLD, IRON, STONE, WOOD
from kit.shapes import band, box, disc, grown, line, paired, transposed, whole
from kit.timber import beam, board


def beams() -> Canvas:
    canvas = Canvas(WOOD, 1)
    for index in range(8):
        board(canvas, box(index * 8, 32, 7, 64), 3 + index * 5 % 3 * 0.3, index + 70, 0.6)
    beam(canvas, box(32, 26, 64, 12), 4.4, 5)
    plate(canvas, box(29, 26, 6, 12), IRON, 3)
    for y in (28, 34):
        rivet(canvas, 31, y, tone=4)
    return canvas


def vault() -> Canvas:
    """One bay of a ribbed vault: square courses that rise to a boss."""
    canvas = Canvas(STONE, 2)
    web = {(x, y) for x, y in whole() if abs(x - 31.5) < abs(y - 31.5)}
    courses = [box(x, y, 15, 7) for y in range(0, 64, 8) for x in range(y % 16, 64, 16)]
    lay(canvas, [part for block in courses if (part := block & web)], STONE, (3.4, 4), 1, wear=0.4)
    lay(canvas, [transposed(part) for block in courses if (part := block & web)], STONE, (3.4, 4), 2, wear=0.4)
    canvas.shade(whole(), lambda x, y: 0.4 - max(abs(x - 31.5), abs(y - 31.5)) / 30)
    plate(canvas, grown(paired(line((0, 0), (63, 63))), 2) & whole(), STONE, 4.4)
    canvas.paint(band(-2, 4) | transposed(band(-2, 4)), STONE, 4)
    canvas.shade(band(-2, 1) | transposed(band(-2, 1)), 1)
    dome(canvas, disc(32, 32, 6), STONE, 5, 2)
    dome(canvas, disc(32, 32, 3), GOLD, 5, 2)
    return canvas
