"""Things that grow, and a fountain."""

from kit.canvas import Canvas
from kit.light import cylinder, dome, shadow
from kit.motifs import leaf
from kit.noise import chance, patches, scatter
from kit.palette import BLUE, BRICK, GOLD, LEAF, MARBLE, RED, WOOD
from kit.shapes import Point, band, box, disc, edge, line, moved, oval, paired, polygon, turned


def _frond(canvas: Canvas, tip: Point, arch: Point, tone: float) -> None:
    """A long leaf from the pot's mouth, bent towards the arch point."""

    def along(t: float) -> tuple[float, float]:
        root, bend, end = (1 - t) ** 2, 2 * t * (1 - t), t * t
        return root * 32 + bend * arch[0] + end * tip[0], root * 50 + bend * arch[1] + end * tip[1]

    steps = [step / 30 for step in range(31)]
    blade = set[Point]().union(*(disc(*along(t), 0.75 + 13 * t * t * (1 - t)) for t in steps))
    shadow(canvas, blade)
    canvas.paint(blade, LEAF, tone)
    canvas.shade(edge(blade, 1, 2), -1.6)
    canvas.shade({(int(x), int(y)) for x, y in map(along, steps[8:-2])}, 2)


def plant() -> Canvas:
    canvas = Canvas()
    for tip, arch, tone in (
        ((21, 24), (30, 32), 5),
        ((44, 25), (34, 30), 4.6),
        ((33, 19), (30, 34), 7),
        ((14, 37), (25, 27), 7),
        ((50, 38), (39, 27), 6),
        ((18, 50), (23, 36), 7.6),
        ((46, 50), (41, 37), 6.6),
    ):
        _frond(canvas, tip, arch, tone)
    cylinder(canvas, turned((7, 52), (8, 56), (5, 62), (6, 63)), BRICK, 6.6, 2.4)
    canvas.paint(box(26, 63, 12, 1), BRICK, 4)
    canvas.shade({(x, 56 + x % 4 // 2) for x in range(25, 39)}, 1.6, GOLD)
    cylinder(canvas, box(24, 50, 16, 3), BRICK, 7.6, 2.4)
    return canvas.outlined()


def tree() -> Canvas:
    canvas = Canvas()
    trunk = polygon((24, 64), (29, 59), (30, 46), (22, 34), (26, 34), (32, 42), (38, 32), (41, 33), (35, 46), (35, 58))
    trunk |= polygon((29, 58), (35, 58), (41, 64), (24, 64))
    cylinder(canvas, trunk - band(63, 1), WOOD, 5, 2.4)
    canvas.paint(trunk & band(63, 1), WOOD, 3)
    canvas.shade(patches(trunk, (2, 8), 0.55, 4), -1.4)
    boughs = ((32, 25, 14), (47, 31, 9), (16, 31, 9), (44, 19, 10), (31, 14, 10), (19, 20, 10), (32, 28, 8))
    for index, (cx, cy, radius) in enumerate(boughs):
        bough = disc(cx, cy, radius)
        dome(canvas, bough, LEAF, 3.6, 1.6)
        for x, y in reversed(scatter(20, index)):
            if (x, y) in bough:
                leaf(canvas, (x, y), 6.6 - cy / 22 - (0.7 * (x - cx) + y - cy) * 2.2 / radius + chance(x, y))
    for x, y in ((17, 24), (29, 15), (41, 22), (48, 33), (27, 31), (13, 34), (37, 9)):
        dome(canvas, box(x, y, 2, 2), RED, 8.6)
    return canvas.outlined()


def fountain() -> Canvas:
    canvas = Canvas()
    canvas.paint(oval(32, 51, 27, 4), MARBLE, 9)
    canvas.paint(oval(32, 51, 24, 2.6), BLUE, 8)
    cylinder(canvas, turned((3, 35), (2, 40), (5, 45), (3, 49), (5, 52)), MARBLE, 8)
    cylinder(canvas, turned((14, 30), (12, 34), (4, 37)), MARBLE, 8)
    cylinder(canvas, box(17, 29, 30, 2), MARBLE, 9.6, 2)
    cylinder(canvas, turned((1, 19), (3, 23), (1, 26), (3, 29)), GOLD, 7.6)
    cylinder(canvas, turned((26, 55), (24, 61), (26, 62), (26, 63)), MARBLE, 7.6, 2.4)
    canvas.paint(box(6, 63, 52, 1), MARBLE, 5)
    canvas.shade(paired({(x, y) for x in (10, 17, 26) for y in range(56, 61)}), -2)
    cylinder(canvas, box(4, 53, 56, 2), MARBLE, 9.6, 2)
    canvas.outlined()
    jet = line((31, 18), (30, 13), (27, 11), (24, 13), (22, 19), (21, 28))
    spill = line((16, 30), (14, 34), (13, 41), (13, 51)) | line((23, 32), (22, 40), (22, 51))
    streams = paired(jet | spill)
    canvas.paint(moved(streams, 1, 0), BLUE, 8.6)
    canvas.paint(streams, BLUE, lambda x, y: 12 if (x + y) % 5 < 3 else 10)
    canvas.paint(paired({(11, 50), (15, 49), (20, 50), (24, 51), (19, 27), (12, 52)}), BLUE, 12)
    return canvas
