import re

import numpy as np
import pypdfium2
import pytest
from lxml import etree
from PIL import Image

from jname.bot.design import Design, Format, Look
from jname.bot.pictures import SpelledName, card
from tests.bot.pictures.pixels import opened

NAME = SpelledName("ジョーン・グエン", "joon guen", "Jôn <b>&</b> Nguyễn 민준")


def pdf_page(design):
    return pypdfium2.PdfDocument(card(NAME, design._replace(format=Format.PDF)))[0]


@pytest.mark.parametrize("vertical", [False, True])
@pytest.mark.parametrize("look", Look)
def test_a_pdf_looks_like_the_png(look, vertical):
    png, page = opened(card(NAME, Design(look, vertical))), pdf_page(Design(look, vertical))
    rendered = page.render(png.width / page.get_width()).to_pil().convert("RGB")
    small = (png.width // 6, png.height // 6)
    ours, theirs = (np.asarray(i.resize(small, Image.BOX), dtype=int) for i in (png, rendered))
    assert abs(ours - theirs).max() < 80


@pytest.mark.parametrize("look", Look)
def test_both_files_hold_the_same_shapes_and_nothing_else(look):
    svg = etree.fromstring(card(NAME, Design(look, format=Format.SVG)))
    title, *paths = svg
    page = pdf_page(Design(look))
    shapes = list(page.get_objects())
    assert NAME.typed in title.text
    assert {etree.QName(path).localname for path in paths} == {"path"}
    assert {shape.type for shape in shapes} == {pypdfium2.raw.FPDF_PAGEOBJ_PATH}
    assert float(svg.get("width").removesuffix("mm")) == pytest.approx(page.get_width() / 72 * 25.4)
    for path, shape in zip(paths, shapes, strict=True):
        xs = [float(x) for x in re.findall(r"-?[\d.]+", path.get("d"))[::2]]
        assert min(xs) / 8 == pytest.approx(shape.get_bounds()[0] / 72 * 25.4, abs=0.3)


def test_any_name_makes_well_formed_files(name):
    assert etree.fromstring(card(name, Design(Look.SEAL, format=Format.SVG))) is not None
    assert len(pypdfium2.PdfDocument(card(name, Design(Look.PLAIN, format=Format.PDF)))) == 1
