"""Provides the EDRDG's three dictionaries as one SQLite file."""

from pathlib import Path

from jname.core.datafiles.documents import RulesError

FILES = ("JMdict_e.gz", "kanjidic2.xml.gz", "JMnedict.xml.gz")


def database(files: Path | None, scratch: Path) -> Path:
    """Return the database's path. Raises RulesError.

    That is the packaged copy, unless `files` is a folder of `FILES` to import into `scratch`.
    """
    if files is None:
        from jamdict_data import JAMDICT_DB_PATH

        return Path(JAMDICT_DB_PATH)
    for name in FILES:
        if not (files / name).is_file():
            raise RulesError(name, None, f"is not in {files}")
    from jamdict import Jamdict

    words, kanji, names = (str(files / name) for name in FILES)
    path = scratch / "edrdg.db"
    scratch.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"")  # Given a file that does not exist, jamdict writes to its packaged one.
    Jamdict(
        db_file=str(path),
        kd2_file=str(path),
        jmnedict_file=str(path),
        jmd_xml_file=words,
        kd2_xml_file=kanji,
        jmnedict_xml_file=names,
        auto_config=False,
    ).import_data()
    return path
