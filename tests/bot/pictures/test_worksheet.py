import pypdfium2
import pytest

from jname.bot.pictures import SpelledName, worksheets
from jname.bot.pictures.drawing.colours import FAINT, GRID, INK, WHITE
from jname.bot.strokes import Strokes
from tests.bot.pictures.pixels import bounds, near

STROKES = Strokes()


def pages(names, kana, paper="a4"):
    return list(pypdfium2.PdfDocument(worksheets(names, paper, kana, STROKES)))


def test_each_pupil_gets_a_page_with_the_name_and_its_sounds(kana):
    names = [SpelledName.of("エマ", "Emma", kana), SpelledName.of("ジョー", "Jo", kana)]
    emma, jo = (page.get_textpage().get_text_range() for page in pages(names, kana))
    assert all(text in emma for text in ("エマ", "Emma", "Trace", "KanjiVG"))
    assert all(text in jo for text in ("ジョー", "small yo", "long"))


def test_the_model_comes_first_then_tracing_then_empty_squares(kana):
    image = pages([SpelledName.of("エマ", "Emma", kana)], kana)[0].render(scale=3).to_pil()
    body = image.crop((0, 450, image.width, image.height - 170))
    model, squares = bounds(near(body, INK, 3)), bounds(near(body, GRID, 3))
    pale = near(body, FAINT, 1).sum(axis=1) > 40
    first, last = pale.nonzero()[0][[0, -1]]
    assert model[3] < first < last < squares[3] - 400


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_lies_where_a_printer_cannot_reach(name, kana, paper):
    image = pages([name], kana, paper)[0].render().to_pil()
    left, top, right, bottom = bounds(~near(image, WHITE, 2))
    assert min(left, top, image.width - right, image.height - bottom) >= 18


def test_the_longest_class_list_is_below_the_upload_limit(kana):
    names = [SpelledName.of("クリストファー・ロビン", "Christopher Robin", kana)] * 100
    assert len(worksheets(names, "a4", kana, STROKES)) * 10 < 5_000_000
