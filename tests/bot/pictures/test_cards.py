from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from jname.bot.design import Design, Look
from jname.bot.pictures import SpelledName, card
from jname.bot.pictures.drawing.canvas import Canvas
from jname.bot.pictures.drawing.colours import CREAM, INK
from jname.bot.pictures.drawing.printable import printable
from jname.core.japanese.ateji import CREDIT, NOTICE, Ateji
from jname.core.translation import _, speaking
from tests.bot.pictures.pixels import bounds, near, opened

SEA = 96
PHONE_WIDTH = 390  # in points


def large_text(katakana, *, vertical):
    """The ink of a card that has no captions."""
    return near(opened(card(SpelledName(katakana, "", ""), Design(vertical=vertical))), INK)[:-SEA]


def squeezed(text):
    return "".join(text.replace("・", "").split())


@pytest.mark.parametrize("vertical", [False, True])
def test_a_card_shows_the_whole_name_inside_its_margins(name, vertical, written):
    image = opened(card(name, Design(vertical=vertical)))
    assert (image.format, image.size) == ("PNG", (750, 1200) if vertical else (1200, 750))
    left, top, right, bottom = bounds(~near(image, CREAM, 0)[:-SEA])
    assert min(left, image.width - right) >= 55
    assert min(top, image.height - SEA - bottom) >= 15
    for text in (name.katakana, name.romaji, printable(name.typed)):
        assert squeezed(text) in squeezed("".join(written))


@pytest.mark.parametrize("mark", "ー＝")
@pytest.mark.parametrize("vertical", [False, True])
def test_long_marks_and_hyphens_lie_along_the_line(mark, vertical):
    left, top, right, bottom = bounds(large_text(mark, vertical=vertical))
    along, across = (bottom - top, right - left) if vertical else (right - left, bottom - top)
    assert along > 2 * across


def test_small_kana_sit_right_of_centre_in_vertical_text():
    def centre(katakana):
        left, _, right, _ = bounds(large_text(katakana, vertical=True))
        return (left + right) / 2

    assert centre("ョ") > centre("ヨ") + 15


def test_columns_start_on_the_right_and_the_card_says_so(written):
    ink = large_text("アン・アレクサンドリーナ", vertical=True)
    middle = ink.shape[1] // 2
    assert bounds(ink[:, middle:])[3] < bounds(ink[:, :middle])[3] - 200
    assert any("column on the right" in line for line in written)


def test_a_kanji_card_gives_meanings_and_the_real_spelling(kana, written):
    kanji = Ateji(kana).read("エマ", "恵真")
    card(SpelledName("エマ", "ema", "Emma"), kanji=kanji)
    for text in ("恵真", "恵 e: blessing", "真 ma: true", "エマ", "Emma", NOTICE, CREDIT):
        assert squeezed(text) in squeezed("".join(written))


@pytest.mark.parametrize("language", ["en", "ja", "es", "pt", "ru"])
@pytest.mark.parametrize("design", [Design(), Design(vertical=True), Design(Look.SEAL)])
def test_a_kanji_cards_small_print_can_be_read_on_a_phone(kana, design, language, monkeypatch):
    sizes = {}

    def record(canvas, line, start, size, colour):
        sizes["".join(cluster.text for cluster, _ in line.clusters)] = size / canvas.image.width

    monkeypatch.setattr(Canvas, "text", record)
    with speaking(language):
        card(SpelledName("エマ", "ema", "Emma"), design, Ateji(kana).read("エマ", "恵真"))
        assert squeezed(_(NOTICE) + _(CREDIT)) in squeezed("".join(sizes))
    assert min(sizes.values()) * PHONE_WIDTH >= 9


def test_threads_draw_what_one_thread_does():
    names = [SpelledName("ア" * n, "a" * n, "민준 Ann") for n in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(card, names)) == [card(name) for name in names]


def test_a_plain_card_is_black_on_white(name):
    pixels = np.asarray(opened(card(name, Design(Look.PLAIN))))
    assert (pixels.min(axis=2) == pixels.max(axis=2)).all()
    assert (pixels.min(), pixels[0].min(), pixels[-SEA // 2 :].min()) == (0, 255, 255)
