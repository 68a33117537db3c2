"""Describes each picture in words, for people who cannot see it."""

from textwrap import shorten

from jname.bot.design import Design, Look
from jname.bot.pictures.spelled_name import SpelledName
from jname.core.japanese.ateji import KanjiName
from jname.core.translation import _, ngettext

_LONGEST = 1024  # Discord's limit


def card_alt(name: SpelledName, design: Design = Design(), kanji: KanjiName | None = None) -> str:
    card, spelled = _kind_of_card(design), _spelled(name)
    if kanji is None:
        return _shortened(_("{card} for {name}.").format(card=card, name=spelled))
    meanings = "; ".join(f"{k.character} {k.reading}: {k.meaning}" for k in kanji.kanji)
    text = _("{card} with the ornamental kanji {kanji} for {name}. {meanings}.")
    return _shortened(text.format(card=card, kanji=kanji.text, name=spelled, meanings=meanings))


def stroke_sheet_alt(name: SpelledName) -> str:
    text = _("Numbered strokes in practice squares, showing how to write {name}.")
    return _shortened(text.format(name=_spelled(name)))


def stroke_animation_alt(name: SpelledName) -> str:
    text = _("An animation that writes, stroke by stroke, {name}.")
    return _shortened(text.format(name=_spelled(name)))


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


def _kind_of_card(design: Design) -> str:
    if design.look is Look.SEAL:
        return _("A round red name seal")
    if design.look is Look.PLAIN:
        if design.vertical:
            return _("A vertical name card in black on white")
        return _("A name card in black on white")
    if design.vertical:
        return _("A vertical name card")
    return _("A name card")


def _spelled(name: SpelledName) -> str:
    return f"{name.typed}: {name.katakana} ({name.romaji})"


def _shortened(text: str) -> str:
    return shorten(text, _LONGEST, placeholder="…")
