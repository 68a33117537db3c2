"""The manual's links lead somewhere, and its pages agree with each other."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.manual.pages import PATHS, ROOT, Page, title

README, JAPANESE = Page(ROOT / "README.md"), Page(ROOT / "README.ja.md")


def broken_links(page):
    broken = []
    for link in page.links():
        address = urlsplit(link)
        if address.scheme:
            continue
        target = page.path.parent / (unquote(address.path) or page.path.name)
        anchor = unquote(address.fragment)
        if not target.exists() or (anchor and anchor not in Page(target).anchors()):
            broken.append(link)
    return broken


@pytest.mark.parametrize("path", [*PATHS, ROOT / "rules/CREDITS.md"], ids=title)
def test_links_lead_somewhere(path):
    assert broken_links(Page(path)) == []


def test_a_broken_link_is_found(tmp_path):
    text = '# A `b`: c\n[1](#a-b-c) [2](#d) [3](page.md#a-b-c) [4](e.md) <img src="f.png">'
    (tmp_path / "page.md").write_text(text)
    assert broken_links(Page(tmp_path / "page.md")) == ["#d", "e.md", "f.png"]


def test_the_readme_leads_to_every_page():
    assert {title(path) for path in PATHS} - {"README.md"} <= set(README.links())


def test_every_picture_is_shown():
    linked = {link.rpartition("/")[2] for path in PATHS for link in Page(path).links()}
    assert {picture.name for picture in (ROOT / "docs/images").iterdir()} <= linked


def test_the_readmes_figures_are_those_of_the_page_that_measures_them():
    table = README.text.partition("## Figures")[2].partition("\n## ")[0]
    home = (ROOT / "docs/how-it-works.md").read_text(encoding="utf-8")
    figure = r"\d[\d.,]*(?:%| ms| s\b|×)"
    repeated = set(re.findall(figure, table))
    assert repeated and repeated <= set(re.findall(figure, home))


def test_the_manual_counts_and_lists_the_languages(converter):
    count = len(converter.languages)
    assert f"{count} languages" in README.text and f"{count} の言語" in JAPANESE.text
    rows = [row for row in Page(ROOT / "docs/languages.md").rows() if "Region" in row]
    listed = [code for row in rows for code in re.findall(r"\w+", row["Languages"])]
    assert sorted(listed) == sorted(converter.languages)
