"""Trains the TBL fallback: learned.yaml, and the alternatives that go with it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase

from anyascii import anyascii
from tqdm import tqdm

from jname.core.datafiles.documents import Document
from jname.core.guessing.lattice import ALTERNATIVES
from jname.core.guessing.learned_rules import LEARNED, LearnedRules
from jname.core.guessing.styles import Tag
from jname.core.result import ENGLISH
from jname.core.rewriting.engine import Reader
from jname.core.rewriting.notation import CLASSES, SILENT
from jname.core.training.corpus import Example
from jname.core.training.tbl.alternatives import write_alternatives
from jname.core.training.tbl.brill import learn
from jname.core.training.tbl.spelt import Spelt, commonest_sounds

_HEADER = """\
# Learned by `jname train`, which overwrites edits: put your own rules in custom.yaml.
# Each letter starts with its sound under `letters`; the rules then apply in order,
# followed by those under `origins` for the word's language.
# A comment counts the training letters that the rule fixed and broke.
"""


def train_tbl(examples: Sequence[Example], folder: Path) -> int:
    """Write learned.yaml and alternatives.npz, and return the number of rules.

    Rules for all names come first, then those that correct the result for each language.
    """
    general = [Spelt(e.cues.word, e.sounds) for e in examples if e.source == Tag.WIKIDATA]
    everything = [Spelt(e.cues.word, e.sounds) for e in examples]
    letters = _starting_sounds(general, everything)
    vowels = "".join(c for c in letters if anyascii(c)[0] in CLASSES["V"])
    classes = {"V": vowels, "C": "".join(c for c in letters if c not in vowels)}
    lines = [_HEADER, "classes:", *(f"  {name}: {members}" for name, members in classes.items())]
    lines += ["letters:", *(f"  {c}: '{sound or SILENT}'" for c, sound in letters.items())]

    def so_far() -> LearnedRules:
        return LearnedRules(Document("", "\n".join(lines)).yaml())

    lines += ["rules:", *_learned_lines(general, so_far(), classes, "")]
    shared, by_origin = so_far(), _by_origin(examples)
    lines.append("origins:")
    for origin, group in tqdm(sorted(by_origin.items()), "Learning each language", leave=False):
        rules = _learned_lines(group, shared, classes, origin)
        if rules:
            lines += [f"  '{origin}':", *rules]
    (folder / LEARNED).write_text("\n".join(lines) + "\n", encoding="utf-8")
    trained = so_far()
    write_alternatives(folder / ALTERNATIVES, trained, everything + by_origin[ENGLISH])
    return trained.check()


def _learned_lines(
    spelt: Sequence[Spelt], reader: Reader, classes: Mapping[str, str], origin: str
) -> list[str]:
    """Learn the rules that correct the reader's sounds, and return them as lines of YAML."""
    words, truth = [each.word for each in spelt], [each.sounds for each in spelt]
    rules = learn(words, [reader.read(word) for word in words], truth, classes, origin=origin)
    return [f"  - {rule.text}  # +{rule.fixed} -{rule.broken}" for rule in rules]


def _by_origin(examples: Sequence[Example]) -> dict[str, list[Spelt]]:
    """Group the words by language, without the public dictionaries' dated spellings."""
    groups = defaultdict(list)
    for example in examples:
        word, sounds = example.cues.word, example.sounds
        if word.origin and example.source not in (Tag.ENAMDICT, Tag.UNIDIC):
            groups[word.origin].append(Spelt(word, sounds))
            # Without phonemes too, so that the rules also serve names that CMUdict lacks.
            if word.origin == ENGLISH and word.phonemes:
                groups[ENGLISH].append(Spelt(word._replace(phonemes=()), sounds))
    return groups


def _starting_sounds(preferred: Sequence[Spelt], everything: Sequence[Spelt]) -> dict[str, str]:
    """Return each letter's commonest sound: in the preferred words, or else in any."""
    letters = {letter: letter for letter in ascii_lowercase}
    letters |= commonest_sounds(everything)
    letters |= commonest_sounds(preferred)
    return dict(sorted(letters.items()))
