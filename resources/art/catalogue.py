"""Every built-in texture, by folder. A drawing's name is its file's: mossy_stone draws mossy-stone.png."""

from collections.abc import Callable

import doors
import skies
from floors import ceilings, indoor, outdoor
from kit.canvas import Canvas
from kit.strip import Strip
from sprites import creatures, furniture, garden, lights, pickups, sentry
from walls import built, furnished, openwork, stonework

TEXTURES: dict[str, list[Callable[[], Canvas | Strip]]] = {
    "walls": [
        stonework.brick,
        stonework.stone,
        stonework.mossy_stone,
        stonework.blue_stone,
        stonework.sandstone,
        stonework.marble,
        stonework.rock,
        built.planks,
        built.metal,
        built.half_timber,
        built.hedge,
        furnished.banner,
        furnished.bookshelf,
        furnished.window,
        furnished.hearth,
        furnished.ossuary,
        openwork.bars,
        openwork.fence,
        openwork.railing,
        furnished.casement,
    ],
    "floors": [
        indoor.flagstone,
        indoor.checker,
        indoor.floorboards,
        indoor.carpet,
        outdoor.grass,
        outdoor.flowers,
        outdoor.dirt,
        outdoor.cobbles,
        outdoor.water,
        outdoor.ripples,
        ceilings.beams,
        ceilings.vault,
    ],
    "doors": [doors.door, doors.iron_door],
    "sprites": [
        furniture.barrel,
        furniture.pillar,
        furniture.chest,
        furniture.table,
        furniture.gravestone,
        lights.lamp,
        lights.brazier,
        lights.candles,
        lights.flame,
        garden.plant,
        garden.tree,
        garden.fountain,
        pickups.key,
        pickups.potion,
        creatures.knight,
        creatures.slime,
        creatures.bones,
        sentry.guard,
    ],
    "skies": [skies.day, skies.dusk, skies.night],
}
