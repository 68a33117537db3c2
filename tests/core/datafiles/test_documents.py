import pytest

from jname.core.datafiles.documents import Document, RulesError


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("names:\n  Ann: アン\n  Ann: アーン\n", "line 3: 'Ann' is listed twice"),
        ("names:\n\tAnn: アン\n", "line 2: indent with spaces, not tabs"),
        ("names:\n  Ann: 'アン\n  Bob: ボブ\n", "line 2: .*quoted"),
        ("\nname:\n", "line 2: unknown key 'name'; did you mean 'names'"),
        ("names:\n  - Ann\n", "line 2: expected 'key: value'"),
        ("names:\n  Ann: \x00\n", "line 2: control characters"),
    ],
)
def test_a_fault_names_the_file_line_and_cause(text, message):
    with pytest.raises(RulesError, match=f"custom.yaml, {message}"):
        Document("custom.yaml", text).yaml().sections("names")["names"].texts()


def test_yaml_keywords_stay_names():
    assert Document("", "No: no\nNull: on").yaml().texts() == {"No": "no", "Null": "on"}


def test_another_encoding_is_refused_with_the_cure():
    with pytest.raises(RulesError, match=r"line 2: .*save it as UTF-8"):
        Document.decode("custom.yaml", "names:\n  Ann: アン".encode("shift_jis"))


def test_a_value_that_is_no_number_names_its_own_line():
    assert Document("", "a: 1\nb: 0.5").yaml().numbers() == {"a": 1, "b": 0.5}
    with pytest.raises(RulesError, match=r"line 2: .*'half'"):
        Document("", "a: 1\nb: half").yaml().numbers()
