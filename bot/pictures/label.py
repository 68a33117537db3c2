"""What a picture shows, and the same in words for those who cannot see it."""

from textwrap import shorten
from typing import NamedTuple

from jname.bot.design import Design, Look
from jname.bot.pictures.fonts import printable
from jname.core.japanese.ateji import KanjiName
from jname.core.japanese.kana import Kana

_LONGEST_ALT = 1024  # Discord's limit


class Label(NamedTuple):
    katakana: str
    romaji: str
    name: str  # as it was typed

    @classmethod
    def of(cls, katakana: str, name: str, kana: Kana) -> "Label":
        return cls(katakana, kana.romaji(katakana), name)

    @property
    def byline(self) -> str:
        return " · ".join(filter(None, [printable(self.name), self.romaji]))


def card_alt(label: Label, design: Design = Design(), kanji: KanjiName | None = None) -> str:
    shape = "A vertical name card" if design.vertical else "A name card"
    if design.look is Look.PLAIN:
        shape += " in black on white"
    elif design.look is Look.SEAL:
        shape = "A round red name seal"
    if kanji is None:
        return _alt(f"{shape} for {_spelled(label)}.")
    meanings = "; ".join(f"{k.character} {k.reading}: {k.meaning}" for k in kanji.kanji)
    return _alt(
        f"{shape} with the ornamental kanji {kanji.text} for {_spelled(label)}. {meanings}."
    )


def stroke_sheet_alt(label: Label) -> str:
    return _alt(f"Numbered strokes in practice squares, showing how to write {_spelled(label)}.")


def stroke_animation_alt(label: Label) -> str:
    return _alt(f"An animation that writes, stroke by stroke, {_spelled(label)}.")


def desk_cards_alt(count: int, paper: str) -> str:
    cards = "One fold-over desk card" if count == 1 else f"{count} fold-over desk cards"
    return f"{cards} on {paper.title()} paper, with each name in katakana and a line to trace."


def worksheets_alt(count: int, paper: str) -> str:
    sheets = "One handwriting worksheet" if count == 1 else f"{count} handwriting worksheets"
    return (
        f"{sheets} on {paper.title()} paper, with numbered strokes and squares to trace and fill."
    )


def _spelled(label: Label) -> str:
    return f"{label.name}: {label.katakana} ({label.romaji})"


def _alt(text: str) -> str:
    return shorten(text, _LONGEST_ALT, placeholder="…")
