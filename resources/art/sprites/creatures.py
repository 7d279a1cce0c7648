"""The living and the dead."""

from kit.canvas import Canvas
from kit.light import bevel, cylinder, dome, plate
from kit.motifs import long_bone, skull
from kit.palette import BLUE, BONE, GOLD, IRON, RED, SLIME, WOOD
from kit.shapes import band, box, disc, edge, glyph, line, mirrored, oval, paired, polygon, rim, shrunk, turned


def _armour(canvas: Canvas) -> None:
    leg = polygon((25, 42), (31, 42), (30, 60), (25, 60))
    foot = polygon((25, 59), (30, 59), (30, 63), (22, 63), (22, 62))
    arm = polygon((20, 26), (25, 26), (23, 38), (18, 37))
    for limb in (leg, foot, arm):
        for side in (limb, mirrored(limb)):
            cylinder(canvas, side, IRON, 7)
    canvas.paint(paired(box(22, 63, 8, 1)), IRON, 3)
    for x in (27.5, 36.5):
        dome(canvas, oval(x, 52, 3.4, 2.6), IRON, 8)
    cylinder(canvas, turned((7, 38), (9, 46)), IRON, 5.6)
    dome(canvas, turned((5, 22), (9, 25), (8, 33), (6, 39)), IRON, 8)
    canvas.shade(box(32, 25, 1, 12), -2)
    cylinder(canvas, turned((4, 39), (4, 49), (0, 52)), RED, 6, 2)
    cylinder(canvas, box(25, 37, 14, 3), WOOD, 4.6, 2)
    plate(canvas, box(30, 37, 4, 3), GOLD, 9)
    for x in (22, 42):
        pauldron = oval(x, 27, 5, 4.6) & band(0, 29)
        dome(canvas, pauldron, IRON, 8.4)
        canvas.shade(edge(pauldron, 0, 1), 2, GOLD)


def _helmet(canvas: Canvas) -> None:
    dome(canvas, oval(34, 7, 4.6, 3.4) | oval(38, 10, 2.6, 4.6), RED, 7.4, 2)
    cylinder(canvas, turned((2, 9), (5, 11), (6, 14), (6, 21), (2, 24)), IRON, 8.4)
    canvas.shade(box(26, 14, 12, 1) | box(31, 9, 2, 14), 0, GOLD)
    canvas.paint(paired(box(27, 15, 4, 2) | {(29, 19), (29, 21), (27, 19)}), IRON, 0)


def knight() -> Canvas:
    canvas = Canvas()
    cylinder(canvas, turned((9, 24), (13, 57)), RED, 3.4, 1.4)
    _armour(canvas)
    _helmet(canvas)
    canvas.paint(box(14, 12, 3, 22) | box(15, 10, 1, 2), IRON, lambda x, y: (12, 10, 7)[x - 14])
    plate(canvas, box(11, 34, 9, 2) | box(14, 41, 3, 2), GOLD, 8)
    dome(canvas, oval(16.5, 38.5, 3.6, 2.8), IRON, 7.6)
    shield = polygon((37, 31), (53, 31), (53, 42), (50, 48), (45, 53), (40, 48), (37, 42))
    plate(canvas, shield, BLUE, 6, 2)
    canvas.shade(shield & box(45, 0, 9, 64), -1.4)
    canvas.paint(rim(shield), GOLD, 7.6)
    bevel(canvas, shield, 2)
    plate(canvas, glyph(41, 36, "##.##.## ######## .######. ..####.. ..####.. ..####.. .##..##. .##..##."), GOLD, 9)
    return canvas.outlined()


def slime() -> Canvas:
    canvas = Canvas()
    body = (oval(32, 55, 16, 17) | oval(32, 62, 20, 4) | polygon((28, 40), (35, 34), (37, 41))) & band(0, 63)
    dome(canvas, body, SLIME, 6.4, 2.4)
    canvas.shade(edge(shrunk(body), 2, 2), 2)
    canvas.paint(box(14, 63, 36, 1), SLIME, 3)
    canvas.paint(oval(25, 43.5, 2.6, 1.6) | box(20, 46, 2, 2), SLIME, 12)
    for x in (26, 38):
        dome(canvas, oval(x, 50, 3.2, 3.6), BONE, 11.4, 1)
        canvas.paint(box(x - (x > 32) * 2, 49, 2, 3), SLIME, 0)
    canvas.paint(paired(line((23, 46), (29, 48)) | line((24, 46), (29, 47))), SLIME, 2)
    canvas.paint(oval(32, 56, 6, 3.6) & band(56, 4), SLIME, 1)
    canvas.paint(paired(glyph(28, 56, "## .#")), BONE, 11)
    for bubble in (disc(43, 55, 1.6), disc(20, 57, 1.6), disc(40, 60, 1)):
        canvas.shade(bubble, 2)
    return canvas.outlined()


def bones() -> Canvas:
    canvas = Canvas()
    for x, height in ((36, 9), (39, 10), (42, 9), (45, 7)):
        canvas.paint(line((x, 61), (x + 2, 63 - height // 2), (x + 1, 62 - height), (x - 1, 61 - height)), BONE, 8)
    long_bone(canvas, (15, 60), (30, 55), 8)
    long_bone(canvas, (33, 60), (50, 60), 9)
    skull(canvas, 22, 52, 9.4)
    canvas.paint(box(24, 63, 7, 1), BONE, 4)
    return canvas.outlined()
