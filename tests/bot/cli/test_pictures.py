from pathlib import Path

import pytest
from PIL import Image

from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.pictures import SpelledName, card

EMMA = SpelledName("エマ", "ema", "Emma")


@pytest.mark.parametrize(
    ("arguments", "label", "options"),
    [
        ("Emma", EMMA, {}),
        ("Emma --vertical", EMMA, {"vertical": True}),
        ("Emma --style plain", EMMA, {"look": Look.PLAIN}),
        ("Emma --spelling enma", SpelledName("エンマ", "enma", "Emma"), {}),
        ("John Smith", SpelledName("ジョン・スミス", "jon sumisu", "John Smith"), {}),
    ],
)
def test_card(jname, arguments, label, options):
    status, out, _ = jname("card", *arguments.split(), "-o", "card.png")
    assert (status, label.katakana in out) == (0, True)
    assert Path("card.png").read_bytes() == card(label, Design(**options))


def test_a_rude_spelling_is_warned_of_before_it_is_printed(jname):
    outcome = jname("card", "Manko", "--spelling", "manko", "-o", "card.png")
    assert outcome.status == 0 and "Writing マンコー avoids that." in outcome.err


@pytest.mark.parametrize("format", Format)
def test_a_seal_in_each_format_comes_with_advice(jname, format):
    file = Path(f"seal.{format.upper()}")
    assert SEAL_ADVICE in jname("card", "Emma", "--style", "seal", "-o", str(file)).out
    assert file.read_bytes() == card(EMMA, Design(Look.SEAL, format=format))


@pytest.mark.parametrize(("file", "kind"), [("a.png", "PNG"), ("a.GIF", "GIF")])
def test_strokes_are_a_sheet_or_an_animation(jname, file, kind):
    jname("strokes", "Emma", "-o", file)
    with Image.open(file) as image:
        assert (image.format, image.is_animated) == (kind, kind == "GIF")
