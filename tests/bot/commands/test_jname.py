import random
from dataclasses import replace

import pytest

from jname.bot.messages import Person, Press, Request, SpanStyle


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


async def trace(user, message):
    return await user.press(await user.press(message, "Explain"), "Show the rules")


async def test_the_reply_leads_with_katakana_and_says_how_far_to_trust_it(me):
    reply = await me.send("/jname jeanx")
    assert reply.text == "ジーン\njiin · jeanx\nA usual spelling of this name."
    assert reply.spans[0].style is SpanStyle.TITLE
    assert labels(reply)[:2] == ["ジャン jan", "ジェアン jean"]
    assert not reply.private
    assert await me.spelling("/jname John  Smith") == "ジョン・スミス"
    assert "Check Brzxolquen" in (await me.send("/jname Brzxolquen")).text


async def test_typed_and_named_options_agree(me):
    typed = await me.send("/jname lang:French Jean private:yes")
    assert typed == await me.send("/jname", name="Jean", lang="fr", private="true")
    assert typed.private and typed.text.startswith("ジャン\n") and "\n↳ lang:fr\n" in typed.text


async def test_a_spelling_can_be_given_with_the_name(me):
    reply = await me.send("/jname Michael = maiku")
    assert reply.text == "マイク\nmaiku · Michael\nThis spelling was chosen by hand."
    back = await me.press(reply, "マイケル")
    assert (await me.press(back, "マイク")).text == reply.text


async def test_no_name_means_the_subject_or_else_the_caller(bot, me):
    assert await me.spelling() == "ノーラン"
    assert await me.spelling(subject=Person("discord:2", "Emma")) == "エマ"
    assert await me.spelling("/jname Michael", subject=Person("discord:2", "Emma")) == "マイケル"
    assert "/jname Michael" in (await bot.user(name="🙂").send("/jname")).text


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("a" * 101, "100 characters"),
        ("Al sounds:" + "a" * 101, "100 characters"),
        ("\u200b", "no letters"),
        ("Jean lang:klingon", "fr"),
        ("Jean lang:", "Put a value"),
        ("Jean language:fr", "“lang:”"),
        ("Jean private:perhaps", "true or false"),
    ],
)
async def test_bad_input_gets_advice_in_private(me, text, advice):
    reply = await me.send(f"/jname {text}")
    assert advice in reply.text and reply.private and not reply.buttons


async def test_an_alternative_updates_the_message_and_can_be_undone(me):
    first = await me.send("/jname Jeanx スミス")
    second = await me.press(first, "ジャン・スミス")
    assert second.replaces and second.text.startswith("ジャン・スミス\njan sumisu · Jeanx スミス")
    assert (await me.press(second, "ジーン・スミス")).text == first.text


async def test_a_button_keeps_its_spelling_after_a_restart_with_other_rules(start, me):
    message = await me.send("/jname Jeanx")
    later = (await start(dictionaries=())).user()
    assert (await later.press(message, "ジェアン")).text.startswith("ジェアン\n")


async def test_a_long_spelling_is_found_again_but_never_swapped_for_another(start, me):
    middle = "マイケル・スミス・エマ・ノーラン・" * 4
    message = await me.send(f"/jname Jeanx {middle.replace('・', ' ')}Jeanx")
    admin = (await start()).user(admin=True)
    changed = await admin.press(message, "…ジャン")
    assert changed.text.startswith(f"ジーン・{middle}ジャン\n")
    back = await admin.press(changed, "…ジーン")
    assert back.text.split("\n")[0] == message.text.split("\n")[0]
    await admin.send("/jfix Jeanx = jon")
    assert "out of date" in (await admin.press(message, "…ジャン")).text


async def test_no_button_leads_back_to_a_long_spelling_that_it_could_not_find(me):
    picked = await me.press(await me.send("/jname Emma = " + "ア" * 60), "エマ")
    assert picked.replaces and not any("アア" in label for label in labels(picked))


async def test_hints_and_odd_names_survive_a_press(me):
    message = await me.send("/jname Jeanx · *Smith* sounds:ZHAHN smith")
    explained = await trace(me, message)
    assert explained.text.startswith(f"How I got {message.text.split()[0]}:")


async def test_others_may_look_but_not_change_or_save(bot, me):
    message, other = await me.send("/jname Jeanx"), bot.user("discord:2", admin=True)
    assert "Save as mine" not in labels(await other.press(message, "More"))
    for pressed, label in [(message, "ジャン"), (await me.press(message, "More"), "Save as mine")]:
        reply = await other.press(pressed, label)
        assert "only for the person who asked" in reply.text and reply.private
        assert not reply.replaces
    assert "ｼﾞｰﾝ" in (await other.press(message, "Forms")).text


async def test_an_anonymous_admins_buttons_are_for_admins(bot):
    message = await bot.user(None, admin=True).send("/jname Jeanx")
    assert not (await bot.user("telegram:2").press(message, "ジャン")).replaces
    assert (await bot.user("telegram:3", admin=True).press(message, "ジャン")).replaces


async def test_forms_and_explanation_follow_the_chosen_spelling(me):
    chosen = await me.press(await me.send("/jname Jeanx"), "ジャン")
    forms = (await me.press(chosen, "Forms")).text
    assert "じゃん (3 characters)" in forms and "ｼﾞﾔﾝ (4 characters)" in forms
    assert (await trace(me, chosen)).text.startswith("ジャン was chosen")
    guess = await trace(me, await me.send("/jname Brzxolquen"))
    assert "learned.yaml:" in guess.text and "Clean-up" in guess.text


async def test_a_suggestion_gives_the_spelling_on_its_label(bot, me):
    suggestions = await bot.dispatcher.suggest(me.caller, "Jeanx")
    assert [s.label.split()[0] for s in suggestions[:3]] == ["ジーン", "ジャン", "ジェアン"]
    assert suggestions[0].value == "Jeanx"
    for suggestion in suggestions + await bot.dispatcher.suggest(me.caller, "Jean lang:fr"):
        assert (await me.send("/jname", name=suggestion.value)).text == suggestion.reply.text
        assert suggestion.reply.text.split()[0] == suggestion.label.split()[0]
    assert (await bot.dispatcher.suggest(me.caller, ""))[0].value == "Nolan"
    assert await bot.dispatcher.suggest(me.caller, "???") == []


async def test_the_start_of_a_common_name_is_completed(bot, me):
    offered = {s.value: s.label for s in await bot.dispatcher.suggest(me.caller, "mich")}
    assert offered["Michael"] == "マイケル maikeru · Michael"
    assert "Michelle" in offered and len(offered) <= 25


async def test_completions_come_commonest_first_and_include_recent_names(bot, me):
    async def completions(typed):
        values = [s.value for s in await bot.dispatcher.suggest(me.caller, typed)]
        return [value for value in values if value.split()[0] != typed]

    assert (await completions("Mic"))[:2] == ["Michael", "Michelle"]
    assert "Aideen" in await completions("Aide")


@pytest.mark.parametrize(
    "name",
    ["x" * 100, "W " * 50, "w*" * 50, "𝓧" * 100, "㌖" * 100, "щ" * 100, "뷁" * 100, "Jeanx-" * 16],
    ids=lambda name: ascii(name[:2]),
)
async def test_the_longest_names_fit_and_keep_working_buttons(bot, me, name):
    message = await me.send(f"/jname {name}")
    behind_more = ["Forms", "Save as mine", "Kanji"] if message.buttons else []
    for label in [*labels(message), *behind_more]:
        if label not in ("Card", "How to write it"):
            text = (await me.press(message, label)).text
            assert "out of date" not in text and "went wrong" not in text
    for suggestion in await bot.dispatcher.suggest(me.caller, name):
        assert len(suggestion.label) <= 100 and 0 < len(suggestion.value) <= 100


async def test_no_text_or_button_data_is_a_fault(bot, caplog):
    generator, admin = random.Random(1), bot.user(admin=True)
    pieces = [
        *"aZ_ :=＝・ーッァ\n\0\ud800é🙂民\"'1~,²",
        "lang:",
        "sounds:",
        "remove ",
        "Emma",
        " = マ",
    ]
    message = await admin.send("/jname Emma")
    for _ in range(400):
        text = "".join(generator.choices(pieces, k=generator.randint(0, 6)))
        await admin.send(f"/{generator.choice(['jname', 'jme', 'jfix', 'jlist'])} {text}")
        owner = message.buttons[-1][0].data.split(":")[1]
        data = f"{generator.choice('am!xrfsjhlutz')}:{owner}:{text}"
        await bot.dispatcher.press(
            Press(admin.caller, data, generator.choice([text, message.text]))
        )
    assert caplog.text == ""


async def test_the_reply_names_its_reading_and_offers_another(me):
    reply = await me.send("/jname Peter Schneider")
    assert reply.text.startswith("ペーター・シュナイダー\n") and "Read as German." in reply.text
    assert "Read as English" in (await me.press(reply, "ピーター")).text


async def test_a_country_is_kept_by_the_buttons(me):
    reply = await me.send("/jname Jorge country:Brazil")
    assert reply.text.startswith("ジョルジェ\n") and "country:BR" in reply.text
    assert "How I got ジョルジェ:" in (await trace(me, reply)).text
    assert "country 'Narnia'" in (await me.send("/jname Lucy country:Narnia")).text


async def test_a_locale_tips_a_close_call_for_whoever_presses(bot, me):
    brazilian = replace(me.caller, locale="pt-BR")
    reply = await bot.dispatcher.handle(Request(brazilian, "jname", "Jorge"))
    assert reply.text.startswith("ジョルジェ\n") and "Lido em português." in reply.text
    rules = await me.press(await me.press(reply, "Explicar"), "Show the rules")
    assert rules.text.startswith("How I got ジョルジェ:")
    clear = await bot.dispatcher.handle(Request(brazilian, "jname", "John Smith"))
    assert clear.text.split("\n")[:-1] == (await me.send("/jname John Smith")).text.split("\n")[:-1]


async def test_how_a_name_is_written_lasts_through_its_buttons(me):
    reply = await me.send("/jname Olivia Smith order:family-first v-as:v")
    assert reply.text.startswith("スミス・オリヴィア\n")
    forms = (await me.press(reply, "Forms")).text
    assert "セイ (family) スミス" in forms and "メイ (given) オリヴィア" in forms
    assert "Full-width スミス\u3000オリヴィア" in forms
    assert (await trace(me, reply)).text.startswith("How I got スミス・オリヴィア")
    assert await me.spelling("/jname Smith, John given-only:yes") == "ジョン"
    assert "given-first or family-first" in (await me.send("/jname Emma order:last")).text
