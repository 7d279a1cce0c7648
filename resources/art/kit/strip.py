"""Several squares side by side in one file."""

from dataclasses import dataclass

from kit.canvas import Canvas


@dataclass(frozen=True)
class Strip:
    """The frames of a loop if it has a rate, and otherwise the views of one thing."""

    squares: list[Canvas]
    fps: int | None = None

    def rows(self) -> list[bytes]:
        return [b"".join(parts) for parts in zip(*(square.rows() for square in self.squares), strict=True)]

    def entry(self) -> dict[str, int]:
        return {"frames": len(self.squares), "fps": self.fps} if self.fps else {"views": len(self.squares)}
