"""TBL's rules: a list for every name, then one for the name's language."""

from jname.core.datafiles.documents import Node
from jname.core.rewriting.engine import Firing, Reader, RuleList, Word
from jname.core.rewriting.notation import CLASSES

LEARNED = "generated/learned.yaml"


class LearnedRules(Reader):
    """Reads a word by learned.yaml."""

    def __init__(self, file: Node) -> None:
        """Parse the general list, and leave each language's until needed. Raises RulesError."""
        sections = file.sections(*Reader.SECTIONS, "origins")
        general = Reader.parse(sections)
        super().__init__(general.letters, general.rules)
        self._classes = CLASSES | sections["classes"].texts()
        self._unparsed = sections["origins"].mapping()
        self._origins = frozenset(self._unparsed)
        self._parsed: dict[str, RuleList] = {}

    def check(self) -> int:
        """Parse every list, and count the rules. Raises RulesError."""
        lists = [self.rules, *map(self._rules_of, self._origins)]
        return sum(len(each.rules) for each in lists)

    def read(self, word: Word, trace: list[Firing] | None = None) -> list[str]:
        sounds = super().read(word, trace)
        if word.origin in self._origins:
            return self._rules_of(word.origin).apply(word, sounds, trace)
        return sounds

    def _rules_of(self, origin: str) -> RuleList:
        if section := self._unparsed.get(origin):
            self._parsed[origin] = RuleList.parse(section, self._classes)
            self._unparsed.pop(origin, None)  # Parsed YAML takes far more memory than its rules.
        return self._parsed[origin]
