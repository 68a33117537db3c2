"""Puts the pipeline together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from jname.core.dictionary import Dictionaries, name_key
from jname.core.engine import RuleList
from jname.core.files import RULES, Document
from jname.core.forms import Forms, FormWriter
from jname.core.guesser import Guesser
from jname.core.kana import Kana
from jname.core.phonotactics import Phonotactics
from jname.core.result import Derivation, Part, Reading, Result, Source, Spelling, UnreadableName
from jname.core.speller import Speller

MAX_LENGTH = 100


class Converter:
    """One immutable reading of a rules folder, safe to share between threads."""

    def __init__(
        self,
        folder: Path = RULES,
        *,
        custom: Sequence[Document] | None = None,
        dictionaries: Sequence[Path] = (),
        macrons: bool = False,
        ranker: bool = True,
    ) -> None:
        """`custom` defaults to the folder's custom.yaml; later documents win. Raises RulesError."""
        self._folder, self._ranker = folder, ranker
        self.kana = Kana(folder, macrons=macrons)
        self._dictionaries = Dictionaries(folder, self.kana, dictionaries)
        self.custom_names: dict[str, str] = {}
        rules = []
        for document in [Document.read(folder / "custom.yaml")] if custom is None else custom:
            sections = document.yaml().sections("names", "rules")
            for name, node in sections["names"].mapping().items():
                with node.blamed():
                    self.custom_names[self.key(name)] = self.spelling(node.text()).katakana
            rules += RuleList.parse(sections["rules"]).rules
        self.custom_rules = RuleList(rules)
        self._speller = Speller(Phonotactics(folder, self.kana), self.custom_rules)
        self.languages: Mapping[str, str] = {
            "en": "English", "es": "Spanish", "pt": "Portuguese", "fr": "French", "de": "German",
            "it": "Italian", "pl": "Polish", "vi": "Vietnamese", "ru": "Russian", "uk": "Ukrainian",
            "el": "Greek", "ko": "Korean", "zh": "Chinese", "ja": "Japanese",
        }  # fmt: skip

    def language(self, text: str) -> str:
        """The code of a language given by its code or English name. Raises UnreadableName."""
        for code, name in self.languages.items():
            if text.strip().lower() in (code, name.lower()):
                return code
        raise UnreadableName(f"I don't know that language; use one of: {', '.join(self.languages)}")

    def forms(self, katakana: str) -> Forms:
        """A spelling in hiragana, half-width and bank form, and how to say it."""
        return FormWriter(self._folder, self.kana).write(katakana)

    @cached_property
    def _guesser(self) -> Guesser:
        return Guesser(self._folder, self._speller, ranker=self._ranker)

    def check(self) -> dict[str, int]:
        """Load all that is otherwise loaded on first use, and count it. Raises RulesError."""
        return {
            "dictionary names": len(self._dictionaries),
            "learned rules": len(self._guesser.reader.rules.rules),
        }

    def key(self, name: str) -> str:
        """What two ways of typing one name have in common."""
        return name_key(name)

    def spelling(self, text: str) -> Spelling:
        """Validate a spelling that someone gives in kana or romaji. Raises UnreadableName."""
        try:
            katakana = self.kana.from_romaji(text) if text.isascii() else text
            return Spelling(katakana, self.kana.romaji(katakana), Source.CUSTOM)
        except (ValueError, KeyError) as error:
            raise UnreadableName(str(error)) from None

    def convert(
        self,
        text: str,
        *,
        lang: str | None = None,
        sounds: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Result:
        """`overrides` maps `key(name)` to katakana, and beats all else. Raises UnreadableName."""
        words = text.split()
        if not words or len(text) > MAX_LENGTH or not all(w.isalpha() for w in words):
            raise UnreadableName("Give me a name in letters, such as Michael.")
        parts = []
        for word in words:
            key = self.key(word)
            own = (overrides or {}).get(key) or self.custom_names.get(key)
            readings = (
                ((Reading(own, Source.CUSTOM),) if own else ())
                or (self._dictionaries.lookup(key) if dictionary else ())
                or self._guesser.guess([key], english=lang == "en")[0]
            )
            parts.append(Part(word, readings))
        katakana = "・".join(part.readings[0].katakana for part in parts)
        source = max((part.readings[0].source for part in parts), key=list(Source).index)
        others = parts[0].readings[1:] if len(parts) == 1 else ()
        alternatives = (
            Spelling(r.katakana, self.kana.romaji(r.katakana), r.source) for r in others
        )
        return Result(
            text, katakana, self.kana.romaji(katakana), source, (*alternatives,), (*parts,)
        )

    def convert_many(
        self,
        texts: Iterable[str],
        *,
        lang: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> Iterator[Result | UnreadableName]:
        """One outcome for each text, in order."""
        for text in texts:
            try:
                yield self.convert(text, lang=lang, dictionary=dictionary, overrides=overrides)
            except UnreadableName as error:
                yield error

    def explain(
        self,
        text: str,
        *,
        lang: str | None = None,
        sounds: str | None = None,
        dictionary: bool = True,
        overrides: Mapping[str, str] | None = None,
    ) -> list[tuple[Part, Derivation | None]]:
        """Each part, with what the rules make of it, even where a dictionary answered first."""
        result = self.convert(text, lang=lang, dictionary=dictionary, overrides=overrides)
        return [(p, self._guesser.derive(self.key(p.text))) for p in result.parts]
