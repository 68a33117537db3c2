"""Adds a highlighted twin of a cell style to a workbook's styles."""

from copy import deepcopy

from lxml import etree

from jname.bot.lists.workbook.package import MAIN, Element

COLOUR = "FFFFF2A8"


class Highlights:
    """Highlights styles. A style is its place in the workbook's list of them, written as text."""

    def __init__(self, styles: Element) -> None:
        self._fills, self._formats = (next(styles.iter(MAIN + tag)) for tag in ("fills", "cellXfs"))
        ours = f"{MAIN}patternFill/{MAIN}fgColor[@rgb='{COLOUR}']"
        found = [str(i) for i, fill in enumerate(self._fills) if fill.find(ours) is not None]
        self._fill = found[0] if found else self._new_fill()
        self._lit = {str(i) for i, xf in enumerate(self._formats) if xf.get("fillId") in found}
        self._twins: dict[str, str] = {}

    def is_lit(self, style: str) -> bool:
        return style in self._lit

    def lit(self, style: str) -> str:
        """Return the style's highlighted twin, which is added when first needed."""
        if self.is_lit(style):
            return style
        if style not in self._twins:
            twin = deepcopy(self._formats[int(style)])
            twin.attrib.update({"fillId": self._fill, "applyFill": "1"})
            self._twins[style] = _appended(self._formats, twin)
        return self._twins[style]

    def _new_fill(self) -> str:
        fill = etree.Element(f"{MAIN}fill")
        pattern = etree.SubElement(fill, f"{MAIN}patternFill", patternType="solid")
        etree.SubElement(pattern, f"{MAIN}fgColor", rgb=COLOUR)
        return _appended(self._fills, fill)


def _appended(parent: Element, child: Element) -> str:
    """Add to a counted list, and return the new place."""
    parent.append(child)
    parent.set("count", str(len(parent)))
    return str(len(parent) - 1)
