"""The tools that the pictures are drawn with.

Text goes from `printable` through `typesetting`, which breaks it into lines, and `shaping`, which
turns a line into glyphs from `fonts`. Glyphs and shapes are drawn on one of the `surfaces`: a
`canvas` of pixels, SVG or PDF `outlines`, or the pages of a `pdf`.
"""
