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
        self._starts = {sounds[:end] for sounds in self._readings for end in range(len(sounds))}
        self._avoided = {row.text for row in read_tsv(folder / "generated/kanji_avoided.tsv")}
        self._longest_avoided = max(map(len, self._avoided), default=0)

    def spellings(self, katakana: str) -> list[KanjiName]:
        """A few spellings that share few characters, the closest and most pleasant first."""
        costs: dict[KanjiName, float] = {}
        for _round in range(_SPELLINGS):
            used = {kanji.character for name in costs for kanji in name.kanji}
            for cost, name, _pending in self._search(katakana, used=used):
                if all(name.text != other.text for other in costs):
                    costs[name] = cost - _REPEAT * sum(character in used for character in name.text)
                    break
        return sorted(costs, key=costs.__getitem__)

    def swaps(self, katakana: str, name: KanjiName, index: int) -> list[KanjiName]:
        """The best spellings that differ from `name` only in `name.kanji[index]`."""
        pattern = [kanji.character for kanji in name.kanji]
        pattern[index] = ""
        found = self._search(katakana, pattern, beam=_SWAPS + 1)
        return [draft.name for draft in found if draft.name.text != name.text][:_SWAPS]

    def read(self, katakana: str, text: str) -> KanjiName:
        """The spelling that has these characters. Raises UnreadableName if there is none."""
        pattern = [c for c in text if c not in JOINERS and not c.isspace()]
        if pattern and (found := self._search(katakana, pattern)):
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
        """Beam search, beat by beat. A `pattern` fixes each character, or leaves it open as ""."""
        drafts = [_Draft(0, KanjiName("", ()))]
        for beat in self._kana.beats(katakana):
            if beat in JOINERS:
                drafts = [
                    draft._replace(name=draft.name._replace(text=draft.name.text + beat))
                    for draft in drafts
                    if not draft.pending
                ]
                continue
            grown = []
            for sounds, cost in self._options(self._kana.sounds(beat)).items():
                step = [draft._replace(cost=draft.cost + cost) for draft in drafts]
                for sound in sounds.split():
                    step = [new for old in step for new in self._add(old, sound, pattern, used)]
                grown += step
            drafts = _best(grown, beam, by_length=bool(pattern))
        shortest = max(len(pattern), 1)
        return [d for d in drafts if not d.pending and len(d.name.kanji) >= shortest]

    def _options(self, sound: str) -> dict[str, float]:
        """What may stand for one beat, and at what cost."""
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
        """The ways to take one more sound: wait for the next, or write a kanji now."""
        sounds, (text, written) = draft.pending + sound, draft.name
        if sounds in self._starts:
            yield draft._replace(pending=sounds)
        if pattern and len(written) == len(pattern):
            return
        wanted = pattern[len(written)] if pattern else ""
        for kanji, cost in self._readings.get(sounds, []):
            character = kanji.character
            if wanted in character and not self._ends_badly(text + character):
                cost += _REPEAT * ((character in text) + (character in used))
                yield _Draft(draft.cost + cost, KanjiName(text + character, (*written, kanji)))


def _near_rule(rule: Node) -> tuple[re.Pattern[str], str, float]:
    pattern, replacement, cost = rule.row(3)
    with cost.blamed():
        return *substitution(pattern, replacement), float(cost.text())


def _best(drafts: list[_Draft], beam: int, *, by_length: bool) -> list[_Draft]:
    """The cheapest few of those that can go on in the same ways, cheapest first."""
    groups: dict[tuple[str, int], set[str]] = defaultdict(set)
    kept = []
    for draft in sorted(drafts):
        texts = groups[draft.pending, len(draft.name.kanji) * by_length]
        if len(texts) < beam and draft.name.text not in texts:
            texts.add(draft.name.text)
            kept.append(draft)
    return kept
