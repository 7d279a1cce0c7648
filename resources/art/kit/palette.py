"""Colour ramps of tones 0 (dark) to 12 (light). Shadows lean to violet and lights to yellow.

No ramp reaches pure black, which many raycasters take for transparent.
"""

from itertools import pairwise

Ramp = tuple[bytes, ...]


def _ramp(keys: str) -> Ramp:
    """Five key colours, which become tones 0, 3, 6, 9 and 12."""
    colours = [bytes.fromhex(key) for key in keys.split()]
    tones = [
        bytes(a + (b - a) * step // 3 for a, b in zip(dark, light, strict=True))
        for dark, light in pairwise(colours)
        for step in range(3)
    ]
    return (*tones, colours[-1])


STONE = _ramp("16141f 403e4e 767480 aaa8a6 e6e0cc")
SLATE = _ramp("14121a 332f3a 5b5558 89807a bfb4a0")
BLUE = _ramp("0f1028 222f62 3a5a9c 6690c6 b8dcee")
BRICK = _ramp("22101c 5c252c 9c4534 cc7648 f4c088")
SAND = _ramp("2c1a20 70492f b48848 e0bd74 fff2bc")
MARBLE = _ramp("232238 5e5c7c a09eb4 d8d4d6 fffcf0")
EARTH = _ramp("19111a 403030 6f5642 a08560 d8c494")
WOOD = _ramp("1c0f16 4a291f 82502a b8823e ecc678")
BONE = _ramp("241a20 60504a a4927a d6c8a4 fffadc")
IRON = _ramp("0e101a 2c3444 586878 98acb8 f0faf8")
TEAL = _ramp("0a1420 183c4c 2f7078 62aaa2 ccf2dc")
GOLD = _ramp("2a1218 74401c c08622 f0c644 fffac0")
RED = _ramp("1e0a1c 5a122e a01e34 dc4c40 ffb48c")
VIOLET = _ramp("160e28 3c2260 6c3c9c a870cc f0ccf4")
LEAF = _ramp("0a171c 19402e 387434 7cac3e dcec84")
MOSS = _ramp("12171c 303f36 5c7250 94a670 d8dca4")
SLIME = _ramp("082028 106048 28a850 80e060 f4ffc8")
SKIN = _ramp("2c141c 7c4038 c47c5c ecb088 ffe4c4")
FIRE = _ramp("3c0c18 a02418 ec6418 ffc038 fffce0")

DAY = _ramp("24489c 3c74cc 6ca8e8 b0d8f4 fffef4")
HAZE = _ramp("1c4444 3c7464 6890a8 98b8d8 f4f8fc")
DUSK = _ramp("1c1840 4c3074 a84c80 f48c5c fff0ac")
NIGHT = _ramp("060818 141c44 304478 7890bc f4f4e4")
