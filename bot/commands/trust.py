"""Says in plain words how far to trust the spelling that a reply shows."""

from typing import NamedTuple

from jname.bot.commands.lookup import Lookup
from jname.bot.messages import Certainty
from jname.bot.replies.wording import describe_doubt, languages_read
from jname.core import Converter, Result, Source
from jname.core.parsing.characters import is_latin
from jname.core.result import ENGLISH
from jname.core.translation import N_, _

WARNING_SIGN = "⚠ "
_TRUST = {
    Source.CUSTOM: N_("An admin set this spelling."),
    Source.TYPED: N_("Written as you typed it."),
    Source.DICTIONARY: N_("A usual spelling of this name."),
    Source.RULES: N_("Spelt from how it is said, and probably right."),
    Source.GUESS: N_("A confident guess. Check it before it goes on anything permanent."),
    Source.UNSURE: N_("An unsure guess. Check it before it goes on anything permanent."),
}


class Trust(NamedTuple):
    certainty: Certainty
    line: str  # on trust and language
    language: str = ""  # the name of the one that it was read in
    notes: tuple[str, ...] = ()
    tip: str = ""


def trust_in(lookup: Lookup, english: Result | None, converter: Converter) -> Trust:
    """Judge the spelling on show. `english` is the name's English reading, if that differs."""
    shown, result, saved = lookup
    if shown.katakana == saved:
        return Trust(Certainty.CHOSEN, _("This is a saved spelling."))
    reading = _reading_with(shown.katakana, [result, english])
    if reading is None:
        line = _("This spelling was chosen by hand.")
        if result and shown.katakana == converter.way_round(result.katakana):
            line = _("Changed a little, so that it is not mistaken for a Japanese word.")
        return Trust(Certainty.CHOSEN, line)

    certainty, line, tip = Certainty.CHOSEN, _("Another way to write this name."), ""
    if reading is result and shown.katakana == reading.katakana:
        certainty = _certainty(reading)
        line = describe_doubt(reading) or _(_TRUST[reading.source])
        if _respelling_helps(reading, shown.is_steered):
            tip = _("Said differently? Add how it sounds, as in sounds:shi-VAWN")
    if languages := languages_read(reading, shown.katakana, converter, always=shown.is_steered):
        line = _("Read as {languages}.").format(languages=languages) + " " + line
    language = languages_read(reading, shown.katakana, converter, always=True)
    return Trust(certainty, line, language, reading.notes, tip)


def _reading_with(katakana: str, results: list[Result | None]) -> Result | None:
    """The first of the results that offers this spelling."""
    for result in results:
        if result and any(spelling.katakana == katakana for spelling in result.spellings):
            return result
    return None


def _certainty(result: Result) -> Certainty:
    if result.doubtful or result.source is Source.UNSURE:
        return Certainty.DOUBTFUL
    if result.source in (Source.RULES, Source.GUESS):
        return Certainty.LIKELY
    return Certainty.SURE


def discreet_warning() -> str:
    """Warn without saying what the spelling sounds like, for where others may read it."""
    return WARNING_SIGN + _("Check this spelling before you print it.")


def _respelling_helps(result: Result, is_steered: bool) -> bool:
    """Whether a word in doubt is a guess at Latin letters, and may be an English speaker's."""
    return any(
        part.doubtful
        and part.readings[0].source in (Source.GUESS, Source.UNSURE)
        and (part.language == ENGLISH or not is_steered)
        and is_latin(part.text)
        for part in result.parts
    )
