"""Kanji for fun: a few spellings, a swap for each character, and a card of the result."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import cached_property

from jname.bot.commands.buttons import Code, Stale, button, digest, number, rows
from jname.bot.commands.layout import bold, clip, italic, spans
from jname.bot.commands.model import Context, Refusal
from jname.bot.commands.pictures import VERTICAL, card_file
from jname.bot.commands.rulebook import Edition
from jname.bot.commands.shown import DOT, Shown
from jname.bot.messages import Press, Reply, Span
from jname.core.japanese.ateji import CREDIT, NOTICE, Kanji, KanjiName

_MAX_SWAPS = 15  # three rows of buttons
_MAX_MEANINGS = 20


@dataclass(frozen=True)
class _Panel:
    """The pressed message. Its kanji stand on the line below the heading."""

    edition: Edition
    press: Press

    @cached_property
    def shown(self) -> Shown:
        return Shown.read(self.press.text, self.edition.converter)

    @cached_property
    def spellings(self) -> list[KanjiName]:
        return self.edition.ateji.spellings(self.shown.katakana)

    @cached_property
    def current(self) -> KanjiName:
        line = "".join(self.press.text.split("\n")[2:3])
        return self.edition.ateji.read(self.shown.katakana, line.partition(" ")[0])

    def swaps(self, index: int) -> list[KanjiName]:
        if index >= len(self.current.kanji):
            raise Stale
        return self.edition.ateji.swaps(self.shown.katakana, self.current, index)

    def caption(self, name: KanjiName) -> tuple[Span, ...]:
        heading = self.shown.heading(self.edition.converter)
        return spans(*heading, "\n", bold(name.text), f" {clip(name.romaji, 100)}\n")

    def view(self, name: KanjiName) -> Reply:
        caller = self.press.caller
        meanings = [f"{_gloss(kanji)}\n" for kanji in dict.fromkeys(name.kanji)][:_MAX_MEANINGS]
        others = [
            button(other.text, Code.KANJI_PICK, caller, digest(other.text))
            for other in self.spellings
            if other.text != name.text
        ]
        swaps = [
            button(f"Swap {kanji.character}", Code.KANJI_CHOICES, caller, str(index))
            for index, kanji in enumerate(name.kanji[:_MAX_SWAPS])
        ]
        cards = (
            button("Card", Code.KANJI_CARD, caller),
            button("Vertical card", Code.KANJI_CARD, caller, VERTICAL),
        )
        text = spans(*self.caption(name), *meanings, italic(NOTICE), f"\n{CREDIT}")
        return Reply(text, (*rows(others, 5), *rows(swaps, 5), cards), replaces=True)


def _off_loop(
    step: Callable[[_Panel, str], Reply],
) -> Callable[[Context, Press, str], Awaitable[Reply]]:
    async def run(context: Context, press: Press, argument: str) -> Reply:
        panel = _Panel(context.edition, press)
        return await context.kanji.run(press.caller, lambda: step(panel, argument))

    return run


@_off_loop
def offer(panel: _Panel, _: str) -> Reply:
    if not panel.spellings:
        raise Refusal("None of my pleasant kanji fit these sounds. Katakana is the real spelling.")
    return replace(panel.view(panel.spellings[0]), replaces=False)


@_off_loop
def pick(panel: _Panel, argument: str) -> Reply:
    """A whole spelling by its digest, or with an index before that, a swap."""
    index, _, wanted = argument.rpartition(":")
    for name in [panel.current, *panel.swaps(number(index))] if index else panel.spellings:
        if digest(name.text) == wanted:
            return panel.view(name)
    raise Stale


@_off_loop
def choices(panel: _Panel, argument: str) -> Reply:
    index, current = number(argument), panel.current
    if not (swaps := panel.swaps(index)):
        raise Refusal(f"{current.kanji[index].character} is the only kanji I have for that sound.")
    labels = {name: _gloss(name.kanji[index]) for name in swaps}
    labels[current] = f"Keep {current.kanji[index].character}"
    buttons = [
        button(label, Code.KANJI_PICK, panel.press.caller, f"{index}:{digest(name.text)}")
        for name, label in labels.items()
    ]
    return replace(panel.view(current), buttons=rows(buttons, 2))


async def card(context: Context, press: Press, argument: str) -> Reply:
    panel = _Panel(context.edition, press)

    def draw() -> Reply:
        file = card_file(panel.edition, panel.shown, argument == VERTICAL, panel.current)
        return Reply(spans(*panel.caption(panel.current), italic(NOTICE)), file=file)

    return await context.pictures.run(press.caller, draw)


def _gloss(kanji: Kanji) -> str:
    return f"{kanji.character} {kanji.reading}{DOT}{kanji.meaning}"
