import contextlib
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.lists import ColumnNeeded, ListError, Vocabulary, from_text, read_table
from jname.core.datafiles.documents import RULES

WORDS = Vocabulary()
FULL = ["Michael Smith", "Emma Jones", "John Brown"]
FIRST = ["Michael", "Emma", "John"]


def read(text, **options):
    """Rows are written between bars, to keep each case on one line."""
    return read_table(text.replace("|", "\n").encode(), "class.csv", WORDS, **options)


def names(table):
    return [row.name for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "Name|Michael Smith|Emma Jones|John Brown",
        "Michael Smith|Emma Jones|John Brown|",
        "\ufeffName\r|Michael Smith\r|Emma Jones\r|John Brown\r|",
        "Name\rMichael Smith\rEmma Jones\rJohn Brown",
        "||Name||Michael Smith| |,,|Emma Jones|John Brown||",
        "Class 3B|Michael Smith|Emma Jones|John Brown",
        "Names|Name|Michael Smith|Emma Jones|John Brown",
        "Student names|1,Michael Smith|2,Emma Jones|3,John Brown",
        "Autumn 2026|1,Michael Smith|2,Emma Jones|3,John Brown",
        "Oak Hill|Teacher:,Ms Lee||ID,Name|1,Michael Smith|2,Emma Jones|3,John Brown",
        "sep=;|ID;Name|1;Michael Smith|2;Emma Jones|3;John Brown",
        "Class 3B, autumn, 2026|Name;Mark|Michael Smith;1,5|Emma Jones;2,0|John Brown;1,0",
        "Name\tAge|Michael Smith\t9|Emma Jones\t9|John Brown\t10",
        ' Name , Age | Michael  Smith , 9| "Emma Jones", 9|John\xa0Brown, 10',
        "Name,Note|Michael Smith|Emma Jones,late|John Brown",
        "Name,Age|Michael Smith,9|Name,Age|Emma Jones,9|John Brown,9",
        '"Name","Note"|"Michael Smith","two|lines"|"Emma Jones",""|"John Brown","a ""b"""',
        "1. Michael Smith|2. Emma Jones|3) John Brown",
        "Name|Smith, Michael|Jones, Emma|Brown, John",
        "Smith, Michael|Emma Jones|Brown, John",
        'Student,ID|"Smith, Michael",1|"Jones,Emma",2|"Brown, John",3',
        "Smith, Michael;9|Jones, Emma;9|Brown, John;10",
        '"Last Name, First Name"|"Smith, Michael"|"Jones, Emma"|"Brown, John"',
        "First name,Last name|Michael,Smith|Emma,Jones|John,Brown",
        "Last, First|Smith, Michael|Jones, Emma|Brown, John",
        "LAST_NAME,firstName|Smith,Michael|Jones,Emma|Brown,John",
        "Nachname;Vorname|Smith;Michael|Jones;Emma|Brown;John",
        "Name;Vorname|Smith;Michael|Jones;Emma|Brown;John",
        "NOM;Prénom|Smith;Michael|Jones;Emma|Brown;John",
        "Nombre;Apellidos|Michael;Smith|Emma;Jones|John;Brown",
        "Name,Surname|Michael,Smith|Emma,Jones|John,Brown",
        "Name,Surname|Michael Smith,Smith|Emma Jones,Jones|John Brown,Brown",
        "Michael,Smith|Emma,Jones|John,Brown",
        "1;Smith;Michael;a@b.org|2;Jones;Emma;c@d.org|3;Brown;John;e@f.org",
        "Michael Smith,red team|Emma Jones,blue team|John Brown,red team",
        "Michael Smith,Student|Emma Jones,Student|John Brown,Teacher",
        "Student,Student ID,E-mail|Michael Smith,01,m@x.org|Emma Jones,02,|John Brown,03,",
        "Student,Pupil's name|S01,Michael Smith|S02,Emma Jones|S03,John Brown",
        "Student,Teacher|Michael Smith,Ms Lee|Emma Jones,Ms Lee|John Brown,Mr Ito",
        "Parent name,Name|Ann Lee,Michael Smith|Bo Ito,Emma Jones|Cy Roy,John Brown",
        "School name,What is your name?|Oak,Michael Smith|Elm,Emma Jones|Ash,John Brown",
        "Username,Name (as on passport)|ms,Michael Smith|ej,Emma Jones|jb,John Brown",
        "ID,Wer,Email|1,Michael Smith,|2,Emma Jones,|3,John Brown,",
        "Name (First),Name (Last)|Michael,Smith|Emma,Jones|John,Brown",
        "Legal Surname,Preferred Forename|Smith,Michael|Jones,Emma|Brown,John",
        "Surname,Christian name|Smith,Michael|Jones,Emma|Brown,John",
        "Name,Age|Michael Smith\0\0,9|Emma Jones,9|John Brown,10",
        "番号,氏名|1,Michael Smith|2,Emma Jones|3,John Brown",
    ],
)
def test_every_way_of_saving_a_list_gives_the_same_names(text):
    assert names(read(text)) == FULL


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Last,Middle,First|Smith,Paul,John|Jones,,Emma", ["John Paul Smith", "Emma Jones"]),
        ("Nombre,Primer apellido,Segundo apellido|Ana,García,Ruiz", ["Ana García Ruiz"]),
        ("First name,Last name|민준,김", ["김 민준"]),
        ('Name|"King, Martin, Jr."|"John Smith, Jr."', ["Martin King Jr.", "John Smith, Jr."]),
        ("Name|Kowalczyk, Przemysław", ["Przemysław Kowalczyk"]),
        ("Emma,Jones|Julia,Child|John,Brown", ["Emma Jones", "Julia Child", "John Brown"]),
        ("Hannah,No|Emma,Jones|John,Brown", ["Hannah No", "Emma Jones", "John Brown"]),
        ("Mark|Emma|Emma|Null|NA", ["Mark", "Emma", "Emma", "Null", "NA"]),
        ("Emma|Nome|John", ["Emma", "Nome", "John"]),
        ("Emma,,Spanish|John,Student,Team|Sarah,,Arabic", ["Emma", "John", "Sarah"]),
        ("Teacher,Mary Smith|Student,Mark|Emma,9", ["Emma"]),
        ("12345|Emma", ["12345", "Emma"]),
        ("dark_wolf99|neo42", ["dark_wolf99", "neo42"]),
        ("Name,Age|,9|Emma,9", ["", "Emma"]),
        ('Name,Age|"Michael,9|Emma,9|"John",9', ['"Michael', "Emma", "John"]),
    ],
)
def test_names_are_put_together_and_none_is_lost(text, expected):
    assert names(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Student name,Parent name|Michael,Emma",
        "Name,Name|Michael,Emma",
        "Michael,Emma|John,Sarah",
        "Michael Smith,Emma Jones|John Brown,Sarah Davis",
        "1,2|3,4",
    ],
)
def test_an_unclear_column_is_asked_for(text):
    with pytest.raises(ColumnNeeded, match=r"columns A.* and B"):
        read(text)


@pytest.mark.parametrize(
    ("column", "expected"),
    [("parent NAME", "Emma"), ("B", "Emma"), ("2", "Emma"), ("b, Student name", "Emma Michael")],
)
def test_a_column_is_chosen_by_heading_letter_or_number(column, expected):
    assert names(read("Student name,Parent name|Michael,Emma", column=column)) == [expected]


@pytest.mark.parametrize("heading", ["Wer", "Me"])
def test_a_chosen_heading_reveals_an_unknown_header(heading):
    assert names(read(f"Quiz|{heading},Freund|Michael,Emma", column=heading)) == ["Michael"]


def test_a_missing_column_lists_the_others():
    with pytest.raises(ListError, match=r"no column “Nmae”.* A “Name” and B “Age”"):
        read("Name,Age|Emma,9", column="Nmae")


def test_no_given_name_is_taken_for_a_header_or_a_title():
    lines = (RULES / "dictionaries/given/en.tsv").read_text(encoding="utf-8").splitlines()
    common = [line.split("\t")[0] for line in lines if not line.startswith("#")]
    assert len(common) > 3000
    assert [name for name in common if len(from_text(f"{name}\nEmma", WORDS).rows) != 2] == []


def test_notes_say_what_was_chosen_and_left_out():
    assert read("Class 3B|ID,Name|1,Emma").notes == (
        "I left out the title row “Class 3B”.",
        "The names are from column B “Name”.",
    )


@pytest.mark.parametrize(
    ("data", "filename", "cause"),
    [
        ("Name\nJosé".encode("cp1252"), "a.csv", r"not UTF-8 text \(line 2\).*CSV UTF-8"),
        ("Name\nEmma".encode("utf-16"), "a.csv", "CSV UTF-8"),
        ("Name\nEmma".encode("utf-16-le"), "a.csv", "CSV UTF-8"),
        (b"\xd0\xcf\x11\xe0", "a.XLS", r"\.xls files.*\.xlsx"),
        (b"\xd0\xcf\x11\xe0", "a.xlsx", "password"),
        (b"PK\x03\x04", "a.ods", r"\.ods files.*\.xlsx"),
        (b"PK\x03\x04", "a.xlsx", "damaged"),
        (b"", "a.csv", "no names"),
        (b"Name,Age\n,\n", "a.csv", "no names"),
        (b"Name\n" + b"Emma," * 501, "a.csv", "more than 500 columns"),
    ],
)
def test_an_unusable_file_names_the_cause(data, filename, cause):
    with pytest.raises(ListError, match=cause):
        read_table(data, filename, WORDS)


def test_the_row_limit_counts_names_only():
    assert len(read("Class 3B|Name|" + "Emma||" * 1000, max_rows=1000).rows) == 1000
    for size in (1001, 100_000):
        with pytest.raises(ListError, match="more than 1,000 names"):
            read("Emma|" * size, max_rows=1000)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Michael\nEmma\n\nJohn\n", FIRST),
        ("Michael, Emma,John,", FIRST),
        ("Michael; Emma; John", FIRST),
        ("Michael, Emma\nJohn", FIRST),
        ("- Michael\n- Emma\n• John", FIRST),
        ("Name\nMichael\nEmma\nJohn", FIRST),
        ("Name,Age\nMichael,9\nEmma,9\nJohn,9", FIRST),
        ("1\tMichael\n2\tEmma\n3\tJohn", FIRST),
        ("Smith, Michael\nJones, Emma\nBrown, John", FULL),
        ("Smith, Michael; Jones, Emma; Brown, John", FULL),
        ("John Smith, Jr., Emma", ["John Smith, Jr.", "Emma"]),
        ("Class 3B, Michael, Emma, John", FIRST),
    ],
)
def test_pasted_names(text, expected):
    assert names(from_text(text, WORDS)) == expected


PIECES = [*',;\t"\n\r (', "Name", "First", "Class", "Emma", "Smith", "1", "\u2028", "민", "Jr."]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join),
    st.none() | st.sampled_from(["A", "2", "Name", ",", "A,B"]),
)
def test_any_text_gives_an_even_table_or_a_message(text, column):
    for reader in (partial(from_text, words=WORDS), read):
        with contextlib.suppress(ListError):
            table = reader(text, column=column)
            assert {len(row.cells) for row in table.rows} == {len(table.header)}
