"""Reads the manual's pages: their code, tables, links and headings."""

import re
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PATHS = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


class Block(NamedTuple):
    kind: str  # the word after the opening fence
    text: str
    line: int


class Page:
    def __init__(self, path):
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self._tokens = MarkdownIt().enable("table").parse(self.text)
        self._inline = [child for token in self._tokens for child in token.children or ()]

    def blocks(self):
        code = (token for token in self._tokens if token.type in ("fence", "code_block"))
        return [Block(token.info, token.content, token.map[0] + 1) for token in code]

    def code_spans(self):
        return [token.content for token in self._inline if token.type == "code_inline"]

    def links(self):
        links = [token.attrs.get("href") or token.attrs.get("src") for token in self._inline]
        return [link for link in links if link] + re.findall(r'<img src="(.*?)"', self.text)

    def anchors(self):
        """Return each heading as GitHub writes it in an address."""
        anchors = set()
        for opening, heading in zip(self._tokens, self._tokens[1:], strict=False):
            if opening.type == "heading_open":
                anchors.add(re.sub(r"[^\w -]", "", heading.content.lower()).replace(" ", "-"))
        return anchors

    def rows(self):
        """Return each row of each table, as its cells' Markdown by their headings."""
        rows, headings, cells = [], [], []
        for token in self._tokens:
            if token.type == "tr_open":
                cells = []
            elif token.type == "inline":
                cells.append(token.content)
            elif token.type == "thead_open":
                headings = []
            elif token.type == "tr_close" and headings:
                rows.append(dict(zip(headings, cells, strict=True)))
            elif token.type == "tr_close":
                headings = list(cells)
        return rows


def title(path):
    return str(path.relative_to(ROOT))
