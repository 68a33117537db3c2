"""What a picture shows, and the same in words for those who cannot see it."""

from textwrap import shorten
from typing import NamedTuple

from jname.bot.design import Design, Look
from jname.bot.pictures.fonts import printable
from jname.core.japanese.ateji import KanjiName
from jname.core.japanese.kana import Kana
from jname.core.translation import _, ngettext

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
    shape, name = _shape(design), _spelled(label)
    if kanji is None:
        return _alt(_("{card} for {name}.").format(card=shape, name=name))
    meanings = "; ".join(f"{k.character} {k.reading}: {k.meaning}" for k in kanji.kanji)
    text = _("{card} with the ornamental kanji {kanji} for {name}. {meanings}.")
    return _alt(text.format(card=shape, kanji=kanji.text, name=name, meanings=meanings))


def stroke_sheet_alt(label: Label) -> str:
    text = _("Numbered strokes in practice squares, showing how to write {name}.")
    return _alt(text.format(name=_spelled(label)))


def stroke_animation_alt(label: Label) -> str:
    text = _("An animation that writes, stroke by stroke, {name}.")
    return _alt(text.format(name=_spelled(label)))


def desk_cards_alt(count: int, paper: str) -> str:
    return ngettext(
        "One fold-over desk card on {paper} paper, with each name in katakana and a line to trace.",
        "{count} fold-over desk cards on {paper} paper, "
        "with each name in katakana and a line to trace.",
        count,
    ).format(count=count, paper=paper.title())


def worksheets_alt(count: int, paper: str) -> str:
    return ngettext(
        "One handwriting worksheet on {paper} paper, "
        "with numbered strokes and squares to trace and fill.",
        "{count} handwriting worksheets on {paper} paper, "
        "with numbered strokes and squares to trace and fill.",
        count,
    ).format(count=count, paper=paper.title())


def _shape(design: Design) -> str:
    if design.look is Look.SEAL:
        return _("A round red name seal")
    if design.look is Look.WAVES:
        return _("A vertical name card") if design.vertical else _("A name card")
    if design.vertical:
        return _("A vertical name card in black on white")
    return _("A name card in black on white")


def _spelled(label: Label) -> str:
    return f"{label.name}: {label.katakana} ({label.romaji})"


def _alt(text: str) -> str:
    return shorten(text, _LONGEST_ALT, placeholder="…")
