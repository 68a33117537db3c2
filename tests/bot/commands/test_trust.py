import pytest

from jname.bot.commands.lookup import Lookup
from jname.bot.commands.trust import trust_in
from jname.bot.replies.heading import ShownName
from jname.core import Result, Source
from jname.core.result import Part, Reading

RUDE = "/jname Olena Manko = オレナ・マンコ"


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


@pytest.mark.parametrize(
    ("text", "source", "language", "has_tip"),
    [
        ("Oh", Source.UNSURE, "en", True),
        ("Oh", Source.UNSURE, "ko", False),
        ("Oh", Source.DICTIONARY, "en", False),
        ("Ох", Source.UNSURE, "", False),
    ],
)
def test_the_sounds_tip_is_only_for_a_guess_at_english(converter, text, source, language, has_tip):
    part = Part(text, (Reading("オ", source, "", language, 0.4),), doubtful=True)
    result = Result("Oh", "オ", "o", source, (), (part,), language=language, confidence=0.4)
    trust = trust_in(Lookup(ShownName("オ", text, language), result), None, converter)
    assert f"Check {text}:" in trust.line
    assert ("sounds:" in trust.tip) == has_tip


async def test_a_warning_is_private_and_offers_the_way_round(me):
    reply = await me.send(RUDE)
    assert reply.private and "⚠ In Japanese, マンコ sounds like a vulgar word." in reply.text
    assert labels(reply)[0].startswith("オレナ・マンコー")
    mended = await me.press(reply, "オレナ・マンコー")
    assert mended.text.startswith("オレナ・マンコー\n") and "⚠" not in mended.text


async def test_in_a_group_only_the_presser_reads_the_reason(bot):
    member = bot.user("telegram:1", place="telegram:-5")
    reply = await member.send(RUDE)
    assert "⚠ Check this spelling" in reply.text and "vulgar" not in reply.text
    reason = await member.press(reply, "⚠ Why?")
    assert reason.private and len(reason.spans) == 1 and "Writing マンコー" in reason.text
    [inline, *_] = await bot.dispatcher.suggest(member.caller, "げり")
    assert "⚠" in inline.reply.text and "laugh" not in inline.reply.text


async def test_a_card_keeps_the_warning_and_the_hints(me):
    assert "⚠ Check this spelling" in (await me.press(await me.send(RUDE), "Card")).text
    assert "\n↳ lang:fr" in (await me.press(await me.send("/jname Jean lang:fr"), "Card")).text
