from jname.bot import pictures
from jname.bot.design import Design, Look
from jname.core.japanese.ateji import Ateji


def test_alt_text_gives_the_spelling_and_the_meanings(kana):
    emma = pictures.SpelledName("エマ", "ema", "Emma")
    assert pictures.card_alt(emma, Design(vertical=True)).startswith(
        "A vertical name card for Emma"
    )
    assert (
        pictures.card_alt(emma, Design(Look.SEAL)) == "A round red name seal for Emma: エマ (ema)."
    )
    assert "恵 e: blessing" in pictures.card_alt(emma, kanji=Ateji(kana).read("エマ", "恵真"))
    assert pictures.desk_cards_alt(30, "a4").startswith("30 fold-over desk cards on A4 paper")


def test_alt_text_fits_discords_limit(name):
    for alt in (pictures.card_alt, pictures.stroke_sheet_alt, pictures.stroke_animation_alt):
        assert name.katakana in alt(name)
        assert len(alt(name._replace(romaji=name.romaji * 20))) <= 1024
