"""Whatever a span holds, its reader sees exactly that, and a button gets it back."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.adapters.discord.markup import markdown, plain
from jname.bot.adapters.telegram.markup import entities
from jname.bot.messages import Reply, Span, SpanStyle
from tests.fakes.discord_api import live_links, visible
from tests.fakes.telegram_api import auto_links, length

PIECES = [
    *"\\*_~|`[]()<>@#-:/.1 \naマ😀\u200b",
    "```",
    "@everyone",
    "<@1>",
    "/help",
    "https://a.bc",
    "DISCORD.GG",
    "рф",
    "192.168.1.",
]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
replies = (
    st.lists(st.builds(Span, texts, st.sampled_from(SpanStyle)), max_size=5).map(tuple).map(Reply)
)


@given(replies)
def test_discord_gives_back_the_text_within_its_allowance(reply):
    content = markdown(reply.spans)
    assert plain(content) == reply.text
    assert visible(content).replace("\u200b", "") == reply.text.replace("\u200b", "")
    assert not live_links(content)
    signs = sum(c.isascii() and not c.isalnum() for c in reply.text)
    assert len(content) <= len(reply.text) + signs + 8 * len(reply.spans)


@pytest.mark.parametrize(
    ("span", "content"),
    [
        (Span("Mary-Jane O'Brien, Jr."), "Mary-Jane O'Brien, Jr."),
        (Span("<@1> @here"), r"\<\@1> \@here"),
        (Span("# a\n> b\n 1. c\n-# d"), "\\# a\n\\> b\n 1\\. c\n\\-# d"),
        (Span("https://a.example discord.gg/x"), r"https\:\/\/a\.example discord\.gg\/x"),
        (Span("/help :smile:"), r"/help \:smile:"),
        (Span(" a_b ", SpanStyle.BOLD), r" **a\_b** "),
        (Span("a_b", SpanStyle.CODE), "`a_b`"),
        (Span("a`b", SpanStyle.CODE), r"a\`b"),
        (Span("py\n```", SpanStyle.BLOCK), "```\npy\n" + "`\u200b" * 3 + "```"),
    ],
)
def test_discord_markdown(span, content):
    assert markdown([span]) == content


@given(replies)
def test_telegram_entities_are_in_order_and_leave_no_live_link(reply):
    found = [entity.to_dict() for entity in entities(reply)]
    edges = [edge for e in found for edge in (e["offset"], e["offset"] + e["length"])]
    assert [*edges, length(reply.text)] == sorted([*edges, length(reply.text)])
    assert not auto_links(reply.text, found)


def test_telegram_counts_utf16_and_keeps_code_out_of_bold():
    reply = Reply((Span("😀 "), Span("Al @bob", SpanStyle.BOLD), Span(" evil.example Jr. a/b")))
    found = [(entity.type, entity.offset, entity.length) for entity in entities(reply)]
    assert found == [("bold", 3, 3), ("code", 6, 4), ("code", 11, 12)]


def test_telegram_mentions_past_its_limit_of_entities_stay_dead():
    reply = Reply((Span("@somebody " * 150),))
    assert not auto_links(reply.text, [entity.to_dict() for entity in entities(reply)])


ADDRESSES = [
    *("DISCORD.GG/abc", "discord.gift/x", "discordapp.com/invite/x", "HTTPS://A.BC", "t.me/x"),
    *("пример.рф", "xn--e1afmkfd.xn--p1ai", "उदाहरण.भारत", "😀.ws", "a@b.cd", "tg://resolve"),
    *("192.168.1.1/a", "192.168.1.1:80"),
]


@pytest.mark.parametrize("address", ADDRESSES)
def test_no_address_is_left_live(address):
    reply = Reply((Span(f"See {address} now"),))
    [code] = entities(reply)
    assert (code.type, code.offset, code.length) == ("code", 4, length(address))
    assert not re.search(r"(?<!\\)[./:]", markdown(reply.spans))


def test_telegram_finds_an_address_across_styles_and_leaves_initials_alone():
    reply = Reply((Span("J.R. Lee, Jr., 1.5 "), Span("evil", SpanStyle.BOLD), Span(".com")))
    found = [(entity.type, entity.offset, entity.length) for entity in entities(reply)]
    assert found == [("code", 19, 4), ("code", 23, 4)]


def test_a_title_is_a_heading_on_discord_and_can_be_copied_on_both():
    reply = Reply((Span("エマ", SpanStyle.TITLE), Span("\n# ema")))
    assert markdown(reply.spans) == "# `エマ`\n\\# ema"
    assert [(entity.type, entity.length) for entity in entities(reply)] == [("code", 2)]
