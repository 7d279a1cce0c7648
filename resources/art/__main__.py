"""Draws the built-in textures into resources/textures, or checks that they are up to date."""

import argparse
import json
import sys
from pathlib import Path

from catalogue import TEXTURES
from kit import png
from kit.strip import Strip


def _series(strips: dict[str, Strip]) -> str:
    """The text of series.json, which tells the program how to show each strip."""
    entries = [f'  "{name}": {json.dumps(strip.entry())}' for name, strip in sorted(strips.items())]
    return "{\n" + ",\n".join(entries) + "\n}\n"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 resources/art", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if any file differs")
    check: bool = parser.parse_args().check

    root = Path(__file__).resolve().parent.parent / "textures"
    pictures = {
        root / folder / f"{draw.__name__.replace('_', '-')}.png": draw()
        for folder, drawings in TEXTURES.items()
        for draw in drawings
    }
    drawn = {path: picture.rows() for path, picture in pictures.items()}
    index = root / "series.json"
    series = _series({path.stem: picture for path, picture in pictures.items() if isinstance(picture, Strip)})
    stale = [path for path, rows in drawn.items() if not png.holds(path, rows)]
    if not index.exists() or index.read_text(encoding="utf-8") != series:
        stale.append(index)
    strays = sorted(set(root.rglob("*.png")) - drawn.keys())
    for path in stale:
        if check:
            print(f"{path}: differs from its drawing", file=sys.stderr)
        elif path == index:
            index.write_text(series, encoding="utf-8")
        else:
            png.write(path, drawn[path])
    for path in strays:
        print(f"{path}: nothing draws this file", file=sys.stderr)
    return 1 if strays or (check and stale) else 0


if __name__ == "__main__":
    sys.exit(main())
