from dataclasses import replace

import pytest

from jname.bot.commands.alternatives import alternatives
from jname.bot.commands.lookup import Lookup
from jname.bot.replies.heading import ShownName
from jname.core import Result, Source, Spelling


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


def test_only_alternatives_with_a_real_chance_are_offered(converter):
    others = [("ア", "en", 0.3), ("イ", "en", 0.05), ("ウ", "fr", 0.05), ("エ", "de", 0.01)]
    others.append(("アホ", "en", 0.3))
    spellings = tuple(Spelling(k, "", Source.GUESS, code, chance) for k, code, chance in others)
    result = Result("O", "オ", "o", Source.GUESS, spellings, (), language="en", confidence=0.6)
    offered = alternatives(converter, Lookup(ShownName("オ", "O"), result), None)
    assert [(each.katakana, each.language) for each in offered] == [("ア", ""), ("ウ", "French")]


@pytest.mark.parametrize("hint", ["lang:de", "country:Germany"])
async def test_the_english_reading_is_one_press_away_and_back(me, hint):
    reply = await me.send(f"/jname Michael {hint}")
    assert reply.text.startswith("ミヒャエル\n") and "Read as German." in reply.text
    english = await me.press(reply, "マイケル maikeru (English)")
    assert english.text.startswith("マイケル\n") and "Read as English." in english.text
    assert (await me.press(english, "ミヒャエル")).text == reply.text


async def test_the_english_reading_is_offered_when_a_locale_took_another(me, converter):
    me.caller = replace(me.caller, locale="pt-BR")
    reply = await me.send("/jname Jorge")
    assert reply.text.startswith("ジョルジェ\njoruje · Jorge\n↳ locale:pt\n")
    assert labels(reply)[0].startswith(converter.convert("Jorge", lang="en").katakana)


async def test_the_way_round_changes_only_the_rude_part(me):
    assert labels(await me.send("/jname アホネン アホ"))[0].startswith("アホネン・アーホ")
    assert "Changed a little" in (await me.press(await me.send("/jname げり"), "ゲリー")).text
