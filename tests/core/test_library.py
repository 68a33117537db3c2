"""The converter as a library, used on a table's columns and from a process pool."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

from jname.bot.cli import main
from jname.core import Converter, Document, Fields, Query, UnreadableName

NAN = float("nan")


class NAType:
    """Like pandas' NA, which refuses to be true or false."""

    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")

    def __repr__(self):
        return "<NA>"


EMPTY = [None, NAN, np.float32("nan"), np.datetime64("NaT", "s"), NAType()]


def spelt(outcomes):
    return [getattr(outcome, "katakana", None) for outcome in outcomes]


@pytest.mark.parametrize("cell", EMPTY, ids=repr)
def test_an_empty_cell_costs_only_its_row(converter, cell):
    first, empty, last = converter.convert_many(["Emma", cell, np.str_("Nan")])
    assert (first.katakana, last.katakana) == ("エマ", "ナン")
    assert "empty" in str(empty) and empty.input == ""
    with pytest.raises(UnreadableName, match="empty"):
        converter.convert(cell)


@pytest.mark.parametrize("cell", EMPTY, ids=repr)
def test_an_empty_hint_or_field_is_none(converter, cell):
    queries = [Query("Jean", cell, cell, cell, cell), Query(Fields("Emma", cell, "Smith"))]
    assert spelt(converter.convert_many(queries, lang=cell)) == ["ジーン", "エマ・スミス"]


@pytest.mark.parametrize(("cell", "kind"), [(7, "int"), (b"Emma", "bytes"), (["Emma"], "list")])
def test_a_cell_that_is_not_text_says_so(converter, cell, kind):
    error, result = converter.convert_many([cell, "Emma"])
    assert (str(error), result.katakana) == (f"That is not text, but {kind}.", "エマ")


@pytest.mark.parametrize("name", ["Emma", Query("Emma"), Fields("Emma")], ids=repr)
def test_one_name_is_a_list_of_one(converter, name):
    assert spelt(converter.convert_many(name)) == ["エマ"]


def test_each_row_can_have_its_own_hints(converter):
    outcomes = converter.convert_many(
        ["Jean", "Jean", "Jean", "Jorge", Query("Jean", "en")],
        lang=np.array(["fr", NAN, "Klingon", None, "fr"], object),
        country=iter([None, None, None, "Brazil", None]),
    )
    assert spelt(outcomes) == ["ジャン", "ジーン", None, "ジョルジェ", "ジーン"]


@pytest.mark.parametrize(("column", "fault"), [(["fr"], "shorter"), (["fr"] * 3, "longer")])
def test_a_column_of_hints_must_match_the_names(converter, column, fault):
    with pytest.raises(ValueError, match=fault):
        list(converter.convert_many(["Jean", "Anne"], lang=column))


@pytest.mark.parametrize("key", ["Jiří", "JIŘÍ", " Jir\u030ci\u0301 ", "Jiri"])
@pytest.mark.parametrize("spelling", ["ポチ", "ぽち", "pochi"])
def test_overrides_are_written_as_people_write_them(converter, key, spelling):
    overrides = {key: spelling, "Smith": NAN}
    assert converter.convert("Jiří Smith", overrides=overrides).katakana == "ポチ・スミス"
    assert spelt(converter.convert_many(["Jiří"], overrides=converter.keyed(overrides))) == ["ポチ"]


def test_an_override_can_be_given_by_its_key(converter):
    name = "A. B. C. D."
    assert converter.key(converter.key(name)) != converter.key(name)
    assert converter.convert(name, overrides={converter.key(name): "ポチ"}).katakana == "ポチ"


@pytest.mark.parametrize("cell", EMPTY, ids=repr)
def test_an_unreadable_name_with_an_empty_field_costs_only_its_row(converter, cell):
    error, result = converter.convert_many([Fields("123", cell, ""), "Emma"])
    assert (error.input, result.katakana) == ("123", "エマ")


def test_a_bad_override_is_named(converter):
    with pytest.raises(UnreadableName, match="qxz"):
        converter.convert("Emma", overrides={"Liam": "qxz"})


def test_as_dict_is_what_the_command_prints(converter, capsys):
    names = ["Jean Dupont", "Olena Manko", "Zorvath", "???"]
    main(["convert", "--json", *names])
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    records = [outcome.as_dict() for outcome in converter.convert_many(names)]
    assert repr(records) == repr(printed)


def test_a_pool_gets_the_same_converter():
    converter = Converter(custom=[Document("mine.yaml", "names: {Emma: ポチ}")], macrons=True)
    names = ["Emma", "George", "Zorvath"]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert [*pool.map(converter.convert, names)] == [*converter.convert_many(names)]
        with pytest.raises(UnreadableName, match="digits"):
            pool.submit(converter.convert, "123").result()


def test_a_converter_is_unpickled_once_for_all_tasks(converter):
    pickled = pickle.dumps(converter)
    assert len(pickled) < 5000
    assert pickle.loads(pickled) is pickle.loads(pickled)
    assert pickle.loads(pickle.dumps(Converter())) is not pickle.loads(pickled)


def test_an_error_keeps_its_name_through_pickling(converter):
    [error] = converter.convert_many(["123"])
    assert pickle.loads(pickle.dumps(error)).as_dict() == {"input": "123", "error": str(error)}


def test_importing_the_core_loads_no_numpy():
    script = "import sys, jname.core; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
