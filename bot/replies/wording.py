"""Sentences about a result, shared by chat and the command line."""

from collections.abc import Iterator, Sequence

from jname.core import Converter, Explanation
from jname.core.result import ENGLISH, Part, Reading, Result, Source
from jname.core.rewriting.engine import Firing
from jname.core.rewriting.speller import Derivation
from jname.core.translation import N_, _, ngettext

_MAX_ORIGINS = 4
_SOURCES = {
    Source.CUSTOM: N_("custom spelling, set by an admin"),
    Source.TYPED: N_("as you typed it"),
    Source.DICTIONARY: N_("dictionary spelling"),
    Source.RULES: N_("spelt by reading rules"),
    Source.GUESS: N_("confident guess"),
    Source.UNSURE: N_("unsure guess"),
}


def describe_source(subject: Part | Result) -> str:
    """Say where the first spelling comes from, part by part if the parts differ."""
    parts = [subject] if isinstance(subject, Part) else subject.parts
    return _describe([(part.text, part.readings[0]) for part in parts])


def describe_spelling(result: Result | None, katakana: str) -> str:
    """Say where a spelling comes from, whichever one was chosen."""
    if not result or katakana not in (spelling.katakana for spelling in result.spellings):
        return _("chosen spelling")
    if katakana == result.katakana:
        return describe_source(result)
    return _describe([(part.text, _reading_in(katakana, part)) for part in result.parts])


def _reading_in(katakana: str, part: Part) -> Reading:
    """Return the reading of a part that a whole name's spelling uses, or else its first."""

    def bounded(text: str) -> str:
        return f"・{text.replace('＝', '・')}・"

    for reading in part.readings:
        if bounded(reading.katakana) in bounded(katakana):
            return reading
    return part.readings[0]


def _describe(readings: Sequence[tuple[str, Reading]]) -> str:
    words: dict[str, list[str]] = {}
    for text, reading in readings:
        source = _(_SOURCES[reading.source])
        title = f"{source} ({_(reading.dictionary)})" if reading.dictionary else source
        words.setdefault(title, []).append(text)
    if len(words) == 1:
        return next(iter(words))
    return "; ".join(f"{', '.join(texts)}: {source}" for source, texts in words.items())


def describe_language(result: Result, katakana: str, converter: Converter) -> str:
    languages = languages_read(result, katakana, converter)
    return _("read as {languages}").format(languages=languages) if languages else ""


def languages_read(
    result: Result, katakana: str, converter: Converter, *, always: bool = False
) -> str:
    """Name the languages that a spelling was read in.

    Unless `always`, it returns nothing for a name that has only English readings.
    """
    codes = dict.fromkeys(_reading_in(katakana, part).language for part in result.parts)
    codes.pop("", None)
    offered = {spelling.language for spelling in result.spellings}
    if {*codes, *offered} <= {ENGLISH, ""} and not always:
        return ""
    return _(" and ").join(map(converter.language_name, codes))


def describe_doubt(result: Result) -> str:
    """Return a sentence that points at the words in doubt, or nothing."""
    words = [part.text for part in result.parts if part.doubtful]
    if not words:
        return ""
    sentence = ngettext(
        "Check {words}: I am not sure how it is said.",
        "Check {words}: I am not sure how they are said.",
        len(words),
    )
    return sentence.format(words=", ".join(words))


def characters(text: str) -> str:
    return ngettext("{count} character", "{count} characters", len(text)).format(count=len(text))


def explanation(explanations: Sequence[Explanation], converter: Converter) -> str:
    """Lay out each part's origin, alignment, rules and clean-up, for a monospaced font."""
    return "\n\n".join("\n".join(_explain(each, converter)) for each in explanations)


def _explain(explanation: Explanation, converter: Converter) -> Iterator[str]:
    part, mix, derivation = explanation
    first = part.readings[0]
    yield f"{part.text} → {first.katakana}: {describe_source(part)}"
    if mix:
        names = {code: converter.language_name(code) if code else "other" for code in mix}
        shares = [f"{names[code]} {share:.0%}" for code, share in mix.items()]
        yield f"  origin  {', '.join(shares[:_MAX_ORIGINS])}"
        chances = (f"{each.katakana} {each.probability:.0%}" for each in part.readings)
        yield f"  chances {', '.join(chances)}"
    if derivation is None:
        return
    if derivation.katakana != first.katakana:
        yield f"The rules alone give {derivation.katakana}:"
    yield from _alignment(derivation)
    yield from _firings("Rules", derivation.firings, derivation.letters)
    yield from _firings("Custom rules", derivation.custom_firings, derivation.letters)
    yield "Clean-up" if derivation.changes else "Clean-up changed nothing"
    for before, after, reason in derivation.changes:
        yield f"  {before} → {after}: {reason}"


def _alignment(derivation: Derivation) -> Iterator[str]:
    rows: dict[str, Sequence[str]] = {"letters": derivation.letters}
    if derivation.phonemes:
        rows["said"] = derivation.phonemes
    rows["sounds"] = derivation.proposed
    if derivation.chosen != derivation.proposed:
        rows["ranker"] = derivation.chosen
    if derivation.sounds != derivation.chosen:
        rows["custom"] = derivation.sounds
    widths = [max(map(len, column)) for column in zip(*rows.values(), strict=True)]
    for title, cells in rows.items():
        padded = ((cell or "·").ljust(width) for cell, width in zip(cells, widths, strict=True))
        yield f"  {title:<8}{' '.join(padded)}".rstrip()


def _firings(title: str, firings: Sequence[Firing], letters: str) -> Iterator[str]:
    if firings:
        yield title
    for rule, position, before in firings:
        where = f"{letters[position : position + rule.width]} (letter {position + 1})"
        yield f"  {rule.file}:{rule.line}  {rule.text}"
        yield f"    {where}: {before or '·'} → {rule.sound or '·'}"
