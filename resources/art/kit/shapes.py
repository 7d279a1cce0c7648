"""Shapes as sets of pixels, so that |, & and - combine them. x grows right and y down."""

from itertools import pairwise

SIZE = 64

Point = tuple[int, int]
Mask = set[Point]


def box(x: int, y: int, width: int, height: int) -> Mask:
    return {(i, j) for i in range(x, x + width) for j in range(y, y + height)}


def whole() -> Mask:
    return box(0, 0, SIZE, SIZE)


def band(y: int, height: int) -> Mask:
    return box(0, y, SIZE, height)


def oval(cx: float, cy: float, rx: float, ry: float) -> Mask:
    bounds = box(int(cx - rx) - 1, int(cy - ry) - 1, int(2 * rx) + 3, int(2 * ry) + 3)
    return {(x, y) for x, y in bounds if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1}


def disc(cx: float, cy: float, radius: float) -> Mask:
    return oval(cx, cy, radius, radius)


def diamond(cx: int, cy: int, radius: int) -> Mask:
    bounds = box(cx - radius, cy - radius, 2 * radius, 2 * radius)
    return {(x, y) for x, y in bounds if abs(x + 0.5 - cx) + abs(y + 0.5 - cy) <= radius}


def line(*points: Point) -> Mask:
    pixels: Mask = set()
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        pixels |= {(x0 + round((x1 - x0) * i / steps), y0 + round((y1 - y0) * i / steps)) for i in range(steps + 1)}
    return pixels


def polygon(*corners: Point) -> Mask:
    pixels: Mask = set()
    edges = list(pairwise((*corners, corners[0])))
    for y in range(min(y for _, y in corners), max(y for _, y in corners)):
        crossings = sorted(
            round(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)) for (x0, y0), (x1, y1) in edges if (y0 <= y) != (y1 <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            pixels |= box(left, y, right - left, 1)
    return pixels


def turned(*profile: Point) -> Mask:
    """The outline of a thing made on a lathe, from (radius, y) pairs, in the middle of the picture."""
    left = [(SIZE // 2 - radius, y) for radius, y in profile]
    return paired(polygon((SIZE // 2, profile[0][1]), *left, (SIZE // 2, profile[-1][1])))


def glyph(x: int, y: int, picture: str) -> Mask:
    """The # marks of a picture whose rows are separated by white space."""
    return {(x + i, y + j) for j, row in enumerate(picture.split()) for i, mark in enumerate(row) if mark == "#"}


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    return {(x + dx, y + dy) for x, y in mask}


def mirrored(mask: Mask) -> Mask:
    return {(SIZE - 1 - x, y) for x, y in mask}


def paired(mask: Mask) -> Mask:
    return mask | mirrored(mask)


def transposed(mask: Mask) -> Mask:
    return {(y, x) for x, y in mask}


def grown(mask: Mask, by: int = 1) -> Mask:
    for _ in range(by):
        mask = mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)
    return mask


def shrunk(mask: Mask, by: int = 1) -> Mask:
    return mask - grown(grown(mask) - mask, by)


def rim(mask: Mask, width: int = 1) -> Mask:
    return mask - shrunk(mask, width)


def rounded(mask: Mask, radius: int = 1) -> Mask:
    return grown(shrunk(mask, radius), radius)


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The pixels from which a step of (dx, dy) leaves the shape."""
    return mask - moved(mask, -dx, -dy)


def cells(seeds: list[Point], stretch: float = 1) -> list[Mask]:
    """The pixels nearest to each seed. The cells tile, so some reach past the picture's edge."""
    found: list[Mask] = [set() for _ in seeds]
    half = SIZE // 2
    for x, y in whole():
        offsets = [((x - sx + half) % SIZE - half, (y - sy + half) % SIZE - half) for sx, sy in seeds]
        distances = [dx * dx + dy * dy * stretch for dx, dy in offsets]
        nearest = distances.index(min(distances))
        found[nearest].add((seeds[nearest][0] + offsets[nearest][0], seeds[nearest][1] + offsets[nearest][1]))
    return found
