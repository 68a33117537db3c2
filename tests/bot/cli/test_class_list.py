import stat
import subprocess
import sys
import time
from pathlib import Path

import pypdfium2
import pytest
from openpyxl import load_workbook

CLASS = "Name,Age\nEmma,9\n123,9\n"


@pytest.fixture(autouse=True)
def source(_empty_folder):
    (path := Path("class.csv")).write_text(CLASS)
    return path


def test_csv_is_printed_and_the_summary_kept_apart(jname):
    status, out, err = jname("list", "class.csv")
    header, emma, bad = out.splitlines()
    assert header == "\ufeffName,Age,katakana,romaji,alternatives,flag,note"
    assert emma.startswith("Emma,9,エマ,ema,")
    assert bad.startswith("123,9,,,,error,")
    assert (status, err.splitlines()[-1]) == (0, "jname: 2 rows: 0 to check, 1 unreadable.")


def test_the_ending_chooses_the_format(jname):
    assert jname("list", "class.csv", "-o", "out.XLSX").out == ""
    assert load_workbook("out.XLSX").active["C2"].value == "エマ"
    jname("list", "class.csv", "-o", "out.csv")
    assert Path("out.csv").read_bytes().decode() == jname("list", "class.csv").out


def test_an_ambiguous_list_asks_for_the_column(jname):
    stdin = b"Student name,Parent name\nEmma,Nolan\n"
    status, _, err = jname("list", "-", stdin=stdin)
    assert (status, "--column" in err) == (1, True)
    assert "ノーラン・エマ" in jname("list", "-", "--column", "B", "--column", "1", stdin=stdin).out


@pytest.mark.parametrize(("paper", "sizes"), [("a4", [595, 842]), ("Letter", [612, 792])])
def test_cards(jname, paper, sizes):
    assert jname("list", "class.csv", "--cards", "cards.pdf", "--paper", paper).status == 0
    (page,) = pypdfium2.PdfDocument(Path("cards.pdf").read_bytes())
    assert sorted(map(round, page.get_size())) == sizes


@pytest.mark.parametrize("output", ["class.csv", "./class.csv", "link.csv"])
def test_the_input_is_never_overwritten(jname, source, output):
    Path("link.csv").symlink_to(source)
    status, _, err = jname("list", "class.csv", "-o", output)
    assert (status, "is the input file" in err, source.read_text()) == (1, True, CLASS)


def test_a_failure_keeps_the_old_output(jname, source):
    source.write_text("Name\n123\n")
    (old := Path("out.csv")).write_text("old")
    status, _, err = jname("list", "class.csv", "-o", "out.csv", "--cards", "cards.pdf")
    assert (status, "no cards" in err, old.read_text()) == (1, True, "old")
    assert sorted(Path().iterdir()) == [source, old]


def test_a_private_output_stays_private(jname):
    (output := Path("out.csv")).touch(0o600)
    jname("list", "class.csv", "-o", "out.csv")
    assert "エマ" in output.read_text(encoding="utf-8")
    assert stat.S_IMODE(output.stat().st_mode) == 0o600


def test_a_correction_in_the_workbook_reaches_cards_and_worksheets(jname):
    jname("list", "class.csv", "-o", "out.xlsx")
    book = load_workbook("out.xlsx")
    book.active["C2"] = "エンマ"
    book.save("out.xlsx")
    assert jname("list", "out.xlsx", "--cards", "a.pdf", "--worksheets", "b.pdf").status == 0
    for file in ("a.pdf", "b.pdf"):
        (page,) = pypdfium2.PdfDocument(Path(file).read_bytes())
        assert "エンマ" in page.get_textpage().get_text_range()


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_closes_the_pipe_ends_it_quietly(source, monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    source.write_text("Name\n" + "Emma\n" * 10_000)
    command = [Path(sys.executable).with_name("jname"), "list", source]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_terminated_command_leaves_no_draft(tmp_path):
    rows = (f"Zorvath {number}" for number in range(3000))
    (tmp_path / "long.csv").write_text("\n".join(["Name", *rows]))
    script = "import sys; from jname.bot.cli import main; sys.exit(main())"
    arguments = [sys.executable, "-c", script, "list", "long.csv", "-o", "out.csv"]
    with subprocess.Popen(arguments, cwd=tmp_path) as command:
        while command.poll() is None and not any(tmp_path.glob(".jname-*")):
            time.sleep(0.01)
        command.terminate()
    assert command.returncode == 143
    assert {path.name for path in tmp_path.iterdir()} == {"class.csv", "long.csv"}
