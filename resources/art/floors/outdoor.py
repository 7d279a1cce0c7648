"""Ground under the open sky."""

from math import pi, sin

from kit.canvas import Canvas
from kit.light import dome, groove
from kit.masonry import crack, lay, rubble, weather
from kit.motifs import blossom, leaf
from kit.noise import chance, patches, pick, scatter
from kit.palette import BLUE, EARTH, GOLD, LEAF, MARBLE, MOSS, RED, SLATE, VIOLET
from kit.shapes import SIZE, Mask, cells, edge, glyph, moved, oval, rounded, shrunk, whole
from kit.strip import Strip

_TUFTS = ("#.#.# .###.", ".#.. .#.# #.#.", "#..# .##.", "..# #.# .#.", "#. .# .#")
_RIPPLES = ("..###... ##...###", "##.....## ..#####..", ".####. #....#", "####")


def grass() -> Canvas:
    canvas = Canvas(LEAF, 4.6)
    canvas.shade(patches(whole(), (8, 8), 0.56, 3), -0.7)
    for x, y in scatter(12, 2):
        tuft = glyph(x, y, pick(_TUFTS, x, y))
        canvas.shade(moved(tuft, 0, 1) - tuft, -1)
        canvas.shade(tuft, pick((0.7, 1, 1.5), y, x))
    return canvas


def flowers() -> Canvas:
    canvas = grass()
    for at in scatter(9, 4):
        leaf(canvas, at, 4.4 + chance(*at))
    for x, y in scatter(8, 6):
        blossom(canvas, x, y, *pick(((RED, 7.6), (VIOLET, 8), (GOLD, 8), (MARBLE, 8), (VIOLET, 7)), x, y))
    return canvas


def dirt() -> Canvas:
    canvas = Canvas(EARTH, 3.4)
    weather(canvas, whole(), 3, 0.7)
    for index, start in enumerate(scatter(2, 8)):
        groove(canvas, crack(start, 5, index), 1)
    for x, y in scatter(5, 5):
        size = pick((1.1, 1.1, 1.6, 2.4), x, y)
        dome(canvas, oval(x, y, size * 1.3, size), pick((EARTH, SLATE), y, x), 4.6, 1.3)
    return canvas


def cobbles() -> Canvas:
    canvas = Canvas(EARTH, 3)
    canvas.paint(patches(whole(), (16, 16), 0.5, 1), MOSS, 3.4)
    stones = rubble(6, 4)
    lay(canvas, stones[::3], EARTH, (5.4, 6), 1, wear=0.5)
    lay(canvas, stones[1::3] + stones[2::3], SLATE, (5.4, 6, 6.4), 2, wear=0.5)
    return canvas


def water() -> Canvas:
    canvas = Canvas(BLUE, 5)
    canvas.shade(patches(whole(), (16, 4), 0.5, 7), 0.8)
    canvas.shade(patches(whole(), (16, 4), 0.66, 2), -1)
    for x, y in scatter(5, 7):
        ripple = glyph(x, y, pick(_RIPPLES, x, y))
        canvas.shade(moved(ripple, 0, 1) - ripple, -1)
        canvas.paint(ripple, BLUE, pick((7, 7, 8), y, x))
    return canvas


def _swayed(mask: Mask, phase: float) -> Mask:
    """A tiling shape as it looks through two crossing waves."""
    home = {(x % SIZE, y % SIZE) for x, y in mask}
    turn = 2 * pi / SIZE
    return {
        (x, y)
        for x, y in whole()
        if (
            round(x + 1.7 * sin((3 * y + x) * turn + phase)) % SIZE,
            round(y + 1.5 * sin((3 * x - y) * turn - phase)) % SIZE,
        )
        in home
    }


def ripples() -> Strip:
    """A net of light that sways over the depths."""
    pools = [rounded(cell - edge(cell, 1, 0) - edge(cell, 0, 1), 3) for cell in cells(scatter(4, 9), 1.4)]
    hollows: Mask = set().union(*pools)
    depths: Mask = set().union(*(shrunk(pool, 2) for pool in pools))
    bright = patches(whole(), (16, 16), 0.5, 4)
    frames = []
    for frame in range(8):
        phase = 2 * pi * frame / 8
        canvas = Canvas(BLUE, 6)
        net = whole() - _swayed(hollows, phase)
        canvas.shade(_swayed(depths, phase) & _swayed(moved(hollows, 5, 6), phase + 1), -1)
        canvas.paint(net, BLUE, 7)
        canvas.shade(net & _swayed(bright, -phase), 1.4)
        for index, (x, y) in enumerate(scatter(4, 3)):
            age = (frame + index * 3) % 8
            if age < 3:
                canvas.paint(glyph(x - age % 2, y, ("#", "###", "#")[age]), BLUE, (9, 12, 10)[age])
        frames.append(canvas)
    return Strip(frames, fps=6)
