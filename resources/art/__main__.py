"""Draws the built-in textures into resources/textures, or checks that they are up to date."""

import argparse
import sys
from pathlib import Path

from catalogue import TEXTURES
from kit import png


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 resources/art", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if any file differs")
    check: bool = parser.parse_args().check

    root = Path(__file__).resolve().parent.parent / "textures"
    drawn = {
        root / folder / f"{draw.__name__.replace('_', '-')}.png": draw().rows()
        for folder, drawings in TEXTURES.items()
        for draw in drawings
    }
    stale = [path for path, rows in drawn.items() if not png.holds(path, rows)]
    strays = sorted(set(root.rglob("*.png")) - drawn.keys())
    for path in stale:
        if check:
            print(f"{path}: differs from its drawing", file=sys.stderr)
        else:
            png.write(path, drawn[path])
    for path in strays:
        print(f"{path}: nothing draws this file", file=sys.stderr)
    return 1 if strays or (check and stale) else 0


if __name__ == "__main__":
    sys.exit(main())
