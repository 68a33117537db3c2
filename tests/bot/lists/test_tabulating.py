import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jname.bot.lists import Choices, ColumnNeeded, ListError, pasted_roster, read_roster
from jname.core.datafiles.documents import RULES
from tests.bot.lists.rosters import WORDS, names

FULL = ["Michael Smith", "Emma Jones", "John Brown"]
FIRST = ["Michael", "Emma", "John"]


def read(text, **options):
    """Rows are written between bars, to keep each case on one line."""
    return read_roster(text.replace("|", "\n").encode(), "class.csv", WORDS, Choices(**options))


def pasted(text, **options):
    return pasted_roster(text, WORDS, Choices(**options))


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
        "番号,氏名,英字氏名|1,米高,Michael Smith|2,艾瑪,Emma Jones|3,約翰,John Brown",
        "氏名,氏名（ローマ字）|マイケル,Michael Smith|エマ,Emma Jones|ジョン,John Brown",
        "氏名（姓）,氏名（名）,学校名|Smith,Michael,Oak|Jones,Emma,Elm|Brown,John,Ash",
        "Nimi,Luokka,Email|Michael Smith,3B,|Emma Jones,3B,|John Brown,3B,",
        "ID,Name,,Grade|1,Smith,Michael,A|2,Jones,Emma,B|3,Brown,John,B",
        "ID,Name,,Grade|,First,Last,|1,Michael,Smith,A|2,Emma,Jones,B|3,John,Brown,B",
        "Name,|Michael Smith,late|Emma Jones,absent|John Brown,late",
        "Student,Guest|Michael Smith,No|Emma Jones,Yes|John Brown,No",
        "Name|Michael Smith, PhD|Jones, Emma|John Brown",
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
        ("First name,Last name|민준,김", ["민준 김"]),
        ('Name|"King, Martin, Jr."|"John Smith, Jr."', ["Martin King Jr", "John Smith Jr"]),
        ("Name|Kowalczyk, Przemysław", ["Przemysław Kowalczyk"]),
        ("Emma,Jones|Julia,Child|John,Brown", ["Emma Jones", "Julia Child", "John Brown"]),
        ("Hannah,No|Emma,Jones|John,Brown", ["Hannah No", "Emma Jones", "John Brown"]),
        ("Mark|Emma|Emma|Null|NA", ["Mark", "Emma", "Emma", "Null", "NA"]),
        ("Emma|Nome|John", ["Emma", "Nome", "John"]),
        ("Emma,,Spanish|John,Student,Team|Sarah,,Arabic", ["Emma", "John", "Sarah"]),
        ("Teacher,Mary Smith|Student,Mark|Emma,9", ["Emma"]),
        ("12345|Emma", ["", "Emma"]),
        ("dark_wolf99|neo42", ["dark wolf", "neo"]),
        ("Name,Age|Emma,9|,9", ["Emma", ""]),
        ('Name,Age|"Michael,9|Emma,9|"John",9', ["Michael", "Emma", "John"]),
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
    assert [name for name in common if len(names(pasted(f"{name}\nEmma"))) != 2] == []


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Name,Note|José Müller,5 €|Zoë Brontë,", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
        ("番号,氏名|1,Emma Baker|2,ﾏｲｹﾙ", ["utf-16-le", "cp932"]),
        ("Имя;Фамилия|Иван;Петров|Ольга;Смирнова", ["cp1251"]),
    ],
)
def test_each_of_excels_encodings_gives_the_same_cells(text, encodings):
    [expected] = read(text).tables
    for encoding in encodings:
        [table] = read_roster(text.replace("|", "\r\n").encode(encoding), "a.csv", WORDS).tables
        assert [row.cells for row in table.rows] == [row.cells for row in expected.rows]


def test_a_guessed_encoding_is_named_and_its_accents_are_doubted():
    data = "Name\nSøren Bråten\nEmma".encode("cp1252")
    roster = read_roster(data, "a.csv", WORDS)
    assert "Windows-1252" in roster.notes[0]
    assert ["accents" in row.person.doubt for row in roster.tables[0].rows] == [True, False]
    told = read_roster(data, "a.csv", WORDS, Choices(encoding="cp1252"))
    assert not told.notes and not told.tables[0].rows[0].person.doubt


@pytest.mark.parametrize(("name", "cause"), [("klingon", "no"), ("zip", "no"), ("ascii", "not in")])
def test_a_wrong_encoding_is_refused(name, cause):
    with pytest.raises(ListError, match=f"{cause}.* encoding “{name}”"):
        read("José", encoding=name)


def test_many_stray_quotes_do_not_each_have_the_whole_file_read():
    assert len(names(read("Name,Age|" + 'Emma,"9|' + 'Emma,""9|' * 3000))) == 3001


@pytest.mark.parametrize(
    ("data", "filename", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "a.csv", "not text.*CSV UTF-8"),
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
        read_roster(data, filename, WORDS)


def test_the_row_limit_counts_names_only():
    assert len(names(read("Class 3B|Name|" + "Emma||" * 1000, max_rows=1000))) == 1000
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
        ("John Smith, Jr., Emma", ["John Smith Jr", "Emma"]),
        ("Peter Holt, PhD, Emma, John", ["Peter Holt", "Emma", "John"]),
        ("Nimi, Emma, Liam", ["Nimi", "Emma", "Liam"]),
        ("Nimi\nEmma\nLiam", ["Nimi", "Emma", "Liam"]),
        ("Guest, Emma", ["Guest", "Emma"]),
        ("Emma Room\nLiam", ["Emma Room", "Liam"]),
        ("Alex | N4\nEmma", ["Alex", "Emma"]),
        ("Class 3B, Michael, Emma, John", FIRST),
    ],
)
def test_pasted_names(text, expected):
    assert names(pasted(text)) == expected


PIECES = [*',;\t"\n\r (', "Name", "First", "Class", "Emma", "Smith", "1", "\u2028", "민", "Jr."]
PIECES += [" = ", "katakana", "国籍", "Nickname", "トム", "Points", "ДимонЪ"]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join),
    st.none() | st.sampled_from(["A", "2", "Name", ",", "A,B"]),
)
def test_any_text_gives_an_even_table_or_a_message(text, column):
    for reader in (pasted, read):
        with contextlib.suppress(ListError):
            [table] = reader(text, column=column).tables
            assert {len(row.cells) for row in table.rows} == {len(table.header)}
