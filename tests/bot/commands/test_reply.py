"""What the reply to a name says and offers, and what its buttons read from it."""

from dataclasses import replace

import pytest

from jname.bot.commands.lookup import Lookup
from jname.bot.commands.offers import offers
from jname.bot.commands.trust import trust_in
from jname.bot.messages import Press, Reply
from jname.bot.replies.buttons import owner_tag
from jname.bot.replies.heading import Shown
from jname.bot.replies.manner import Manner
from jname.core import Order, Result, Source, Spelling, VAs
from jname.core.result import Part, Reading

RUDE = "/jname Olena Manko = オレナ・マンコ"


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


async def test_there_is_one_row_of_tools_and_the_source_is_behind_it(me):
    reply = await me.send("/jname Jeanx")
    assert len(reply.buttons) == 2 and labels(reply)[-3:] == ["Card", "Explain", "More…"]
    more = await me.press(reply, "More")
    assert more.private and more.text.endswith("\nSource: dictionary spelling (school.tsv)")
    assert labels(more)[:4] == ["Forms", "How to write it", "Kanji", "Save as mine"]


def test_only_alternatives_with_a_real_chance_are_offered(converter):
    others = [("ア", "en", 0.3), ("イ", "en", 0.05), ("ウ", "fr", 0.05), ("エ", "de", 0.01)]
    others.append(("アホ", "en", 0.3))
    spellings = tuple(Spelling(k, "", Source.GUESS, code, chance) for k, code, chance in others)
    result = Result("O", "オ", "o", Source.GUESS, spellings, (), language="en", confidence=0.6)
    offered = offers(converter, Lookup(Shown("オ", "O"), result), None)
    assert [(each.katakana, each.language) for each in offered] == [("ア", ""), ("ウ", "French")]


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
    trust = trust_in(Lookup(Shown("オ", text, language), result), None, converter)
    assert f"Check {text}:" in trust.line
    assert ("sounds:" in trust.tip) == has_tip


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


def test_every_hint_is_read_back_whatever_follows_it(converter):
    manner = Manner(Order.FAMILY_FIRST, True, VAs.B)
    shown = Shown("ジャン", "↳ Jean · lang:de", "fr", "ZHAHN lang:es sounds:", "BR", "pt", manner)
    for each in (shown, Shown("ジャン", "Jean")):
        top = Reply(each.top(converter)).text
        assert Shown.read(top, converter) == each
        assert Shown.read(f"{top}\nLeído en francés.\n↳ lang:it", converter) == each


@pytest.mark.parametrize(
    ("code", "argument", "answer"),
    [
        ("p", "8C", "out of date"),
        ("e", "", "out of date"),
        ("f", "", "じゃん"),
        ("s", "", "Saved: ジャン"),
        ("c", "", "ジャン\njan · Jean"),
        ("w", "", "ジャン\njan · Jean"),
        ("k", "", "ジャン\njan · Jean"),
    ],
)
async def test_a_released_button_works_or_is_out_of_date(bot, me, code, argument, answer):
    text = "ジャン\njan · Jean\ndictionary spelling (jname's list)\nLanguage: French"
    data = f"{code}:{owner_tag(me.caller)}:{argument}"
    assert answer in (await bot.dispatcher.press(Press(me.caller, data, text))).text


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


async def test_the_way_round_changes_only_the_rude_part(me):
    assert labels(await me.send("/jname アホネン アホ"))[0].startswith("アホネン・アーホ")
    assert "Changed a little" in (await me.press(await me.send("/jname げり"), "ゲリー")).text


async def test_explain_teaches_and_the_rules_are_one_press_further(me):
    lesson = await me.press(await me.send("/jname Chris"), "Explain")
    assert lesson.private and lesson.text.split("\n")[3:] == [
        "Chris → ク・リ・ス",
        "ch-ri-s → ku-ri-su",
        "",
        "• Japanese has no lone consonants except N, so a consonant on its own takes a vowel."
        " (ch → ク, s → ス)",
    ]
    assert "How I got クリス:" in (await me.press(lesson, "Show the rules")).text


async def test_start_greets_with_the_newcomers_own_name(bot, me):
    reply = await me.send("/start")
    assert reply.text.startswith("ノーラン\n") and "Welcome!" in reply.text
    assert "のーらん" in (await me.press(reply, "Forms")).text
    nameless = await bot.user(name="🙂").send("/start")
    assert nameless.text.startswith("Welcome!") and not nameless.buttons


async def test_help_lists_only_what_the_caller_may_use(bot, me):
    async def listed(user):
        text = (await user.send("/help")).text
        return [command for command in ("/jme", "/jfix", "/reload") if command in text]

    assert await listed(me) == ["/jme"]
    assert await listed(bot.user(admin=True)) == ["/jme", "/jfix"]
    assert await listed(bot.operator()) == ["/jme", "/reload"]
