"""Ateji: ornamental kanji, chosen for a name's sound from an allow-list of pleasant ones."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from jname.core.datafiles.documents import RULES, Node, read_yaml
from jname.core.datafiles.patterns import substitution
from jname.core.datafiles.tsv import read_tsv
from jname.core.japanese.kana import JOINERS, Kana
from jname.core.result import UnreadableName
from jname.core.translation import N_, _

NOTICE = N_("Kanji are only an ornament: katakana is the real spelling.")
CREDIT = N_("Readings and meanings: KANJIDIC2 (EDRDG), CC BY-SA 3.0")

_SPELLINGS = 3
_SWAPS = 8
_BEAM = 4  # unfinished spellings kept for each run of sounds still to be written
_REPEAT = 1.5  # the cost of a kanji that is used already


class Kanji(NamedTuple):
    character: str
    reading: str  # in romaji
    meaning: str


class KanjiName(NamedTuple):
    text: str  # with the katakana's ・ and ＝ between words
    kanji: tuple[Kanji, ...]

    @property
    def romaji(self) -> str:
        readings = iter(kanji.reading for kanji in self.kanji)
        return "".join(JOINERS.get(character) or next(readings) for character in self.text)


class _Draft(NamedTuple):
    """A spelling of the beats so far."""

    cost: float
    name: KanjiName
    pending: str = ""  # sounds that wait for their kanji


def read_sections(folder: Path) -> dict[str, Node]:
    sections = ("kanji", "near", "long", "grim", "avoided")
    return read_yaml(folder / "kanji/kanji.yaml").sections(*sections)


class Ateji:
    """The allow-list of one rules folder, and the search through it."""

    def __init__(self, kana: Kana, folder: Path = RULES) -> None:
        self._kana = kana
        self._near = [_near_rule(rule) for rule in read_sections(folder)["near"].items()]
        self._readings: dict[str, list[tuple[Kanji, float]]] = defaultdict(list)
        for row in read_tsv(folder / "generated/kanji.tsv"):
            try:
                character, katakana, all_sounds, cost, meaning = row.cells()
                entry = Kanji(character, kana.romaji(katakana), meaning), float(cost)
            except (ValueError, KeyError):
                raise row.error("a damaged row; run `jname build`") from None
            for sounds in all_sounds.split():
                self._readings[sounds].append(entry)
        # The sounds that a longer reading starts with, and so are worth keeping pending.
        self._starts = {sounds[:end] for sounds in self._readings for end in range(len(sounds))}
        self._avoided = {row.text for row in read_tsv(folder / "generated/kanji_avoided.tsv")}
        self._longest_avoided = max(map(len, self._avoided), default=0)

    def spellings(self, katakana: str) -> list[KanjiName]:
        """Return a few spellings that share few characters, the closest and pleasantest first."""
        costs: dict[KanjiName, float] = {}
        for _round in range(_SPELLINGS):
            used = {kanji.character for name in costs for kanji in name.kanji}
            for cost, name, _pending in self._search(katakana, used=used):
                if all(name.text != other.text for other in costs):
                    # Sharing characters steered the search, but makes the name no worse.
                    shared = sum(character in used for character in name.text)
                    costs[name] = cost - _REPEAT * shared
                    break
        return sorted(costs, key=costs.__getitem__)

    def swaps(self, katakana: str, name: KanjiName, index: int) -> list[KanjiName]:
        """Return the best spellings that differ from `name` only in `name.kanji[index]`."""
        pattern = [kanji.character for kanji in name.kanji]
        pattern[index] = ""
        found = self._search(katakana, pattern, beam=_SWAPS + 1)
        return [draft.name for draft in found if draft.name.text != name.text][:_SWAPS]

    def read(self, katakana: str, text: str) -> KanjiName:
        """Return the spelling that has these characters. Raises UnreadableName if there is none."""
        pattern = [char for char in text if char not in JOINERS and not char.isspace()]
        if pattern:
            found = self._search(katakana, pattern)
            if found:
                return found[0].name
        message = _("Those are not kanji that I can offer for {katakana}.")
        raise UnreadableName(message.format(katakana=katakana))

    def _search(
        self,
        katakana: str,
        pattern: Sequence[str] = (),
        used: Collection[str] = "",
        beam: int = _BEAM,
    ) -> list[_Draft]:
        """Return whole spellings, cheapest first, from a beam search that goes beat by beat.

        A `pattern` fixes each character, or leaves it open as "". The `used` ones cost more.
        """
        drafts = [_Draft(0, KanjiName("", ()))]
        for beat in self._kana.beats(katakana):
            if beat in JOINERS:
                drafts = [_with_joiner(draft, beat) for draft in drafts if not draft.pending]
                continue
            grown = []
            for sounds, cost in self._options(self._kana.sounds(beat)).items():
                step = [draft._replace(cost=draft.cost + cost) for draft in drafts]
                for sound in sounds.split():
                    step = [new for old in step for new in self._add(old, sound, pattern, used)]
                grown += step
            drafts = _best(grown, beam, by_length=bool(pattern))
        shortest = max(len(pattern), 1)
        return [each for each in drafts if not each.pending and len(each.name.kanji) >= shortest]

    def _options(self, sound: str) -> dict[str, float]:
        """Return the sounds that may stand for one beat, each with its cost."""
        options = {sound: 0.0}
        for pattern, replacement, cost in self._near:
            for old, spent in list(options.items()):
                new = pattern.sub(replacement, old)
                options[new] = min(spent + cost, options.get(new, inf))
        return options

    def _ends_badly(self, text: str) -> bool:
        return any(text[-n:] in self._avoided for n in range(2, self._longest_avoided + 1))

    def _add(
        self, draft: _Draft, sound: str, pattern: Sequence[str], used: Collection[str]
    ) -> Iterator[_Draft]:
        """Yield the ways to take one more sound: wait for the next, or write a kanji now."""
        sounds = draft.pending + sound
        text, written = draft.name
        if sounds in self._starts:
            yield draft._replace(pending=sounds)
        if pattern and len(written) == len(pattern):
            return
        wanted = pattern[len(written)] if pattern else ""
        for kanji, cost in self._readings.get(sounds, []):
            character = kanji.character
            if wanted not in ("", character) or self._ends_badly(text + character):
                continue
            repeats = [character in text, character in used].count(True)
            cost += _REPEAT * repeats
            yield _Draft(draft.cost + cost, KanjiName(text + character, (*written, kanji)))


def _with_joiner(draft: _Draft, joiner: str) -> _Draft:
    return _Draft(draft.cost, KanjiName(draft.name.text + joiner, draft.name.kanji))


def _near_rule(rule: Node) -> tuple[re.Pattern[str], str, float]:
    pattern, replacement, cost = rule.row(3)
    with cost.blamed():
        return *substitution(pattern, replacement), float(cost.text())


def _best(drafts: list[_Draft], beam: int, *, by_length: bool) -> list[_Draft]:
    """Keep the cheapest few of each group of drafts that can go on in the same ways.

    Under a pattern, that depends on how many kanji are written, so they are grouped `by_length`.
    """
    groups: dict[tuple[str, int], set[str]] = defaultdict(set)
    kept = []
    for draft in sorted(drafts):
        length = len(draft.name.kanji) if by_length else 0
        texts = groups[draft.pending, length]
        if len(texts) < beam and draft.name.text not in texts:
            texts.add(draft.name.text)
            kept.append(draft)
    return kept
