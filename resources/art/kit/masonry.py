"""Cut and uncut stone."""

from collections.abc import Sequence
from itertools import pairwise

from kit.canvas import Canvas
from kit.light import bevel, groove
from kit.noise import chance, patches, pick, scatter
from kit.palette import Ramp
from kit.shapes import SIZE, Mask, Point, box, cells, edge, line, rim, rounded, shrunk

Course = tuple[int, Sequence[int]]


def coursed(courses: Sequence[Course], top: int = 0) -> list[Mask]:
    """Blocks a pixel apart, from each course's height and the x of its joints."""
    blocks: list[Mask] = []
    for height, joints in courses:
        for left, right in pairwise((*joints, joints[0] + SIZE)):
            blocks.append(box(left, top, right - left - 1, height - 1))
        top += height
    return blocks


def rubble(count: int, seed: int, stretch: float = 1) -> list[Mask]:
    """Rounded stones a pixel apart, count by count of them."""
    return [rounded(cell - edge(cell, 1, 0) - edge(cell, 0, 1), 2) for cell in cells(scatter(count, seed), stretch)]


def crack(start: Point, length: int, seed: int) -> Mask:
    path = [start]
    lean = pick((-1, 1), seed)
    for step in range(length):
        x, y = path[-1]
        path.append((x + lean * pick((-1, 0, 1, 2, 3), seed, step, 0), y + pick((1, 2, 3), seed, step, 1)))
    x, y = path[length // 2]
    return line(*path) | line((x, y), (x - lean * 3, y + 2))


def weather(canvas: Canvas, face: Mask, seed: int, wear: float = 1) -> None:
    """Flakes, pits and stains, in clusters as a pixel artist would place them."""
    canvas.shade(patches(face, (8, 4), 0.57, seed), 0.8 * wear)
    flaked = patches(face, (8, 8), 0.62, seed + 2)
    canvas.shade(flaked, -0.7 * wear)
    bevel(canvas, flaked, -0.8 * wear)
    groove(canvas, {(x, y) for x, y in shrunk(face) if chance(seed, x, y) < 0.02}, 1.6 * wear)


def lay(canvas: Canvas, blocks: list[Mask], ramp: Ramp, tones: Sequence[float], seed: int, wear: float = 1) -> None:
    """Draws each block in one of the tones: bevelled, chipped, weathered and now and then cracked."""
    for index, block in enumerate(blocks):
        own = seed * 1000 + index * 7
        face = rounded(block - patches(rim(block), (4, 4), 0.82 - 0.1 * wear, own))
        canvas.paint(block, ramp, min(tones) - 2.5)
        canvas.paint(face, ramp, pick(tones, own))
        canvas.shade(edge(face, 2, 3), -0.6 * wear)
        weather(canvas, shrunk(face), own, wear)
        bevel(canvas, face, 0.6 + 1.1 * wear)
        canvas.shade(patches(edge(face, 0, -1), (4, 4), 0.6, own + 3), wear)
        if chance(own, 1) < 0.25:
            groove(canvas, crack(pick(sorted(edge(face, 0, -1)), own), 5, own) & face, 2.4 * wear)


def grime(canvas: Canvas) -> None:
    """Damp at the foot of a wall, which seats it on the floor."""
    for height, level in ((14, 0.55), (8, 0.42), (3, 0.2)):
        canvas.shade(patches(box(0, SIZE - height, SIZE, height), (4, 8), level, height), -0.45)
