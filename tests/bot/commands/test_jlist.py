import csv
import io
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from pypdfium2 import PdfDocument

from jname.bot.dispatch import lanes
from jname.bot.messages import Attachment, Press, Request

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


async def test_a_corrected_sheet_is_reprinted_as_cards_and_worksheets(me):
    book, file = Workbook(), io.BytesIO()
    for title, name, katakana in (("3A", "Nolan", "ノーラン"), ("3B", "Emma", "エンマ")):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "katakana"])
        sheet.append([name, katakana])
    book.save(file)
    reply = await me.send("/jlist sheet:3B forms:yes", file=("a.xlsx", file.getvalue()))
    assert load_workbook(io.BytesIO(reply.file.data))["3B"]["G2"].value == "えんま"
    for label in ("Desk cards (A4)", "Worksheets (A4)"):
        [page] = PdfDocument((await me.press(reply, label)).file.data)
        text = page.get_textpage().get_text_range()
        assert "エンマ" in text and "Nolan" not in text
    reply = await me.send("/jlist sheet:all", file=("a.xlsx", file.getvalue()))
    assert "2 worksheets" in (await me.press(reply, "Worksheets (Letter)")).text


async def test_a_button_on_a_list_from_the_first_release_still_prints(bot, me):
    file = "\ufeffId,Name,katakana,romaji,alternatives,flag,note\r\n1,Emma,エマ,ema,,,\r\n"
    press = Press(me.caller, "t::a4,1", "", Attachment("a.csv", 99, partial(given, file.encode())))
    assert "1 desk card on A4" in (await bot.dispatcher.press(press)).text


async def given(data):
    return data


async def test_a_misread_encoding_is_named_and_can_be_set(me):
    file = ("a.csv", "Name\nLech Wałęsa\n".encode("cp1250"))
    guessed = await me.send("/jlist", file=file)
    assert "which is a guess" in guessed.text and rows(guessed)[0]["flag"] == "check"
    assert rows(await me.send("/jlist encoding:cp1250", file=file))[0]["Name"] == "Lech Wałęsa"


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
async def test_a_small_workbook_that_swells_is_refused_and_the_next_list_works(me):
    reply = await me.send("/jlist", file=("a.xlsx", (OVERSIZED / "many_styles.xlsx").read_bytes()))
    assert reply.file is None and "Copy the names to a new file" in reply.text
    assert rows(await me.send("/jlist Emma"))[0]["katakana"] == "エマ"


async def test_all_that_a_list_loads_on_demand_fits_in_the_limit_on_memory(me, converter):
    names = ["王小明", "山田太郎", "محمد", "דוד", "प्रिया", "สมชาย", "Գրիգոր", "Михаил", "김민준"]
    lines = [f"{name}," for name in names] + [f"Zorbla Anan,{code}" for code in converter.languages]
    data = "\n".join(["Name,Language", *lines]).encode()
    reply = await me.send("/jlist format:xlsx forms:yes split:yes", file=("a.csv", data))
    assert reply.text.startswith(f"{len(lines)} names") and "couldn't read" not in reply.text
    assert (await me.press(reply, "Worksheets (A4)")).file.data.startswith(b"%PDF")


async def test_a_long_text_that_many_cells_share_is_not_copied_into_each(me):
    data = (OVERSIZED / "shared_strings.xlsx").read_bytes()
    assert len((await me.send("/jlist", file=("a.xlsx", data))).file.data) < 100_000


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
        ("", ("a.csv", b"\x89PNG\r\n\x1a\n\0\0"), "UTF-8"),
    ],
)
async def test_mistakes_get_advice(me, text, file, advice):
    assert advice in (await me.send(f"/jlist {text}", file=file)).text


async def test_an_office_list_and_cards_of_given_names(me):
    file = ("a.csv", b"Surname,Forename,From\nBernard,Jean,France\n")
    reply = await me.send("/jlist split:yes given-only:yes country-column:From", file=file)
    assert (rows(reply)[0]["family_katakana"], rows(reply)[0]["given_katakana"]) == (
        "ベルナール",
        "ジャン",
    )
    [page] = PdfDocument((await me.press(reply, "Desk cards (A4)")).file.data)
    text = page.get_textpage().get_text_range()
    assert "ジャン" in text and "ベルナール" not in text


async def test_a_list_comes_back_in_the_format_that_is_asked_for(me):
    book = await me.send("/jlist Emma format:xlsx")
    assert load_workbook(io.BytesIO(book.file.data)).active["B2"].value == "エマ"
    plain = await me.send("/jlist format:CSV", file=(book.file.name, book.file.data))
    assert rows(plain)[0]["katakana"] == "エマ"
    assert "xlsx or csv" in (await me.send("/jlist Emma format:ods")).text


async def test_chosen_spellings_beat_the_lists_own_and_reach_every_column(bot, me):
    first = await me.send("/jlist split:yes", file=("a.csv", b"Name\nTotal\nJean Smith\nEmma Li\n"))
    jean, emma = first.view.rows
    chosen = {jean.place: "jan sumisu", emma.place: "xqz"}
    request = Request(me.caller, "jlist", attachment=Attachment.of(first.file), chosen=chosen)
    _total, jean, emma = rows(await bot.dispatcher.handle(request))
    assert (jean["katakana"], jean["given_katakana"], jean["flag"]) == (
        "ジャン・スミス",
        "ジャン",
        "",
    )
    assert emma["flag"] == "error"


async def test_choosing_the_doubted_spelling_itself_clears_its_flag(bot, me):
    [row] = (await me.send("/jlist Zorblax")).view.rows
    reply = await bot.dispatcher.handle(
        Request(me.caller, "jlist", "Zorblax", chosen={0: row.katakana})
    )
    assert row.flag == "check"
    assert (rows(reply)[0]["katakana"], rows(reply)[0]["flag"]) == (row.katakana, "")


async def test_the_question_about_columns_shows_each_of_them_from_any_sheet(me):
    book, file = Workbook(), io.BytesIO()
    for sheet in (book.active, book.create_sheet("Other")):
        sheet.append(["Emma", "Michael"])
        sheet.append(["Mary", "John"])
    book.save(file)
    reply = await me.send("/jlist", file=("a.xlsx", file.getvalue()))
    assert reply.text.startswith("Sheet “Sheet”")
    assert reply.view.columns == (("A", "", ("Emma", "Mary")), ("B", "", ("Michael", "John")))


async def test_a_long_list_reports_its_progress(bot, me, monkeypatch):
    monkeypatch.setattr(lanes, "_PROGRESS_SECONDS", 0.002)
    shares = []
    caller = replace(me.caller, on_progress=shares.append)
    letters = "bdgklmprs"  # They make names enough for several batches.
    names = "\n".join(f"Zor{a}a{b}i{c}on" for a in letters for b in letters for c in letters)
    await bot.dispatcher.handle(Request(caller, "jlist", names))
    assert shares == sorted(shares) and any(0 < share < 1 for share in shares)
