"""Walls. Each repeats sideways, and is bright enough to stand out from the floors on a map."""
