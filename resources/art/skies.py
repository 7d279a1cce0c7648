"""Panoramas of one country at three times of day.

Each goes once round the horizon, which is its bottom edge. Its top row is one colour, as it stands for all that is
higher. Landmarks lie between rows 50 and 100: a screen seldom shows more, and walls hide what is lower.
"""

from collections.abc import Callable
from math import exp, hypot

from kit.canvas import Canvas
from kit.noise import chance, pick
from kit.palette import DAY, DUSK, FIRE, HAZE, NIGHT, Ramp
from kit.shapes import Mask, Point, box, disc, edge, glyph, moved, oval

WIDTH, HEIGHT = 1024, 128

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
# The x and the height of each summit, from the back of the range to its front.
_PEAKS = (
    (130, 54), (78, 42), (186, 44), (232, 32), (30, 30), (395, 38), (352, 29), (440, 28), (770, 50),
    (716, 39), (826, 41), (664, 30), (880, 29), (975, 34), (590, 22), (290, 22), (520, 20), (930, 22),
)  # fmt: skip
_CASTLE = """
    ........#.......... ........###........ ........#.......... .......###......... .......###.........
    ......#####........ ......#####........ .....#######....... ......#####...#.#.# #.#.#.#####...#####
    #####.#####...##### .###..#####....###. .###.#######.#.###. .#################. .#################.
    .#################. .#################. .#################. ################### ###################
"""


def _apart(x: float, other: float) -> float:
    """How far x is to the right of the other, the short way round."""
    return (x - other + WIDTH / 2) % WIDTH - WIDTH / 2


def _wave(x: float, step: int, seed: int) -> float:
    """Smooth noise from -1 to 1 that closes round the horizon if the step divides WIDTH."""
    knot, share = divmod(x / step, 1)
    left, right = (chance(seed, int(knot + i) % (WIDTH // step)) for i in (0, 1))
    return 2 * (left + (right - left) * share * share * (3 - 2 * share)) - 1


def _dithered(tone: float, x: int, y: int) -> float:
    """Flat bands of tone, which an ordered dither joins."""
    return tone + 0.55 * ((_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5)


def _air(ramp: Ramp, zenith: int, horizon: float, glow: Callable[[int, int], float]) -> Canvas:
    def tone(x: int, y: int) -> float:
        down = y / HEIGHT
        return _dithered(zenith + (horizon - zenith) * down**1.5 + glow(x, y) * min(3 * down, 1), x, y)

    canvas = Canvas(size=(WIDTH, HEIGHT))
    canvas.paint(box(0, 0, WIDTH, HEIGHT), ramp, tone)
    return canvas


def _halo(at: Point, reach: Point, strength: float) -> Callable[[int, int], float]:
    return lambda x, y: strength * exp(-hypot(_apart(x, at[0]) / reach[0], (y - at[1]) / reach[1]))


def _cumulus(canvas: Canvas, x: int, base: int, width: int) -> None:
    """Rows of puffs on a flat base, the highest at the back."""
    above = box(x - width, base - 60, 2 * width, 60)
    canvas.paint(oval(x, base - 1, width * 0.68, 2.4), DAY, 9)
    for row, (spread, lift, tone) in enumerate(((0.2, 0.2, 11), (0.36, 0.11, 11), (0.52, 0.03, 10))):
        count = 3 + 2 * row
        for index in sorted(range(count), key=lambda i: chance(x, row, i)):
            place = 2 * index / (count - 1) - 1
            radius = width * (0.075 + 0.06 * chance(x, row, index, 1)) * (1.15 - 0.45 * abs(place) - 0.08 * row)
            cx, cy = x + place * spread * width, base - 1 - lift * width * (1 - 0.35 * abs(place))
            puff = oval(cx, cy, radius * 1.35, radius) & above
            canvas.paint(puff, DAY, tone - 1 + row // 2)
            canvas.paint(puff & oval(cx - radius * 0.3, cy - radius * 0.4, radius * 1.25, radius * 0.9), DAY, tone + 1)
            canvas.paint(puff & box(x - width, base - 2, 2 * width, 2), DAY, 9)


def _streak(x: int, y: int, width: int) -> Mask:
    """A long cloud, lumpy above and drawn out below."""
    cloud = oval(x, y, width / 2, 1.6) | oval(x + width * pick((-0.22, 0.25), x), y + 3, width / 3, 1.3)
    for index in range(width // 7):
        place = 2 * chance(x, index) - 1
        radius = (1.2 + width / 26 * chance(x, index, 1)) * (1.2 - abs(place) * 0.7)
        cloud |= oval(x + place * width * 0.36, y - radius * 0.5, radius * 3, radius)
    return cloud


def _mountains(canvas: Canvas, ramp: Ramp, tones: tuple[float, float, float], snow: float, light: int) -> None:
    """The tones are of the shaded side, the lit side and the mist at the foot. `light` is the x of the sun or moon."""
    dark, lit, mist = tones
    for summit, height in _PEAKS:
        top, side = HEIGHT - height, 1 if _apart(light, summit) > 0 else -1
        for x in range(summit - 2 * height, summit + 2 * height):
            away = abs(x - summit)
            rough = (2.6 * _wave(x, 16, summit) + 1.2 * _wave(x, 4, height)) * min(away / 10, 1)
            for y in range(round(top + 1.15 * away**0.87 + rough), HEIGHT):
                down = y - top
                spur = summit + (5 * _wave(y, 8, summit) + 2 * _wave(y, 2, summit)) * min(down / 12, 1)
                gully = _wave((x - summit) / (down + 6) * 22 + 1.2 * _wave(y, 4, height), 4, summit + 1)
                bright = ((x - spur) * side > 0) != (gully > 0.62 and down > 7)
                tone = lit if bright else dark
                if down < (height - 30) * 0.7 + 4 * gully and height > 35:
                    tone += snow
                else:
                    tone += (mist - tone) * min(max((y - 98) / 18, 0), 1)
                canvas.paint({(x, y)}, ramp, _dithered(tone, x, y))


def _hills(canvas: Canvas, ramp: Ramp, far: float, near: float) -> None:
    """Two wooded ridges, and a castle on a knoll of the farther one."""
    for seed, level, tone in ((3, 112, far), (8, 121, near)):
        land: Mask = set()
        woods: Mask = set()
        for x in range(WIDTH):
            knoll = exp(-((_apart(x, 612) / 34) ** 2)) * (seed == 3)
            top = round((level + 4 * _wave(x, 64, seed) + 1.5 * _wave(x, 32, seed)) * (1 - knoll) + 98 * knoll)
            land |= box(x, top, 1, HEIGHT - top)
            if _wave(x, 32, seed + 1) > knoll * 3 and chance(x, seed) < 0.35:
                woods |= glyph(x - 2, top - pick((3, 4, 5), x), "..#.. ..#.. .###. .###. ##### #####")
        canvas.paint(land, ramp, tone)
        canvas.shade(edge(land, 0, -2), 1)
        canvas.paint(woods, ramp, tone - 0.6)
    canvas.paint(glyph(603, 80, _CASTLE), ramp, far)


def _lit_windows(canvas: Canvas) -> None:
    canvas.paint(box(611, 89, 1, 2) | {(605, 92), (619, 91), (614, 95)}, FIRE, 9)


def _stars(canvas: Canvas, ramp: Ramp, count: int, lowest: int, tones: tuple[int, ...]) -> None:
    for index in range(count):
        x, y = int(chance(index, 1, 5) * WIDTH), 4 + int(chance(index, 2, 9) * (lowest - 4))
        if index % 23 == 0:
            canvas.paint(glyph(x - 1, y - 1, ".#. ### .#."), ramp, tones[0] + 1)
        canvas.paint({(x, y)}, ramp, pick(tones, index) if index % 23 else 12)


def day() -> Canvas:
    sun = (300, 64)
    canvas = _air(DAY, 2, 9, _halo(sun, (26, 26), 6))
    canvas.paint(disc(*sun, 10), DAY, 11)
    canvas.paint(disc(*sun, 8), FIRE, 12)
    for x, y, width in ((90, 38, 90), (410, 42, 110), (600, 28, 70), (820, 46, 100), (250, 88, 56), (560, 92, 60)):
        canvas.shade(_streak(x, y, width), 1)
    for x, base, width in (
        (20, 78, 70), (205, 70, 44), (362, 80, 40), (480, 90, 88), (565, 62, 42),
        (680, 74, 62), (860, 84, 38), (925, 64, 54),
    ):  # fmt: skip
        _cumulus(canvas, x, base, width)
    _mountains(canvas, HAZE, (7, 9, 9), 3, sun[0])
    _hills(canvas, HAZE, 4, 2.4)
    return canvas


def dusk() -> Canvas:
    sun = (540, 88)
    near, wide = _halo(sun, (44, 24), 3.2), _halo(sun, (250, 90), 3.4)
    canvas = _air(DUSK, 1, 7.4, lambda x, y: near(x, y) + wide(x, y))
    _stars(canvas, DUSK, 70, 44, (5, 6, 8))
    canvas.paint(disc(*sun, 12), DUSK, 11)
    canvas.paint(disc(*sun, 11), FIRE, 12)
    canvas.paint(disc(20, 62, 7) - disc(23, 60, 6.4), DUSK, 11.6)
    for x, y, width in (
        (500, 93, 84), (586, 70, 104), (462, 66, 120), (530, 46, 140), (690, 58, 110), (350, 78, 86), (385, 38, 96),
        (250, 60, 120), (670, 82, 56), (850, 68, 116), (770, 36, 90), (950, 84, 74), (110, 54, 88),
    ):  # fmt: skip
        cloud = _streak(x, y, width)
        air = 1 + 6.4 * (y / HEIGHT) ** 1.5 + wide(x, y)
        canvas.paint(cloud, DUSK, air - 2)
        canvas.paint(edge(cloud, 0, 4) & edge(cloud, 2, 3), DUSK, air + 0.8)
        canvas.paint(edge(cloud, 0, 1), DUSK, air + 2.6 + wide(x, y) / 2)
    _mountains(canvas, DUSK, (3, 4, 5), 4, sun[0])
    _hills(canvas, DUSK, 2, 1)
    _lit_windows(canvas)
    return canvas


def night() -> Canvas:
    moon = (668, 66)
    halo = _halo(moon, (30, 30), 4.6)

    def galaxy(x: int, y: int) -> float:
        across = _apart(x, 270) * 0.5 + (y - 60) + 5 * _wave(x + y, 16, 1) + 2 * _wave(x - y, 8, 2)
        return 2.2 * exp(-((across / 17) ** 2)) - 1.3 * exp(-(((across - 2) / 4) ** 2))

    canvas = _air(NIGHT, 1, 5, lambda x, y: halo(x, y) + galaxy(x, y))
    _stars(canvas, NIGHT, 620, 104, (6, 6, 7, 7, 8, 10))
    for index in range(170):
        y = 8 + int(90 * chance(index, 7))
        across = 24 * (chance(index, 8) - chance(index, 9))
        canvas.paint({(round(270 + 2 * (across + 60 - y)), y)}, NIGHT, pick((6, 7, 9), index))
    for x, y in ((900, 58), (912, 55), (921, 59), (932, 63), (935, 72), (950, 73), (954, 63)):
        canvas.paint(glyph(x - 1, y - 1, ".#. ### .#."), NIGHT, 8)
        canvas.paint({(x, y)}, NIGHT, 12)
    face = disc(*moon, 11)
    canvas.paint(face, NIGHT, 11)
    canvas.paint(face & moved(face, -2, -2), NIGHT, 12)
    for dx, dy, radius in ((-4, -4, 3), (2, -5, 2), (4, 0, 3), (-5, 2, 2), (0, 6, 1.4)):
        canvas.shade(disc(moon[0] + dx, moon[1] + dy, radius), -1.4)
    for x, y, width in ((698, 76, 84), (610, 58, 76), (480, 80, 110), (820, 66, 70), (30, 72, 96)):
        cloud = _streak(x, y, width)
        canvas.paint(cloud, NIGHT, 4)
        canvas.shade(edge(cloud, 0, -2), 1)
        canvas.shade(edge(cloud, 0, -1), lambda i, j: 0.6 + halo(i, j))
    _mountains(canvas, NIGHT, (2, 3, 4), 3, moon[0])
    _hills(canvas, NIGHT, 1, 0.4)
    _lit_windows(canvas)
    return canvas
