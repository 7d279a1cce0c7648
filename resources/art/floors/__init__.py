"""Floors and ceilings. Each repeats both ways, and is darker and calmer than the walls."""
