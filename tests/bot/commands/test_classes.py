import csv
import io
import sys
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from pypdfium2 import PdfDocument

from jname.bot.messages import Attachment, Request

OVERSIZED = Path(__file__).parents[2] / "cases/oversized"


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


async def test_desk_cards_agree_with_the_list_whatever_changed_since(bot, me):
    reply = await me.send("/jlist column:B", file=("a.csv", b"Mary;Emma\nAnn;???\nBob;Nolan\n"))
    await bot.user(admin=True).send("/jfix Emma = enma")
    cards = await me.press(reply, "Desk cards (Letter)")
    assert "2 desk cards on Letter" in cards.text
    [page] = PdfDocument(cards.file.data)
    text = page.get_textpage().get_text_range()
    assert page.get_size() == (612, 792)
    assert "Emma · ema" in text and "Nolan · nooran" in text and "Mary" not in text


ROSTER = b"Grades of 3B:\nId,First name,Last name,Grade\nS4711,John,Smith,F-minus\n"


async def test_a_roster_is_for_its_sender_alone(bot):
    for user in (bot.user(), bot.user("telegram:1", place=None)):
        reply = await user.send("/jlist", file=("a.csv", ROSTER))
        assert reply.private and rows(reply)[0]["Grade"] == "F-minus"


async def test_a_group_that_sees_every_reply_gets_only_names_and_spellings(bot):
    user = bot.user("telegram:1", place="telegram:-5")
    reply = await user.send("/jlist", file=("a.csv", ROSTER))
    [row] = rows(reply)
    assert (row["name"], row["katakana"]) == ("John Smith", "ジョン・スミス")
    assert "only the names" in reply.text
    posted = reply.text + reply.file.data.decode()
    assert not any(secret in posted for secret in ("S4711", "Grade", "F-minus"))
    assert "1 desk card" in (await user.press(reply, "Desk cards (A4)")).text
    unclear = await user.send("/jlist", file=("a.csv", b"Emma,Michael\nMary,John\n"))
    assert "column:B" in unclear.text and "Michael" not in unclear.text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit on memory")
@pytest.mark.parametrize("name", ["many_styles.xlsx", "shared_strings.xlsx"])
async def test_a_small_workbook_that_swells_is_refused_and_the_next_list_works(me, name):
    reply = await me.send("/jlist", file=(name, (OVERSIZED / name).read_bytes()))
    assert reply.file is None and "Copy the names to a new file" in reply.text
    assert rows(await me.send("/jlist Emma"))[0]["katakana"] == "エマ"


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
