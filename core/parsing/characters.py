"""Turns the characters that people type into plain ones, and tells their scripts apart."""

import re
import unicodedata

from anyascii import anyascii

from jname.core.translation import _

SCRIPTS = {
    "Latin": "A-Za-zÀ-ÖØ-öø-ƿǄ-ɏəḀ-ỿ",
    "Cyrillic": "Ѐ-ҁҊ-ӿ",
    "Greek": "\u0386\u0388-\u03ce\u1f00-\u1ffc",
    "Hangul": "가-힣",
    "Kana": "ァ-ヺー",
}
HAN = "々\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
# These are put into Latin letters first, by the files of rules/scripts/ that bear their names.
TRANSCRIBED = {
    "armenian": "\u0531-\u0556\u0561-\u0587",
    "hebrew": "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4-\u05f2",
    "arabic": "\u0610-\u061a\u0621-\u065f\u066e-\u06d3\u06d5",
    "devanagari": "\u0900-\u0963",
    "bengali": "\u0981-\u09e3\u09f0\u09f1",
    "gurmukhi": "\u0a01-\u0a5e\u0a70-\u0a73",
    "gujarati": "\u0a81-\u0ae3",
    "tamil": "\u0b82-\u0bd7",
    "telugu": "\u0c00-\u0c63",
    "kannada": "\u0c80-\u0ce3",
    "malayalam": "\u0d00-\u0d57\u0d7a-\u0d7f",
    "thai": "\u0e01-\u0e2e\u0e30-\u0e3a\u0e40-\u0e45\u0e47-\u0e4e",
    "georgian": "\u10d0-\u10f0\u1c90-\u1cb0",
}
LETTER = r"[^\W\d_]"
READABLE = f"[{''.join(SCRIPTS.values())}]"

_SIGNS = {
    **dict.fromkeys("'`´’‘‛′‵ʼʻʽʹʾʿˈˊˋ＇｀ꞌꞋ՚׳᾽᾿΄❛❜", "'"),
    **dict.fromkeys("−⁃˗➖", "-"),
    **dict.fromkeys("\u115f\u1160\u3164\uffa0", ""),  # hangul's invisible fillers
    **dict.fromkeys("ʚɞ", " "),  # wings
    **{"゛": "\u3099", "゜": "\u309a", "゠": "=", "İ": "I", "ſ": "s", "ℓ": "l", "∂": "d"},
    **{chr(code): chr(code + 0x60) for code in [*range(ord("ぁ"), ord("ゖ") + 1), 0x309D, 0x309E]},
}
_FLAGS = re.compile("[\U0001f1e6-\U0001f1ff]{2,}")
_DECORATED = re.compile(r"(?:LATIN (?:CAPITAL |SMALL )?LETTER|SYMBOL LETTER|SMALL CAPITAL) (\w)$")
_ACCENT = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\u3099\u309a]"
)
_LAST_JAMO = re.compile("(?<=[\u1161-\u1175])[\u1100-\u1112](?![\u1161-\u1175])")
_ZALGO = 4  # No language leaves this many accents that fit no letter.
_SCRIPT_NAME = re.compile(r"(.+?) (?:SMALL |CAPITAL )?(?:LETTER|SYLLA|CHARACTER|SIGN|LIGATURE)|\w+")


def plain(text: str) -> str:
    """Ordinary composed letters, katakana for all kana, one apostrophe and one dash."""
    if text.isascii() and text.isprintable():
        return text.replace("`", "'")
    text = _FLAGS.sub(" ", unicodedata.normalize("NFC", text))
    text = unicodedata.normalize("NFC", _LAST_JAMO.sub(_closing, "".join(map(_plain, text))))
    if len(_ACCENT.findall(text)) >= _ZALGO:
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
        text = unicodedata.normalize("NFC", bare)
    return _ACCENT.sub("", text)


def _plain(char: str) -> str:
    """What one character stands for: plain letters, a space, or nothing."""
    if char in _SIGNS:
        return _SIGNS[char]
    category, name = unicodedata.category(char), unicodedata.name(char, "")
    if char.isspace():
        return " "
    if category in ("Cc", "Cf") or "VARIATION SELECTOR" in name:
        return ""
    if category == "Pd":
        return "-"
    if decorated := _DECORATED.search(name):
        return decorated[1].lower() if "SMALL" in name else decorated[1]
    if category == "So" and not name.startswith("CIRCLED KATAKANA"):
        return " "  # Its compatible form may be letters that nobody typed: ™.
    usual = unicodedata.normalize("NFKC", char)
    if usual != char:
        return "".join(map(_plain, usual))
    if name.startswith("LATIN") and char > "ƿ" and not re.match(READABLE, char):
        return anyascii(char) or char
    return char


def _closing(jamo: re.Match[str]) -> str:
    """Unicode takes every loose hangul consonant for a syllable's first, even that of ㅁㅣㄴ."""
    return unicodedata.lookup(unicodedata.name(jamo[0]).replace("CHOSEONG", "JONGSEONG"))


def is_latin(word: str) -> bool:
    """Whether a word, which must be in one script, is in Latin letters."""
    return word[0] < "ʰ" or "Ḁ" <= word[0] <= "ỿ"


def romanised(word: str) -> str:
    """A word's nearest letters from a to z."""
    if word.isascii() and word.isalpha():
        return word.lower()
    return re.sub("[^a-z]", "", anyascii(word).lower())


def script_name(char: str) -> str:
    """What to call a letter's script in a message."""
    match = _SCRIPT_NAME.match(unicodedata.name(char, "UNKNOWN"))
    name = (match[1] or match[0]).title() if match else ""
    if name in ("Cjk", "Ideographic"):
        return _("Chinese characters (kanji, hanzi)")
    if name in ("Hangul", "Katakana", "Hiragana", "Modifier", *SCRIPTS):
        return _("stray {script} signs").format(script=name)
    return _("{script} script").format(script=name)
