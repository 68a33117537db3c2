"""One reading of the rules, and what another process needs in order to repeat it."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

from jname.bot.config import Config, build_converter
from jname.bot.lists import Vocabulary
from jname.bot.strokes import Strokes
from jname.core import Converter, Document
from jname.core.japanese.ateji import Ateji

_GENERATED = "generated"


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    """The files that people edit, as they were read, since those on disk may change or break."""

    config: Config
    upload: Document | None
    rules: Mapping[Path, bytes]  # by their places in the rules folder
    others: Mapping[Path, bytes]  # that the settings name

    @classmethod
    def take(cls, config: Config, upload: Document | None) -> "Snapshot":
        rules = {
            place: (config.rules / place).read_bytes()
            for place in _rule_files(config)
            if not place.is_relative_to(_GENERATED)  # too large to hold twice
        }
        return cls(config, upload, rules, {path: path.read_bytes() for path in _others(config)})

    def restore(self) -> Config:
        """Settings that point at a copy of the files, in the process's temporary folder."""
        config, folder = self.config, Path(mkdtemp())
        rules = folder / "rules"
        for place, data in self.rules.items():
            _write(rules / place, data)
        (rules / _GENERATED).symlink_to(config.rules.absolute() / _GENERATED)
        copies = {
            path: _write(folder / str(number) / path.name, data)
            for number, (path, data) in enumerate(self.others.items())
        }
        return replace(
            config,
            rules=rules,
            custom_rules=config.custom_rules and copies[config.custom_rules],
            dictionaries=tuple(copies[path] for path in config.dictionaries),
        )


@dataclass(frozen=True, slots=True)
class Edition:
    """One complete, checked reading of the rules."""

    converter: Converter
    ateji: Ateji
    vocabulary: Vocabulary
    strokes: Strokes
    upload: Document | None
    counts: Mapping[str, int]
    checksums: Mapping[str, int]  # of each file, to say which ones changed
    snapshot: Snapshot

    @classmethod
    def read(cls, config: Config, upload: Document | None) -> "Edition":
        converter = build_converter(config, uploaded=upload)
        return cls(
            converter,
            Ateji(converter.kana, config.rules),
            Vocabulary(config.rules),
            Strokes(config.rules),
            upload,
            converter.check(),
            _checksums(config),
            Snapshot.take(config, upload),
        )


def _rule_files(config: Config) -> list[Path]:
    paths = (path for path in config.rules.rglob("*") if path.is_file())
    kinds = (".yaml", ".tsv", ".onnx", ".npz")
    return [path.relative_to(config.rules) for path in paths if path.suffix in kinds]


def _others(config: Config) -> list[Path]:
    return [path for path in (*config.dictionaries, config.custom_rules) if path]


def _checksums(config: Config) -> dict[str, int]:
    files = {place.as_posix(): config.rules / place for place in _rule_files(config)}
    files |= {path.name: path for path in _others(config)}
    return {name: zlib.crc32(path.read_bytes()) for name, path in files.items()}


def _write(path: Path, data: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path
