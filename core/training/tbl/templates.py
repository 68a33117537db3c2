"""Lists what a learned rule may look at, and writes such a rule in the rule notation."""

from collections.abc import Mapping

from jname.core.rewriting.notation import EDGE, SILENT

Feature = tuple[str, int]  # a tier, and an offset from the letter (or from the word's end)

REACH = 4

_TIERS = {"l": "letter", "c": "class", "p": "phoneme", "s": "sound", "e": "ending"}
# Each template sees a letter and its sound, and these features: l-1 is the letter before, c2 the
# class of the second one after, and e-1 the word's last letter.
# Simplest first, since ties go to the earlier template.
_CONTEXTS = """
    | c1 | c-1 | l1 | l-1 | p0 | s1 | s-1 | l2 | l-2 | s2 | s-2 | l3 | l-3 | p1 | p-1 | e-1
    | c1 c2 | c-1 c-2 | c-1 c1 | l1 c2 | c1 l2 | l-1 c-2 | c-1 l-2 | c-1 l1 | l-1 c1
    | l1 l2 | l-1 l-2 | l-1 l1 | s-1 s1 | s1 s2 | s-1 s-2 | s-1 l1 | l-1 s1 | s-1 c1
    | l1 s1 | l-1 s-1 | l1 s2 | l-1 s-2
    | p0 c1 | p0 l1 | p0 l-1 | p0 s1 | p0 s-1 | p0 p1 | p0 p-1 | p1 p2 | p1 s1 | p-1 s-1 | p1 c2
    | e-1 e-2 | e-1 l1 | e-1 e-2 e-3 | e-1 e-2 l1
    | c1 c2 c3 | c-1 c1 c2 | c-2 c-1 c1 | c1 l2 c3 | l1 c2 c3 | l1 l2 c3 | c-2 l-1 l1 | l-1 l1 c2
    | c-1 l1 l2 | l-1 l-2 c-3 | p0 l1 c2 | p0 c1 c2 | p0 p1 p2 | p-1 p0 p1
    | l1 l2 l3 | l-1 l-2 l-3 | l-1 l1 l2 | l-2 l-1 l1 | c1 l2 l3
    | c1 c2 c3 c4 | c1 l2 l3 c4 | l1 l2 l3 l4 | l-1 l-2 l-3 l-4 | l-2 l-1 l1 l2
"""
TEMPLATES: list[list[Feature]] = [
    [("letter", 0), ("sound", 0), *((_TIERS[f[0]], int(f[1:])) for f in context.split())]
    for context in _CONTEXTS.split("|")
]


def write_rule(asked: Mapping[Feature, str], sound: str, origin: str) -> str:
    """Return the rule that writes `sound` where each feature has the value that is `asked`."""
    offsets = [offset for tier, offset in asked if tier != "ending"]
    left = [_slot(asked, offset) for offset in range(min(offsets), 0)]
    right = [_slot(asked, offset) for offset in range(1, max(offsets) + 1)]
    words = [_slot(asked, 0), "->", sound or SILENT]
    if left or right:
        words += ["/", *left, "_", *right]
    ending = "".join(asked.get(("ending", offset), "") for offset in range(-REACH, 0))
    asks = {"ends": ending.replace(EDGE, "^"), "origin": origin}
    conditions = [f"{key}:{value}" for key, value in asks.items() if value]
    if conditions:
        words += ["if", *conditions]
    return " ".join(words)


def _slot(asked: Mapping[Feature, str], offset: int) -> str:
    """Return the notation for all that is asked of the letter at one offset."""
    letter, kind, phoneme, sound = (
        asked.get((tier, offset)) for tier in ("letter", "class", "phoneme", "sound")
    )
    if EDGE in (letter, kind, phoneme, sound):
        return "^" if offset < 0 else "$"
    text = letter or kind or "."
    if phoneme is not None:
        text += f"{{{phoneme}}}"
    if sound is not None:
        text += f"={sound or SILENT}"
    return text
