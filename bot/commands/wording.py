"""Sentences about a result, shared by chat and the command line."""

from collections.abc import Iterator, Sequence

from jname.core.result import Part, Reading, Result, Source
from jname.core.rewriting.engine import Firing
from jname.core.rewriting.speller import Derivation

CHOSEN = "chosen spelling"
_SOURCES = {
    Source.CUSTOM: "custom spelling, set by an admin",
    Source.TYPED: "as you typed it",
    Source.DICTIONARY: "dictionary spelling",
    Source.RULES: "spelt by reading rules",
    Source.GUESS: "confident guess",
    Source.UNSURE: "unsure guess",
}


def describe_source(subject: Part | Result) -> str:
    """Where the first spelling comes from, part by part if the parts differ."""
    parts = [subject] if isinstance(subject, Part) else subject.parts
    return _describe([(part.text, part.readings[0]) for part in parts])


def describe_spelling(result: Result, katakana: str) -> str:
    """The same for whichever spelling was chosen."""
    if katakana == result.katakana:
        return describe_source(result)
    if katakana not in (spelling.katakana for spelling in result.alternatives):
        return CHOSEN
    return _describe([(part.text, _reading_in(katakana, part)) for part in result.parts])


def _reading_in(katakana: str, part: Part) -> Reading:
    def bounded(text: str) -> str:
        return f"・{text.replace('＝', '・')}・"

    used = (r for r in part.readings if bounded(r.katakana) in bounded(katakana))
    return next(used, part.readings[0])


def _describe(readings: Sequence[tuple[str, Reading]]) -> str:
    words: dict[str, list[str]] = {}
    for text, reading in readings:
        source = _SOURCES[reading.source]
        title = f"{source} ({reading.dictionary})" if reading.dictionary else source
        words.setdefault(title, []).append(text)
    if len(words) == 1:
        return next(iter(words))
    return "; ".join(f"{', '.join(texts)}: {source}" for source, texts in words.items())


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def explanation(parts: Sequence[tuple[Part, Derivation | None]]) -> str:
    """Each part's alignment, rules and clean-up, to be shown in a monospaced font."""
    return "\n\n".join("\n".join(_explain(part, derivation)) for part, derivation in parts)


def _explain(part: Part, derivation: Derivation | None) -> Iterator[str]:
    first = part.readings[0]
    yield f"{part.text} → {first.katakana}: {describe_source(part)}"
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
