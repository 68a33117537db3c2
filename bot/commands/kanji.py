"""Kanji for fun: a few spellings, a swap for each character, and a card of the result."""

from dataclasses import replace

from jname.bot.commands.pictures import VERTICAL, card_reply, read_design
from jname.bot.dispatch.context import Context
from jname.bot.jobs import pictures as jobs
from jname.bot.messages import Press, Refusal, Reply, Span
from jname.bot.replies.buttons import Code, Stale, button, digest, number, rows
from jname.bot.replies.heading import DOT, ShownName
from jname.bot.replies.layout import bold, clip, italic, spans
from jname.core.japanese.ateji import CREDIT, NOTICE, Kanji, KanjiName
from jname.core.translation import _

_MAX_SWAPS = 15  # three rows of buttons
_MAX_MEANINGS = 20


class _Panel:
    """Reads the pressed message, and writes the next. The kanji start its third line."""

    def __init__(self, context: Context, press: Press) -> None:
        self._converter, self._lane = context.converter, context.pictures
        self._caller = press.caller
        self.shown = ShownName.read(press.text, self._converter)
        self.written = "".join(press.text.split("\n")[2:3]).partition(" ")[0]

    async def spellings(self) -> list[KanjiName]:
        return await self._lane.run(self._caller, jobs.kanji_spellings, self.shown.katakana)

    async def swaps(self, index: int) -> tuple[KanjiName, list[KanjiName]]:
        """Return the message's own spelling, and those that differ from it in one kanji."""
        current, swaps = await self._lane.run(
            self._caller, jobs.kanji_swaps, self.shown.katakana, self.written, index
        )
        if index >= len(current.kanji):
            raise Stale
        return current, swaps

    def caption(self, name: KanjiName) -> tuple[Span, ...]:
        heading = self.shown.caption(self._converter)
        return spans(*heading, "\n", bold(name.text), f" {clip(name.romaji, 100)}\n")

    def reply(self, name: KanjiName, spellings: list[KanjiName]) -> Reply:
        """Show `name` with its meanings, and buttons for the other spellings, swaps and cards."""
        caller = self._caller
        meanings = [f"{_gloss(kanji)}\n" for kanji in dict.fromkeys(name.kanji)][:_MAX_MEANINGS]
        others = [
            button(other.text, Code.KANJI_PICK, caller, digest(other.text))
            for other in spellings
            if other.text != name.text
        ]
        swaps = [
            button(
                _("Swap {kanji}").format(kanji=kanji.character),
                Code.KANJI_CHOICES,
                caller,
                str(index),
            )
            for index, kanji in enumerate(name.kanji[:_MAX_SWAPS])
        ]
        cards = (
            button(_("Card"), Code.KANJI_CARD, caller),
            button(_("Vertical card"), Code.KANJI_CARD, caller, VERTICAL),
        )
        text = spans(*self.caption(name), *meanings, italic(_(NOTICE)), f"\n{_(CREDIT)}")
        return Reply(text, (*rows(others, 5), *rows(swaps, 5), cards), replaces=True)


async def offer(context: Context, press: Press, _argument: str) -> Reply:
    """Open a new panel with the best kanji for the pressed message's name."""
    panel = _Panel(context, press)
    if not (spellings := await panel.spellings()):
        raise Refusal(
            _("None of my pleasant kanji fit these sounds. Katakana is the real spelling.")
        )
    return replace(panel.reply(spellings[0], spellings), replaces=False)


async def pick(context: Context, press: Press, argument: str) -> Reply:
    """Show the spelling whose digest the button carries. For a swap, its index comes first."""
    panel = _Panel(context, press)
    index, _colon, wanted = argument.rpartition(":")
    offered = spellings = await panel.spellings()
    if index:
        current, swaps = await panel.swaps(number(index))
        offered = [current, *swaps]
    for name in offered:
        if digest(name.text) == wanted:
            return panel.reply(name, spellings)
    raise Stale


async def choices(context: Context, press: Press, argument: str) -> Reply:
    """Offer the other kanji for one place in the name."""
    panel, index = _Panel(context, press), number(argument)
    current, swaps = await panel.swaps(index)
    kanji = current.kanji[index].character
    if not swaps:
        raise Refusal(_("{kanji} is the only kanji I have for that sound.").format(kanji=kanji))
    labels = {name: _gloss(name.kanji[index]) for name in swaps}
    labels[current] = _("Keep {kanji}").format(kanji=kanji)
    buttons = [
        button(label, Code.KANJI_PICK, press.caller, f"{index}:{digest(name.text)}")
        for name, label in labels.items()
    ]
    return replace(panel.reply(current, []), buttons=rows(buttons, 2))


async def card(context: Context, press: Press, argument: str) -> Reply:
    panel = _Panel(context, press)
    katakana, name, design = panel.shown.katakana, panel.shown.name, read_design(argument)
    file, kanji = await context.pictures.run(
        press.caller, jobs.kanji_card, katakana, name, design, panel.written
    )
    caption = spans(*panel.caption(kanji), italic(_(NOTICE)))
    return card_reply(caption, file, design, Code.KANJI_CARD, press.caller)


def _gloss(kanji: Kanji) -> str:
    return f"{kanji.character} {kanji.reading}{DOT}{kanji.meaning}"
