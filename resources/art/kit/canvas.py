"""A picture held as a ramp and a tone for each pixel, so that shading never leaves the palette."""

from collections.abc import Callable

from kit.palette import Ramp
from kit.shapes import SIZE, Mask, Point, box, moved, whole

Tone = float | Callable[[int, int], float]


class Canvas:
    """What is drawn past one edge comes in at the other, which makes textures tile."""

    def __init__(self, ground: Ramp | None = None, tone: float = 0, size: Point = (SIZE, SIZE)) -> None:
        self._width, self._height = size
        self._pixels: dict[Point, tuple[Ramp, float]] = {}
        self._alphas: dict[Point, int] = {}
        if ground:
            self.paint(box(0, 0, *size), ground, tone)

    def paint(self, mask: Mask, ramp: Ramp, tone: Tone, alpha: int = 255) -> None:
        for x, y in sorted(mask):
            at = (x % self._width, y % self._height)
            self._pixels[at] = (ramp, tone(x, y) if callable(tone) else tone)
            self._alphas[at] = alpha

    def shade(self, mask: Mask, by: Tone, ramp: Ramp | None = None) -> None:
        """Lightens or darkens what is already drawn, and moves it to another ramp if one is given."""
        for x, y in sorted(mask):
            at = (x % self._width, y % self._height)
            if at in self._pixels:
                own, tone = self._pixels[at]
                self._pixels[at] = (ramp or own, tone + (by(x, y) if callable(by) else by))

    def covered(self) -> Mask:
        return set(self._pixels)

    def outlined(self) -> "Canvas":
        """Rings a sprite with a dark tone of whatever each pixel of the ring touches."""
        figure, free = self.covered(), whole() - self.covered()
        for dx, dy, tone in ((0, -1, 2), (-1, 0, 2), (1, 0, 1), (0, 1, 1)):
            for x, y in moved(figure, dx, dy) & free:
                self._pixels[x, y] = (self._pixels[x - dx, y - dy][0], tone)
        return self

    def rows(self) -> list[bytes]:
        return [b"".join(self._rgba((x, y)) for x in range(self._width)) for y in range(self._height)]

    def _rgba(self, at: Point) -> bytes:
        if at not in self._pixels:
            return bytes(4)
        ramp, tone = self._pixels[at]
        return ramp[min(max(int(tone + 0.5), 0), len(ramp) - 1)] + bytes([self._alphas.get(at, 255)])
