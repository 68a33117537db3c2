"""Puts the sentences that users see into their own language.

Write each as one whole sentence with named fields: `_("Check {words}.").format(words=words)`.
Text is English unless `speaking` has chosen a language that has a catalogue.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

CATALOGUES = Path(__file__).with_name("translations")
SOURCE_LANGUAGE = "en"

_language = ContextVar("language", default=SOURCE_LANGUAGE)


def _(message: str) -> str:
    """Return the message in the current language."""
    if not message:  # A catalogue keeps its own header under the empty message.
        return ""
    return _catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of the message that suits `count`, in the current language."""
    return _catalogue(_language.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a constant for the catalogues. Pass it to `_` where it is shown."""
    return message


def numeral(number: int) -> str:
    """Write a number with its thousands parted as the current language parts them."""
    if _language.get() == SOURCE_LANGUAGE:
        return f"{number:,}"
    from babel.numbers import format_decimal

    return format_decimal(number, locale=_cldr(_language.get()))


def either(choices: Iterable[str]) -> str:
    """Join choices as in "a or b"."""
    return _(" or ").join(choices)


def language_title(code: str, english: str) -> str:
    """Return a language's name in the current language, from CLDR."""
    if _language.get() == SOURCE_LANGUAGE:
        return english
    return str(_cldr(_language.get()).languages.get(code, english))


def country_titles() -> Mapping[str, str]:
    """Return countries' names in the current language by their codes. Empty in English."""
    if _language.get() == SOURCE_LANGUAGE:
        return {}
    return _cldr(_language.get()).territories


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Use a locale, such as "pt-BR" or "ja_JP.UTF-8", in the current task or thread."""
    language = language_for(locale)
    _catalogue(language)  # now, since a capped job may have no memory to spare for it
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def system_locale() -> str:
    """Return the locale of messages, as POSIX chooses it."""
    return os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")


def language_for(locale: str) -> str:
    """Choose the catalogue for a locale's region, else the one for its language, else English."""
    name = locale.partition(".")[0].partition("@")[0].replace("-", "_")
    language, _mark, region = name.partition("_")
    for candidate in (f"{language.lower()}_{region.upper()}", language.lower()):
        if candidate in catalogues():
            return candidate
    return SOURCE_LANGUAGE


@cache
def catalogues() -> Mapping[str, Path]:
    """Return each catalogue's file, by its language."""
    return {path.stem: path for path in sorted(CATALOGUES.glob("*.po"))}


@cache
def _cldr(language: str) -> Locale:
    from babel import Locale

    return Locale.parse(language)


@cache
def _catalogue(language: str) -> NullTranslations:
    """Compile a language's .po file in memory, so that no .mo file can be out of date."""
    if language not in catalogues():
        return NullTranslations()
    # Imported here, so that English never pays for Babel.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with catalogues()[language].open("rb") as source:
        write_mo(compiled, read_po(source, abort_invalid=True))
    compiled.seek(0)
    return GNUTranslations(compiled)
