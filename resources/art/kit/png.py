"""Unfiltered, 8-bit RGBA PNG files."""

import struct
import zlib
from pathlib import Path


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _header(rows: list[bytes]) -> bytes:
    width, height = len(rows[0]) // 4, len(rows)
    return b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))


def _scanlines(rows: list[bytes]) -> bytes:
    return b"".join(b"\0" + row for row in rows)


def write(path: Path, rows: list[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = _chunk(b"IDAT", zlib.compress(_scanlines(rows), 9))
    path.write_bytes(_header(rows) + pixels + _chunk(b"IEND", b""))


def holds(path: Path, rows: list[bytes]) -> bool:
    """Whether `write` left these pixels here. Compares them unpacked, as builds of zlib pack differently."""
    header = _header(rows)
    try:
        data = path.read_bytes()
        return data.startswith(header) and zlib.decompress(data[len(header) + 8 :]) == _scanlines(rows)
    except (FileNotFoundError, zlib.error):
        return False
