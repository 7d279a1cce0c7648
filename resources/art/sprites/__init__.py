"""Sprites. Each stands on the bottom edge or hangs from the top, on a clear ground."""
