"""The colours of all pictures."""

Colour = tuple[int, int, int]  # red, green and blue, from 0 to 255

WHITE: Colour = (255, 255, 255)
CREAM: Colour = (250, 246, 237)
PEACH: Colour = (246, 220, 200)
RED: Colour = (200, 62, 44)
GRID: Colour = (214, 190, 168)  # the lines of a practice square
FAINT: Colour = (205, 205, 208)  # strokes to trace
GREY: Colour = (104, 108, 120)
INK: Colour = (27, 38, 64)
BLACK: Colour = (0, 0, 0)
