from datetime import datetime

import pytest
from telegram import Chat, Message

from jname.bot.adapters.telegram.details import Page, parts, with_detail
from jname.bot.messages import Button, Reply
from jname.bot.replies.layout import bold, code, spans
from tests.fakes.telegram_api import auto_links

TOP = spans(code("エマ"), "\nema · 😀 Emma")
OWN = Page.of(Reply(spans(*TOP, "\nA usual spelling"), ((Button("More", "m::"),),)))


def as_message(page):
    chat = Chat(1, Chat.PRIVATE)
    shown = {"text": page.text, "entities": page.marks, "reply_markup": page.keyboard}
    return Message(1, datetime.now(), chat, **shown)


@pytest.mark.parametrize("text", [TOP, spans(*TOP, "\n", bold("Source")), spans(bold("Forms"))])
def test_the_message_and_its_detail_are_read_back_apart(text):
    reply = Reply(text, ((Button("Save", "s::"),),))
    page = with_detail(OWN, reply)
    assert page.text.count("エマ") == 1
    own, detail = parts(as_message(page))
    assert own == OWN
    assert detail.text == reply.text
    assert detail.has_button("s::") and not detail.has_button("m::")


@pytest.mark.parametrize("count", [99, 100, 150])
@pytest.mark.parametrize("top", [(), TOP])
def test_no_link_comes_alive_however_many_there_are(top, count):
    page = with_detail(OWN, Reply(spans(*top, "\n@ann" * count)))
    assert page.text.count("@ann") == count
    assert not auto_links(page.text, [mark.to_dict() for mark in page.marks])
