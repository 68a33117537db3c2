"""Finds the parts of a spelling that read as rude or ridiculous Japanese words."""

import re
from pathlib import Path

from jname.core.datafiles.documents import read_yaml
from jname.core.datafiles.tsv import read_groups
from jname.core.japanese.kana import JOINERS, MARKS, Kana
from jname.core.result import Offence, WordWarning

RUDE_WORDS = "generated/rude_words.tsv"

_JOINER = re.compile(f"[{''.join(JOINERS)}]")
_ROW = re.compile(rf"([ァ-ー]+)\t({'|'.join(Offence)})")


class RudeWords:
    """The generated list of words, as warnings.yaml extends and trims it."""

    def __init__(self, folder: Path, kana: Kana) -> None:
        """Raises RulesError."""
        sections = read_yaml(folder / "japanese/warnings.yaml").sections(
            "words", "anywhere", "harmless", "instead"
        )
        self._kana = kana
        harmless = sections["harmless"].text_items()
        self._kinds = {w: kind for w, kind in _rows(folder / RUDE_WORDS) if w not in harmless}
        for kind, words in sections["words"].sections(*Offence).items():
            self._kinds |= dict.fromkeys(words.text_items(), Offence(kind))
        anywhere = sections["anywhere"].text_items()
        if unlisted := [word for word in anywhere if word not in self._kinds]:
            raise sections["anywhere"].error(f"list {unlisted[0]} under 'words' too")
        runs = "|".join(f"{re.escape(word)}(?!ー)" for word in anywhere)
        self._inner = re.compile(runs or "(?!)")  # with none listed, it never matches
        self._instead = sections["instead"].texts()

    def warnings(self, katakana: str) -> tuple[WordWarning, ...]:
        """A warning for each rude part of a spelling, or one for the whole."""
        parts = _JOINER.split(katakana)
        if (whole := "".join(parts)) in self._kinds:  # マン・コ is said as one word
            return (WordWarning(katakana, whole, self._kinds[whole], self._way_round(whole)),)
        if self._kinds.keys().isdisjoint(parts) and not self._inner.search(katakana):
            return ()
        return tuple(filter(None, map(self._warning, dict.fromkeys(parts))))

    def _warning(self, part: str) -> WordWarning | None:
        if part in self._kinds:
            return WordWarning(part, part, self._kinds[part], self._way_round(part))
        if found := self._inner.search(part):
            instead = self._inner.sub(lambda run: self._way_round(run[0]), part)
            return WordWarning(part, found[0], self._kinds[found[0]], instead)
        return None

    def _way_round(self, word: str) -> str:
        """A harmless spelling that is close to the word, or nothing."""
        if word in self._instead:
            return self._instead[word]
        beats = self._kana.beats(word)
        for end in (len(beats), 1):
            longer = "".join([*beats[:end], "ー", *beats[end:]])
            can_lengthen = MARKS.keys().isdisjoint(beats[end - 1 : end + 1])
            if can_lengthen and longer not in self._kinds and not self._inner.search(longer):
                return longer
        return ""


def _rows(path: Path) -> list[tuple[str, Offence]]:
    rows = read_groups(path, _ROW, "katakana, a tab and a kind of warning")
    return [(word, Offence(kind)) for word, kind in rows]
