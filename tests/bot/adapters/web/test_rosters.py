"""A roster, from start to finish in Chromium."""

import csv
import io

from openpyxl import Workbook, load_workbook
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

MARKUP = "<b>Emma</b><script>alert(1)</script>"


def paste(page, *names):
    page.fill("#pasted", "\n".join(names))
    page.click(".paste button")
    expect(page.locator(".summary h2")).to_contain_text(f"{len(names)} name")


def choose_file(page, name, data):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})


def row(page, name):
    return page.locator("tbody tr", has=page.locator("bdi", has_text=name))


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label, exact=True).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def column(page, heading):
    text = download(page, "CSV")[1].decode("utf-8-sig")
    return [each[heading] for each in csv.DictReader(io.StringIO(text))]


def test_a_dropped_workbook_comes_back_and_is_printed_with_the_choices(visit):
    book, file = Workbook(), io.BytesIO()
    for cells in (["Id", "Name"], ["01", "Emma"], ["02", "Jeanx"], ["03", "Zorblax"], ["04", "?"]):
        book.active.append(cells)
    book.save(file)
    page = visit()
    page.evaluate(
        """(bytes) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "3B.xlsx"));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        list(file.getvalue()),
    )
    expect(page.locator("tbody tr")).to_have_count(4)
    names = page.locator("tbody bdi").all_text_contents()
    assert names[0] == "?" and names.index("Zorblax") < names.index("Emma")

    row(page, "Jeanx").get_by_role("button", name="ジェアン").click()
    row(page, "?").locator("input").fill("ケン")
    row(page, "Zorblax").locator("input").fill("zoruba")  # The download does not wait for a blur.
    name, data = download(page, "Download workbook")
    expect(page.locator("#left")).to_have_text("Nothing left to check")
    expect(row(page, "Zorblax").locator("input")).to_have_value("ゾルバ")
    cells = [each[:4] for each in load_workbook(io.BytesIO(data)).active.values][1:]
    assert name == "3B-katakana.xlsx"
    assert cells[1:3] == [
        ("02", "Jeanx", "ジェアン", "jean"),
        ("03", "Zorblax", "ゾルバ", "zoruba"),
    ]
    for label in ("Desk cards (A4)", "Worksheets (Letter)"):
        pages = PdfDocument(download(page, label)[1])
        text = "".join(each.get_textpage().get_text_range() for each in pages)
        assert all(katakana in text for katakana in ("エマ", "ジェアン", "ゾルバ", "ケン"))


def test_the_keyboard_alone_accepts_corrects_and_takes_back(visit):
    page = visit("#roster")
    page.focus("#pasted")
    page.keyboard.type("Zorblax\nQuibnitz\nEmma")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#left")).to_have_text("To check: 2")
    for _ in range(7):  # past the downloads
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#left")).to_have_text("To check: 1")
    page.keyboard.press("Control+a")
    page.keyboard.type("xqz\n")
    second = row(page, "Quibnitz").locator("input")
    expect(second).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="CSV", exact=True).press("Enter")
    expect(second).to_be_focused()
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    page.keyboard.press("ArrowDown")
    expect(row(page, "Quibnitz")).to_have_attribute("data-flag", "check")
    assert column(page, "flag") == ["", "check", ""]


def test_emptying_a_cell_with_enter_brings_its_doubt_back(visit):
    page = visit("#roster")
    paste(page, "Zorblax", "Emma")
    cell = row(page, "Zorblax").locator("input")
    for text, flag in (("zoru", "chosen"), ("", "check")):
        cell.fill(text)
        cell.press("Enter")
        expect(row(page, "Zorblax")).to_have_attribute("data-flag", flag)
    assert column(page, "flag") == ["check", ""]


def test_the_enter_that_ends_a_composition_stays_in_its_row(visit):
    page = visit("#roster")
    paste(page, "Emma", "Michael")
    cell, ime = row(page, "Emma").locator("input"), page.context.new_cdp_session(page)
    cell.select_text()
    ime.send("Input.imeSetComposition", {"text": "えんま", "selectionStart": 3, "selectionEnd": 3})
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    ime.send("Input.dispatchKeyEvent", enter)
    ime.send("Input.insertText", {"text": "えんま"})
    expect(cell).to_be_focused()
    page.keyboard.press("Enter")
    expect(cell).to_have_value("エンマ")


def test_choices_follow_their_names_through_another_file_an_edit_and_an_option(visit):
    page = visit("#roster")
    paste(page, "Emma", "Jeanx", "Jeanx")
    row(page, "Jeanx").last.get_by_role("button", name="ジャン").click()
    expect(page.locator("[data-flag=chosen]")).to_have_count(1)
    choose_file(page, "other.csv", b"Name\nJeanx\nJeanx\n")
    expect(page.locator("tbody tr")).to_have_count(2)
    assert page.locator("[data-flag=chosen]").count() == 0
    paste(page, "Michael", "Emma", "Jeanx", "Jeanx")
    page.click("#send summary")
    with page.expect_response("**/page/roster"):
        page.get_by_label("Add hiragana").check()
    expect(page.locator("#working")).to_be_hidden()
    assert column(page, "hiragana") == ["まいける", "えま", "じーん", "じゃん"]


def test_unclear_columns_are_a_question_that_the_next_file_does_not_inherit(visit):
    page = visit("#roster")
    choose_file(page, "pairs.csv", b"Emma,Michael\nMary,John\n")
    page.locator("#columns label", has_text="Michael").click()
    page.click("#columns button")
    expect(page.locator("tbody bdi")).to_have_text(["Michael", "John"])
    assert column(page, "katakana") == ["マイケル", "ジョン"]
    choose_file(page, "next.csv", b"Name,Room\nEmma,12\n")
    expect(page.locator("tbody bdi")).to_have_text(["Emma"])


def test_markup_in_a_list_stays_text(visit):
    page = visit("#roster")
    too_long = MARKUP * 3  # so that its row shows it as it was written
    choose_file(
        page, f"{MARKUP}.csv", f"Name,Name\nEmma,{too_long}\nMary,John\nAnn,Bob\nJo,Tom\n".encode()
    )
    page.locator("#columns label", has_text=MARKUP).click()
    page.click("#columns button")
    row(page, MARKUP).locator("input").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(row(page, MARKUP)).to_have_attribute("data-flag", "invalid")
    assert page.locator("main :is(b, script)").count() == 0


def test_a_file_that_cannot_be_used_is_refused_in_words(visit):
    page = visit("#roster")
    for name, data, words in (
        ("big.csv", b"Emma\n" * 600_000, "the limit is 1 MB"),
        ("old.xls", b"Emma", "Save the list as .xlsx"),
        ("empty.csv", b"", "no names"),
    ):
        choose_file(page, name, data)
        expect(page.locator("#outcome")).to_contain_text(words)


def test_a_thousand_rows_show_progress_and_then_every_row(visit):
    page = visit("#roster")
    page.evaluate("""() => new MutationObserver(() => { window.counted = true; })
        .observe(document.querySelector("progress"), { attributeFilter: ["value"] })""")
    syllables = [consonant + vowel for consonant in "bdgklmnprz" for vowel in "aeiou"]
    names = [f"Zor{one}{other}x" for one in syllables for other in syllables[:20]]
    choose_file(page, "all.csv", "\n".join(["Name", *names]).encode())
    expect(page.locator("tbody tr")).to_have_count(1000)
    assert page.evaluate("window.counted")
    page.locator("tbody input").last.fill("owari")
    assert "オワリ" in column(page, "katakana")
