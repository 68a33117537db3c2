"""Joins the readings of a name's words into its spelling, alternatives and confidence."""

from collections.abc import Iterator, Sequence

from jname.core.choosing.planning import Plan
from jname.core.japanese.kana import Kana
from jname.core.japanese.rude_words import RudeWords
from jname.core.japanese.twins import Twins
from jname.core.parsing.characters import romanised
from jname.core.parsing.parser import Token
from jname.core.result import SURE, Part, Reading, Readings, Result, Source, Spelling, VAs
from jname.core.scripts.transcripts import weighed

MAX_ALTERNATIVES = 4

_DISTRUST = {source: rank for rank, source in enumerate(Source)}


def join(plan: Plan, readings: Sequence[Readings], kana: Kana, rude_words: RudeWords) -> Result:
    """Make a plan's result from the readings of each of its words."""
    tokens = [word.token for word in plan.words]
    readings = [*map(weighed, tokens, readings)]
    if plan.v_as:
        pairs = zip(tokens, readings, strict=True)
        readings = [_uniform(token, each, plan.v_as, kana.twins) for token, each in pairs]
    first, *alternatives = _spellings(tokens, readings, kana)
    weakest = min([each[0].probability for each in readings])
    parts = []
    for token, each in zip(tokens, readings, strict=True):
        # Where only their product makes the name doubtful, the weakest word is the one to check.
        is_weak = each[0].probability < SURE or each[0].probability == weakest
        is_doubtful = first.confidence < SURE and is_weak
        parts.append(Part(token.text, each, is_doubtful, token.role, token.joiner))
    return Result(
        plan.text,
        first.katakana,
        first.romaji,
        first.source,
        tuple(alternatives),
        tuple(parts),
        plan.notes,
        first.language,
        first.confidence,
        plan.fields,
        rude_words.warnings(first.katakana),
    )


def _spellings(tokens: Sequence[Token], readings: Sequence[Readings], kana: Kana) -> list[Spelling]:
    """The likeliest ways to spell the whole name, best first."""
    spellings: dict[str, Spelling] = {}
    for chosen, language in _combinations(readings):
        katakana, source, chance = "", Source.CUSTOM, 1.0
        for token, reading in zip(tokens, chosen, strict=True):
            if katakana:
                katakana += token.joiner
            katakana += reading.katakana
            chance *= reading.probability
            if _DISTRUST[reading.source] > _DISTRUST[source]:
                source = reading.source
        if katakana not in spellings:
            romaji = kana.romaji(katakana)
            spellings[katakana] = Spelling(katakana, romaji, source, language, chance)
        if len(spellings) > MAX_ALTERNATIVES:
            break
    return [*spellings.values()]


def _uniform(token: Token, readings: Readings, v_as: VAs, twins: Twins) -> Readings:
    """Write every v in a word's readings the same way.

    Somebody's own spelling stays as it is, and so does the name of the letter V.
    """
    if token.fixed or readings[0].source is Source.CUSTOM:
        return readings
    if v_as == VAs.B:
        return tuple(each._replace(katakana=twins.with_b(each.katakana)) for each in readings)
    letters = romanised(token.word)
    return tuple(each._replace(katakana=twins.with_v(each.katakana, letters)) for each in readings)


def _combinations(readings: Sequence[Readings]) -> Iterator[tuple[list[Reading], str]]:
    """The best readings, then one change at a time, the likeliest first. Each has its language."""
    best = [each[0] for each in readings]
    yield best, _main_language(best)
    changes = [(i, other) for i, each in enumerate(readings) for other in each[1:]]
    changes.sort(key=lambda change: -change[1].probability / best[change[0]].probability)
    for i, changed in changes:
        chosen = [*best]
        if changed.language not in ("", best[i].language):
            # A change of language carries the other words with it: Jean-Charles is all French.
            chosen = [_spoken_in(changed.language, each) for each in readings]
            chosen[i] = changed
            yield chosen, changed.language
        else:
            chosen[i] = changed
            yield chosen, _main_language(chosen)


def _spoken_in(language: str, readings: Readings) -> Reading:
    """A word's best reading in a language, or else its best of all."""
    return next((each for each in readings if each.language == language), readings[0])


def _main_language(chosen: Sequence[Reading]) -> str:
    """The language of most words, each counted by how sure it is."""
    if len(chosen) == 1:
        return chosen[0].language
    weights: dict[str, float] = {}
    for reading in chosen:
        if reading.language:
            weights[reading.language] = weights.get(reading.language, 0) + reading.probability
    return max(weights, key=weights.__getitem__, default="")
