import io

import pytest
from PIL import Image

from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.messages import Press
from jname.bot.pictures import SpelledName, card
from jname.core.japanese.ateji import NOTICE


def image(reply):
    return Image.open(io.BytesIO(reply.file.data))


def kanji(reply):
    return reply.text.split("\n")[2].split()[0]


async def test_a_card_is_of_the_chosen_spelling_and_can_stand_upright(bot, me):
    chosen = await me.press(await me.send("/jname Jeanx"), "ジャン")
    card = await bot.user("discord:2").press(chosen, "Card")
    upright = await me.press(card, "Vertical")
    assert "Jeanx: ジャン" in card.file.alt and "Jeanx: ジャン" in upright.file.alt
    assert image(card).width > image(card).height and image(upright).width < image(upright).height


async def test_each_design_is_a_press_away_and_can_be_had_as_outlines(me):
    reply = await me.press(await me.send("/jname Emma"), "Card")
    for label, design in [
        ("Vertical", Design(Look.WAVES, True)),
        ("Seal", Design(Look.SEAL, True)),
        ("Plain", Design(Look.PLAIN, True)),
        ("Horizontal", Design(Look.PLAIN)),
        ("PDF", Design(Look.PLAIN, format=Format.PDF)),
    ]:
        reply = await me.press(reply, label)
        assert reply.file.data == card(SpelledName("エマ", "ema", "Emma"), design)
        assert reply.file.name == f"card.{design.format}"
        assert (SEAL_ADVICE in reply.text) == (design.look is Look.SEAL)


@pytest.mark.parametrize(("argument", "works"), [("vertical", True), (",gold,png", False)])
async def test_a_released_button_works_and_a_forged_one_is_stale(bot, me, argument, works):
    text = (await me.send("/jname Emma")).text
    reply = await bot.dispatcher.press(Press(me.caller, f"c::{argument}", text))
    assert bool(reply.file) == works != ("out of date" in reply.text)


async def test_kanji_keep_their_characters_in_every_design(me):
    offered = await me.press(await me.send("/jname Michael"), "Kanji")
    seal = await me.press(await me.press(offered, "Card"), "Seal")
    outlines = await me.press(seal, "SVG")
    assert f"seal with the ornamental kanji {kanji(offered)}" in outlines.file.alt


async def test_strokes_can_be_animated(me):
    sheet = await me.press(await me.send("/jname Emma"), "How to write it")
    assert image(sheet).format == "PNG" and "エマ" in sheet.file.alt
    assert image(await me.press(sheet, "Animate")).n_frames > 4


async def test_a_long_name_still_has_a_readable_caption(me):
    card = await me.press(await me.send("/jname " + "W*" * 50), "Card")
    assert (await me.press(card, "Vertical")).text.split("\n")[1].endswith("W*" * 50)


async def test_a_card_of_a_doubtful_spelling_says_so(me):
    for name, is_warned in (("Emma Xhoughzcew", True), ("Emma", False)):
        card = await me.press(await me.send(f"/jname {name}"), "Card")
        assert ("Check Xhoughzcew" in card.text) is is_warned


async def test_a_kanji_is_swapped_and_put_on_a_card(bot, me):
    offered = await me.press(await me.send("/jname Michael"), "Kanji")
    before = kanji(offered)
    assert NOTICE in offered.text and not offered.replaces
    assert not (await bot.user("discord:2").press(offered, "Swap")).replaces
    choices = await me.press(offered, f"Swap {before[-1]}")
    assert (await me.press(choices, "Keep")).text == offered.text
    label = choices.buttons[0][0].label
    swapped = await me.press(choices, label)
    assert swapped.replaces and kanji(swapped) == before[:-1] + label[0] != before
    assert label in swapped.text
    card = await me.press(swapped, "Card")
    assert kanji(swapped) in card.file.alt and NOTICE in card.text


async def test_another_kanji_spelling_can_be_picked(me):
    offered = await me.press(await me.send("/jname Emma"), "Kanji")
    label = offered.buttons[0][0].label
    assert kanji(await me.press(offered, label)) == label != kanji(offered)
