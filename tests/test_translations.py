"""Every catalogue holds every message, in a form that the code and the platforms accept."""

import ast
import asyncio
import re
import subprocess
import sys
from string import Formatter

import pytest
from babel.messages.catalog import Message

from jname.bot.adapters.discord.menu import GUILD_INSTALL, menu
from jname.bot.commands.table import command_table
from jname.core import UnreadableName, translation
from jname.core.translation import _, current_language, language_for, ngettext, speaking
from tests import catalogues
from tests.catalogues import forms
from tests.fakes import specs

LANGUAGES = list(translation.catalogues())
# What a user is told to type: a command, a flag, or an option with a value.
_TYPED = re.compile(r"(?<![\w}])/[a-z]+|--[a-z-]+|\b[a-z-]+:(?=(?u:\w))", re.ASCII)


@pytest.fixture(scope="module")
def template():
    return catalogues.template()


def fields(text):
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None}


def problem(english, translated):
    """Why a catalogue's entry cannot stand for a message, or nothing."""
    if translated is None or translated.id != english.id or not all(forms(translated.string)):
        return "missing"
    if translated.fuzzy:
        return "fuzzy"
    source = forms(english.id)[-1]
    for text in forms(translated.string):
        if fields(text) != fields(source):
            return "other fields"
        if set(_TYPED.findall(text)) != set(_TYPED.findall(source)):
            return "other commands or options"
    return ""


def test_the_promised_languages_are_there():
    assert {"es", "ja", "pt", "ru"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_matches_the_source(language, template):
    catalogue = catalogues.read(language)
    found = {each.id: problem(each, catalogue.get(each.id)) for each in template if each.id}
    found |= {each.id: "unused" for each in catalogue if each.id and each.id not in template}
    assert {id: why for id, why in found.items() if why} == {}, "see docs/translating.md"
    assert str(catalogue.locale) == language


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"string": "Envía {name} con /jfix lang:fr"}, ""),
        ({"string": ""}, "missing"),
        ({"string": "Envía {name} con /jfix lang:fr", "flags": ["fuzzy"]}, "fuzzy"),
        ({"string": "Envía {nombre} con /jfix lang:fr"}, "other fields"),
        ({"string": "Envía {name} {} con /jfix lang:fr"}, "other fields"),
        ({"string": "Envía {name} con /corregir lang:fr"}, "other commands or options"),
        ({"string": "Envía {name} con /jfix idioma:fr"}, "other commands or options"),
    ],
)
def test_a_bad_entry_is_noticed(entry, why):
    english = "Send {name} with /jfix lang:fr"
    assert problem(Message(english), Message(english, **entry)) == why


def test_no_message_is_built_before_it_is_translated_and_nothing_hides_the_function():
    faults = []
    for path in catalogues.SOURCES:
        tree = ast.parse(path.read_bytes())
        arguments = [argument for call in catalogues.marked(tree) for argument in call]
        faults += [(path, a.lineno) for a in arguments if isinstance(a, ast.JoinedStr | ast.BinOp)]
        for function in ast.walk(tree):
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                nodes = list(ast.walk(function))
                uses = {type(n.ctx) for n in nodes if isinstance(n, ast.Name) and n.id == "_"}
                takes = any(isinstance(n, ast.arg) and n.arg == "_" for n in nodes)
                if ast.Load in uses and (takes or ast.Store in uses):
                    faults.append((path, function.lineno))
    assert faults == []


def test_discords_menu_is_localised_within_its_limits(converter, template):
    def entries(items):
        for item in items:
            yield item
            yield from entries([*item.get("options", ()), *item.get("choices", ())])

    commands = menu(command_table(converter.languages).commands, {GUILD_INSTALL})
    for entry in entries(commands):
        if "description" in entry:
            assert entry["description"] in template, "mark it with N_"
            descriptions = entry["description_localizations"]
            assert descriptions.keys() >= {"ja", "es-ES", "es-419", "pt-BR", "ru"}
            assert [text for text in descriptions.values() if not 0 < len(text) <= 100] == []
        limit = 100 if "value" in entry else 32
        assert all(0 < len(name) <= limit for name in entry.get("name_localizations", {}).values())
    assert commands[-1]["name_localizations"]["ja"] == "名前をカタカナに"
    specs.require()
    assert not specs.discord_errors("PUT", "/applications/{application_id}/commands", commands)


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        *[("pt-BR", "pt"), ("pt-br", "pt"), ("es-419", "es"), ("ja_JP.UTF-8", "ja"), ("RU", "ru")],
        *[("es_ES@euro", "es"), ("en-US", "en"), ("C.UTF-8", "en"), ("", "en"), ("../ja", "en")],
    ],
)
def test_a_locale_finds_its_catalogue(locale, language):
    assert language_for(locale) == language


def test_a_new_language_is_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogues.main(["de_AT"])
    catalogue = catalogues.read("de_AT")
    catalogue["Card"].string = "Karte"
    catalogues.write(catalogue)
    monkeypatch.setattr(translation, "catalogues", lambda: {"de_AT": tmp_path / "de_AT.po"})
    with speaking("de-AT"):
        assert (_("Card"), _("Next")) == ("Karte", "Next")


def test_plurals_follow_the_language():
    with speaking("ru"):
        rows = [ngettext("{count} row", "{count} rows", n).format(count=n) for n in (1, 3, 11, 21)]
    assert rows == ["1 строка", "3 строки", "11 строк", "21 строка"]


async def test_each_task_keeps_its_own_language():
    async def card(locale):
        with speaking(locale):
            await asyncio.sleep(0)
            return _("Card")

    assert await asyncio.gather(*map(card, ["ja", "es", "en"])) == ["カード", "Tarjeta", "Card"]
    assert current_language() == "en"


def test_hints_may_be_in_the_callers_language(converter):
    with speaking("es"):
        assert (converter.language("Francés"), converter.country("Alemania")) == ("fr", "DE")
        with pytest.raises(UnreadableName, match=r"No conozco el idioma «x».* fr \(francés\)"):
            converter.language("x")


def test_english_never_loads_babel():
    code = "import sys, jname.bot.cli as c; c.main(['convert', '1']); print('babel' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False"]
