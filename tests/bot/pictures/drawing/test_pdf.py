"""Every kind of PDF, checked by programs that share no code with its writer."""

import os
import shutil
import subprocess

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from jname.bot.design import Design, Format, Look
from jname.bot.pictures import SpelledName, card, desk_cards, worksheets
from jname.bot.pictures.drawing.canvas import Canvas
from jname.bot.pictures.drawing.colours import BLACK, WHITE
from jname.bot.pictures.drawing.pdf import Pdf
from jname.bot.pictures.drawing.surfaces import Box
from jname.bot.pictures.drawing.typesetting import TextStyle, write
from jname.bot.strokes import Strokes
from jname.core.japanese.ateji import Ateji

NAMES = {
    "Nguyễn (Ann) \\ Phượng": "グエン・フオン",
    "عبد الله حسن": "アブドゥッラー・ハサン",
    "דן כהן": "ダン・コーヘン",
    "प्रिया सिंह क्षत्रिय": "プリヤー・シン",
    "น้ำฝน สุขใจ": "ナムフォン",
    "김민준": "キム・ミンジュン",
}
# More syllables than one embedded font holds.
MANY = ["".join(chr(0xAC00 + 20 * row + n) for n in range(20)) for row in range(14)]
VALIDATORS = {
    "qpdf": ["qpdf", "--check"],
    "ghostscript": ["gs", "-dPDFSTOPONWARNING", "-dBATCH", "-dNOPAUSE", "-sDEVICE=nullpage"],
}


def run(*command):
    if not shutil.which(command[0]):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"needs {command[0]} (on Debian: apt install qpdf ghostscript poppler-utils)")
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def complaints(validator, path):
    """Return what the validator says if it is not content. Ghostscript often still exits with 0."""
    done = run(*VALIDATORS[validator], path)
    output = done.stdout + done.stderr
    if done.returncode or done.stderr or "****" in output or "warning" in output.lower():
        return output
    return ""


@pytest.fixture(scope="module")
def files(kana, tmp_path_factory):
    names = [SpelledName.of(katakana, typed, kana) for typed, katakana in NAMES.items()]
    crowd = names + [SpelledName.of("キム", typed, kana) for typed in MANY]
    pdfs = {
        "desk": desk_cards(crowd, "a4", Strokes()),
        "worksheets": worksheets(names, "letter", kana, Strokes()),
        "kanji": card(names[0], Design(format=Format.PDF), Ateji(kana).read("エマ", "恵真")),
    }
    designs = [Design(look, vertical, Format.PDF) for look in Look for vertical in (False, True)]
    for number, (name, design) in enumerate(zip(names, designs, strict=True)):
        pdfs[f"card-{number}"] = card(name, design)
    folder = tmp_path_factory.mktemp("pdfs")
    for title, data in pdfs.items():
        (folder / f"{title}.pdf").write_bytes(data)
    return {path.stem: path for path in folder.iterdir()}


@pytest.mark.parametrize("validator", VALIDATORS)
def test_every_kind_of_pdf_is_valid(files, validator):
    found = {title: complaints(validator, path) for title, path in files.items()}
    assert found == dict.fromkeys(files, "")


@pytest.mark.parametrize(
    ("validator", "good", "bad"),
    [("qpdf", b"startxref\n", b"startxref\n1"), ("ghostscript", b"/S0 ", b"/Z0 ")],
)
def test_the_validators_notice_damage(files, tmp_path, validator, good, bad):
    path = tmp_path / "damaged.pdf"
    path.write_bytes(files["desk"].read_bytes().replace(good, bad))
    assert complaints(validator, path)


@pytest.mark.parametrize("kind", ["desk", "worksheets"])
def test_names_are_copied_as_they_were_typed(files, kind):
    text = run("pdftotext", files[kind], "-").stdout
    assert [typed for typed in NAMES if typed not in text] == []


@pytest.mark.parametrize("typed", NAMES)
def test_text_looks_as_it_does_on_a_canvas(typed):
    pdf, canvas = Pdf(600, 100, "A name"), Canvas(600, 100, WHITE)
    with pdf.page():
        for surface in (pdf, canvas):
            write(surface, typed, Box(0, 0, 600, 100), TextStyle(50, BLACK))
    rendered = pypdfium2.PdfDocument(pdf.finish())[0].render(scale=4).to_pil()
    ours, theirs = (
        np.asarray(image.convert("L").resize((150, 25), Image.BOX), dtype=int)
        for image in (canvas.image, rendered)
    )
    assert abs(ours - theirs).max() < 60
