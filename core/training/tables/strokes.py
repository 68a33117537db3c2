"""Builds the katakana stroke table from KanjiVG."""

from cmath import rect
from collections.abc import Iterator
from importlib.metadata import distribution
from math import radians
from pathlib import Path
from xml.etree import ElementTree

from svg.path import parse_path

_HEADER = """\
# Katakana strokes in writing order. Built by `jname build`; do not edit.
# Adapted from KanjiVG, © Ulrich Apel, https://kanjivg.tagaini.net. Licence: CC BY-SA 3.0.
# Columns: kana, TAB, where the stroke's number goes, TAB, points along the stroke.
# A point is x,y from the top left of a square 1000 wide.
"""
_KANA = [chr(code) for code in range(ord("ァ"), ord("ー") + 1)]
_SIDE = 109  # of KanjiVG's square
_CENTRE = complex(_SIDE, _SIDE) / 2
_SHRINK = 0.93  # leaves room for numbers at the edge
_STEP = 1.6  # between points, in KanjiVG's units
_ROOM = 8.5  # that a number needs around its centre


def build_strokes(folder: Path) -> None:
    rows = [row for kana in _KANA if kana != "・" for row in _rows(kana)]
    (folder / "generated/strokes.tsv").write_text(_HEADER + "".join(rows), encoding="utf-8")


def _rows(kana: str) -> Iterator[str]:
    file = distribution("kanjivg").locate_file(f"kanji/{ord(kana):05x}.svg")
    paths = ElementTree.parse(str(file)).iterfind(".//{*}path")
    strokes = [_points(path.attrib["d"]) for path in paths]
    taken = [point for stroke in strokes for point in stroke]
    starts = [stroke[0] for stroke in strokes]
    for stroke in strokes:
        number = _number_place(stroke, starts, taken)
        taken += [number - 3, number + 3]  # side by side, two digits would read as one number
        yield f"{kana}\t{_written(number)}\t{' '.join(map(_written, stroke))}\n"


def _points(outline: str) -> list[complex]:
    """Return evenly spaced points along an SVG path, each as x + yj."""
    path = parse_path(outline)
    steps = round(path.length(error=1e-3) / _STEP)
    points = [path.point(step / steps, error=1e-3) for step in range(steps + 1)]
    return [_CENTRE + (point - _CENTRE) * _SHRINK for point in points]


def _number_place(stroke: list[complex], starts: list[complex], taken: list[complex]) -> complex:
    """Return a free place for a stroke's number, if possible just behind its start.

    KanjiVG's own places suit a finer pen.
    """
    start = stroke[0]
    behind = (start - stroke[4]) / abs(start - stroke[4])

    def cost(place: complex) -> float:
        room = min(abs(place - point) for point in taken)
        edge = min(place.real, place.imag, _SIDE - place.real, _SIDE - place.imag) + _ROOM / 3
        # How many strokes start so near that the number could be theirs.
        nearer = sum(abs(place - other) < abs(place - start) + 2 for other in starts)
        crowding = max(0, _ROOM - min(room, edge))
        return 6 * crowding + 10 * nearer + abs(place - start - behind * _ROOM)

    turns = [rect(1, radians(degrees)) for degrees in range(0, 360, 10)]
    return min((start + turn * (_ROOM + far) for turn in turns for far in (0, 2, 4)), key=cost)


def _written(point: complex) -> str:
    scaled = point * 1000 / _SIDE
    return f"{scaled.real:.0f},{scaled.imag:.0f}"
