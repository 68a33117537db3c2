import gzip

import pytest

from jname.core import RulesError
from jname.core.training.edrdg import FILES, database

WORDS = """<JMdict><entry><ent_seq>9999999</ent_seq><r_ele><reb>ジェイエムディクト</reb></r_ele>
<sense><gloss>Japanese-Multilingual Dictionary Project - Creation Date: 2026-12-01</gloss>
</sense></entry></JMdict>"""
KANJI = """<kanjidic2><header><file_version>4</file_version>
<database_version>2026-335</database_version>
<date_of_creation>2026-12-01</date_of_creation></header>
<character><literal>美</literal>
<misc><stroke_count>9</stroke_count></misc></character></kanjidic2>"""
NAMES = """<JMnedict><entry><ent_seq>5000001</ent_seq><r_ele><reb>ゾルヴァス</reb></r_ele>
<trans><name_type>surname</name_type><trans_det>Zorvath</trans_det></trans></entry></JMnedict>"""


def test_current_files_replace_the_packaged_ones(tmp_path):
    pytest.importorskip("jamdict", reason="needs the train extra")
    from jname.core.training.sources import public_pairs

    for name, text in zip(FILES, (WORDS, KANJI, NAMES), strict=True):
        (tmp_path / name).write_bytes(gzip.compress(text.encode()))
    public = public_pairs(database(tmp_path, tmp_path / "build"))
    assert [pair[:2] for pair in public.enamdict] == [("zorvath", ("ゾルヴァス",))]
    assert public.date == "2026-12-01"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(RulesError, match=r"JMdict_e\.gz: is not in"):
        database(tmp_path, tmp_path)
