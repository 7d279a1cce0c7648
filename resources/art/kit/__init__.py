"""What every drawing shares: the canvas, the palette, shapes, light and materials."""
