import pypdfium2
import pytest

from jname.bot.pictures import SpelledName, desk_cards
from jname.bot.pictures.drawing.colours import FAINT, INK, WHITE
from jname.bot.strokes import Strokes
from tests.bot.pictures.pixels import bounds, near

STROKES = Strokes()


def pages(names, paper="a4"):
    return list(pypdfium2.PdfDocument(desk_cards(names, paper, STROKES)))


def text_of(page):
    return page.get_textpage().get_text_range()


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_cards_come_two_to_a_page_in_order(paper, millimetres):
    names = ["Ann", "Ann", "Nguyễn", "Михаил", "민준"]
    found = pages([SpelledName("アン", "an", name) for name in names], paper)
    sizes = [tuple(round(points * 25.4 / 72) for points in page.get_size()) for page in found]
    assert sizes == [millimetres] * 3
    words = " ".join(map(text_of, found)).split()
    assert [word for word in words if word in names] == [
        name for name in names for _side in range(2)
    ]
    assert all("アン" in text_of(page) and "KanjiVG" in text_of(page) for page in found)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_lies_where_a_printer_cannot_reach(name, paper):
    image = pages([name, name], paper)[0].render().to_pil()
    left, top, right, bottom = bounds(~near(image, WHITE, 2))
    assert min(left, top, image.width - right, image.height - bottom) >= 18  # a quarter inch


def test_the_tracing_line_stands_upright_once_folded():
    image = pages([SpelledName("ト", "to", "To")])[0].render(scale=4).to_pil()
    face = image.height // 4
    back = image.crop((0, face // 5, image.width, face * 4 // 5)).rotate(180)
    pale = near(back, FAINT, 3)
    left, _, right, _ = bounds(pale)
    assert pale[:, left:right].sum(axis=0).argmax() < (right - left) / 3  # the stem is on the left
    assert near(image.crop((0, face, image.width, 2 * face)), INK).sum() > 5000


def test_more_glyphs_than_one_font_holds():
    names = ["".join(chr(0xAC00 + 20 * row + n) for n in range(20)) for row in range(16)]
    text = "".join(map(text_of, pages([SpelledName("キム", "kimu", name) for name in names])))
    assert all(name in text for name in names)


def test_the_longest_class_list_is_far_below_the_upload_limit():
    names = [SpelledName("クリストファー・ロビン", "kurisutofaa robin", "Christopher Robin")] * 100
    assert len(desk_cards(names, "a4", STROKES)) * 10 < 3_000_000
