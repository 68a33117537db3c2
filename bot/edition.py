"""One reading of the rules, and what another process needs in order to repeat it."""

import hashlib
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
_KINDS = (".yaml", ".tsv", ".onnx", ".npz")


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
            if place.parts[0] != _GENERATED  # too large to hold twice
        }
        return cls(config, upload, rules, {path: path.read_bytes() for path in _others(config)})

    def restore(self) -> Config:
        """Write the files to a temporary folder, and return settings that point there."""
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
    vocabulary: Vocabulary
    upload: Document | None
    counts: Mapping[str, int]
    checksums: Mapping[str, bytes]  # of each file, to say which ones changed
    snapshot: Snapshot

    @classmethod
    def read(cls, config: Config, upload: Document | None) -> "Edition":
        """Read and check every file. Raises RulesError."""
        converter = build_converter(config, uploaded=upload)
        # Only other processes use these two, but a mistake in their files must fail the reload.
        Ateji(converter.kana, config.rules)
        Strokes(config.rules)
        return cls(
            converter,
            Vocabulary(config.rules),
            upload,
            converter.check(),
            _checksums(config),
            Snapshot.take(config, upload),
        )


def _rule_files(config: Config) -> list[Path]:
    """Return the place of each file in the rules folder."""
    paths = [path for path in config.rules.rglob("*") if path.suffix in _KINDS]
    return [path.relative_to(config.rules) for path in paths if path.is_file()]


def _others(config: Config) -> list[Path]:
    """Return the files that the settings name."""
    return [path for path in (*config.dictionaries, config.custom_rules) if path]


def _checksums(config: Config) -> dict[str, bytes]:
    files = {place.as_posix(): config.rules / place for place in _rule_files(config)}
    files |= {path.name: path for path in _others(config)}
    return {name: _checksum(path) for name, path in files.items()}


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _write(path: Path, data: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path
