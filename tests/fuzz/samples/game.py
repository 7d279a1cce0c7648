"""A level: [1, 2]."""
import math

MAP_WIDTH: int = 4
player_x, player_y = 1.5, 1.5
player_angle: float = math.pi / 2
world_map: list[list[int]] = [
    [1, 1, 1, 1],  # north
    [1, 0, 0, 2],
    [1, 0, 0, 1],
    [1, 1, 1, 1],
]
maze: tuple[str, ...] = ("#####", "#   #", "# # #", "#####")
