"""Repeatable chance: every value is a function of its arguments, so drawings never affect each other."""

from collections.abc import Sequence
from typing import TypeVar

from kit.shapes import SIZE, Mask, Point

T = TypeVar("T")


def chance(*keys: int) -> float:
    """A value from 0 up to 1."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def pick(options: Sequence[T], *keys: int) -> T:
    return options[int(chance(*keys) * len(options))]


def clouds(x: int, y: int, cell: Point, seed: int) -> float:
    """Smooth noise from 0 to 1. It tiles when the cell's sides divide SIZE."""
    column, across = divmod(x / cell[0], 1)
    row, down = divmod(y / cell[1], 1)

    def corner(dx: int, dy: int) -> float:
        return chance(seed, int(column + dx) % (SIZE // cell[0]), int(row + dy) % (SIZE // cell[1]))

    top = corner(0, 0) * (1 - across) + corner(1, 0) * across
    bottom = corner(0, 1) * (1 - across) + corner(1, 1) * across
    return top * (1 - down) + bottom * down


def patches(within: Mask, cell: Point, level: float, seed: int) -> Mask:
    """Islands with ragged shores; a higher level leaves fewer."""
    fine = (max(cell[0] // 2, 1), max(cell[1] // 2, 1))
    return {
        (x, y)
        for x, y in within
        if 0.65 * clouds(x, y, cell, seed) + 0.35 * clouds(x + 1, y + 1, fine, seed + 1) > level
    }


def scatter(count: int, seed: int) -> list[Point]:
    """One point in each square of a count by count grid, alternate rows staggered."""
    step = SIZE / count
    return [
        (
            int((i + j % 2 / 2 + 0.8 * chance(seed, i, j, 0)) * step),
            int((j + 0.8 * chance(seed, i, j, 1)) * step),
        )
        for j in range(count)
        for i in range(count)
    ]
