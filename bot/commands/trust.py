"""Says in plain words how far to trust the spelling that a reply shows."""

from jname.bot.commands.lookup import Lookup
from jname.bot.commands.offers import way_round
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


def trust_lines(lookup: Lookup, english: Result | None, converter: Converter) -> list[str]:
    """One line on trust and language, then any notes, and a tip if it can help."""
    shown, result, saved = lookup
    if shown.katakana == saved:
        return [_("This is a saved spelling.")]
    for reading in filter(None, [result, english]):
        if shown.katakana in (spelling.katakana for spelling in reading.spellings):
            break
    else:
        if result and shown.katakana == way_round(result.katakana, converter):
            return [_("Changed a little, so that it is not mistaken for a Japanese word.")]
        return [_("This spelling was chosen by hand.")]
    is_first = reading is result and shown.katakana == reading.katakana
    if not is_first:
        line = _("Another way to write this name.")
    else:
        line = describe_doubt(reading) or _(_TRUST[reading.source])
    is_steered = bool(shown.lang or shown.country or shown.locale)
    if languages := languages_read(reading, shown.katakana, converter, always=is_steered):
        line = _("Read as {languages}.").format(languages=languages) + " " + line
    lines = [line, *reading.notes]
    if is_first and _respelling_helps(reading, is_steered):
        lines.append(_("Said differently? Add how it sounds, as in sounds:shi-VAWN"))
    return lines


def discreet_warning() -> str:
    """For where others may read it, so it does not say what the spelling sounds like."""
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
