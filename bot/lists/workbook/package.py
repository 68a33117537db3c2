"""The parts of an xlsx file, as XML. openpyxl hides some of what they say, and would lose more."""

import io
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from jname.bot.lists.errors import ListError
from jname.core.translation import _

Element: TypeAlias = etree._Element

MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_RELATION_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = ZipFile(io.BytesIO(data))
        self.size = sum(member.file_size for member in self._archive.infolist())

    def read(self, part: str) -> bytes:
        return self._archive.read(part)

    def tree(self, part: str) -> Element:
        return etree.fromstring(self.read(part), etree.XMLParser(resolve_entities=False))

    def stream(self, part: str, *tags: str) -> Iterator[Element]:
        """Yield each element with one of these tags, once it is complete."""
        with self._archive.open(part) as file:
            wanted = [MAIN + tag for tag in tags]
            for _event, element in etree.iterparse(file, tag=wanted, resolve_entities=False):
                yield element

    def book(self) -> str:
        """Return the name of the part that lists the sheets."""
        return next(iter(self.related("", "officeDocument").values()), "xl/workbook.xml")

    def sheets(self) -> dict[str, str]:
        """Return each worksheet's part, by its title."""
        parts = self.related(self.book(), "worksheet")
        listed = self.tree(self.book()).iter(f"{MAIN}sheet")
        ids = {sheet.get("name", ""): sheet.get(_RELATION_ID) for sheet in listed}
        return {title: parts[id] for title, id in ids.items() if id in parts}

    def related(self, part: str, kind: str) -> dict[str, str]:
        """Return the parts of one kind that a part refers to, by their ids."""
        folder, name = posixpath.split(part)
        relations = posixpath.join(folder, "_rels", f"{name}.rels")
        if relations not in self._archive.namelist():
            return {}
        return {
            link.get("Id", ""): _resolved(folder, link.get("Target", ""))
            for link in self.tree(relations)
            if link.get("Type", "").endswith(f"/{kind}")
        }

    def replaced(self, parts: Mapping[str, bytes]) -> bytes:
        """Return the file with these parts in place of its own."""
        with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name in dict.fromkeys(self._archive.namelist()):
                archive.writestr(name, parts.get(name) or self.read(name))
        return file.getvalue()


def serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def xml_safe(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """Turn any fault into a ListError that calls the file damaged."""
    try:
        yield
    except (ListError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file causes
        raise ListError(
            _("This file is damaged, or is not an xlsx workbook. Save it as .xlsx or CSV UTF-8.")
        ) from error


def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
