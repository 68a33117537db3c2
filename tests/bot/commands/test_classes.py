import csv
import io

import pytest
from openpyxl import Workbook, load_workbook

from jname.bot import pictures
from jname.bot.messages import Attachment, Request


def rows(reply):
    return list(csv.DictReader(io.StringIO(reply.file.data.decode("utf-8-sig"))))


async def test_pasted_names_come_back_in_order_with_a_preview(me):
    reply = await me.send("/jlist Emma\n???\nJohn Smith\nEmma")
    assert [row["katakana"] for row in rows(reply)] == ["エマ", "", "ジョン・スミス", "エマ"]
    assert reply.text.startswith("4 names, 1 that I couldn't read") and "Emma · エマ" in reply.text


async def test_a_workbook_comes_back_as_a_workbook(me):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Id", "First name", "Last name"])
    book.active.append([1, "John", "Smith"])
    book.save(file)
    reply = await me.send("/jlist", file=("3B.xlsx", file.getvalue()))
    assert reply.file.name == "3B-katakana.xlsx"
    assert load_workbook(io.BytesIO(reply.file.data)).active["D2"].value == "ジョン・スミス"
    assert (await me.press(reply, "Desk cards (A4)")).file.data.startswith(b"%PDF")


async def test_an_ambiguous_file_takes_a_column(me):
    file = ("pairs.csv", b"Emma,Michael\nMary,John\n")
    assert "column:B" in (await me.send("/jlist", file=file)).text
    assert rows(await me.send("/jlist column:B", file=file))[0]["katakana"] == "マイケル"


async def test_desk_cards_agree_with_the_list_whatever_changed_since(bot, me, monkeypatch):
    reply = await me.send("/jlist column:B", file=("a.csv", b"Mary;Emma\nAnn;???\nBob;Nolan\n"))
    await bot.user(admin=True).send("/jfix Emma = enma")
    drawn = []
    monkeypatch.setattr(pictures, "desk_cards", lambda *given: drawn.append(given[:2]) or b"pdf")
    assert "2 desk cards on Letter" in (await me.press(reply, "Desk cards (Letter)")).text
    assert drawn == [([("エマ", "ema", "Emma"), ("ノーラン", "nooran", "Nolan")], "letter")]


async def test_the_limit_is_a_thousand_names(me):
    full = await me.send("/jlist", file=("a.csv", b"Name\n" + b"Emma\n" * 1000))
    assert len(rows(full)) == 1000 and full.text.endswith("more in the file")
    over = await me.send("/jlist", file=("a.csv", b"Name\n" + b"Emma\n" * 1001))
    assert "more than 1,000" in over.text


async def test_a_big_file_is_refused_before_it_is_fetched(bot, me):
    big = Attachment("a.csv", 2**20 + 1, read=None)
    assert "1 MB" in (await bot.dispatcher.handle(Request(me.caller, "jlist", attachment=big))).text


@pytest.mark.parametrize(
    ("text", "file", "advice"),
    [
        ("", None, "Attach"),
        ("Emma", ("a.csv", b"Bob"), "not both"),
        ("", ("a.csv", b"\xe9"), "UTF-8"),
    ],
)
async def test_mistakes_get_advice(me, text, file, advice):
    assert advice in (await me.send(f"/jlist {text}", file=file)).text
