import pytest
from pypdfium2 import PdfDocument

from jname.bot.jobs import lists
from jname.bot.lists import Choices, Wishes
from jname.bot.strokes import Strokes
from jname.core.guessing.guesser import Guesser
from tests.bot.lists.rosters import WORDS


def cards(converter, names, given_only, before_printing=lambda: None):
    tools = lists.Tools(converter, WORDS, Strokes())
    job = lists.ListJob(names, Choices(), Wishes(), as_workbook=False, names_only=False)
    listed = lists.convert(tools, job)
    before_printing()
    choices = listed.rereading._replace(given_only=given_only)
    file, _count = lists.printed(tools, listed.data, choices, "a4", worksheets=False)
    return "".join(page.get_textpage().get_text_range() for page in PdfDocument(file.data))


@pytest.mark.parametrize("given_only", [False, True])
def test_printing_guesses_no_name_again(converter, monkeypatch, given_only):
    guessed, guess = [], Guesser.guess

    def watched(self, questions):
        guessed.extend(questions)
        return guess(self, questions)

    def watch():
        monkeypatch.setattr(Guesser, "guess", watched)

    text = cards(converter, "Emma Quexilbor\nZorbla", given_only, watch)
    assert ("エマ" in text, "Quexilbor" in text, guessed) == (True, not given_only, [])


def test_a_card_for_the_given_name_leaves_out_a_title(converter):
    text = cards(converter, "Dr Emma Smith\nMichael", given_only=True)
    assert "エマ" in text and "ドクター" not in text
