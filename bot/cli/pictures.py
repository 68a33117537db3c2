"""`jname card` and `strokes`."""

from argparse import Namespace

from jname.bot.cli.kanji import offered
from jname.bot.cli.one_name import (
    add_name_and_spelling,
    add_output,
    output_format,
    save,
    spelling_from,
)
from jname.bot.cli.options import Commands, add_command, config_from, converter_from
from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.strokes import Strokes
from jname.core.japanese.ateji import Ateji
from jname.core.translation import _

_FIRST = ""  # --kanji with no characters


def register(commands: Commands) -> None:
    card = add_command(commands, "card", _("draw a name card"), _card)
    add_output(card, *(f".{format}" for format in Format))
    card.add_argument(
        "--style",
        choices=[look.value for look in Look],
        default=Look.WAVES,
        help=_("waves (the default), plain black on white, or a round red seal"),
    )
    card.add_argument("--vertical", action="store_true", help=_("write from top to bottom"))
    card.add_argument(
        "--kanji",
        nargs="?",
        const=_FIRST,
        help=_("use these kanji from `jname kanji`, or its first"),
    )
    add_name_and_spelling(card)

    summary = _("draw how to write a name, or animate it")
    strokes = add_command(commands, "strokes", summary, _strokes)
    add_output(strokes, ".png", ".gif")
    add_name_and_spelling(strokes)


def _card(args: Namespace) -> int:
    from jname.bot.pictures import SpelledName, card

    converter = converter_from(args)
    spelling = spelling_from(args, converter)
    name = SpelledName(spelling.katakana, spelling.romaji, " ".join(args.name))
    kanji = None
    if args.kanji is not None:
        ateji = Ateji(converter.kana, config_from(args).rules)
        kanji = offered(ateji, spelling.katakana, args.kanji)[0]
    design = Design(Look(args.style), args.vertical, Format(output_format(args)))
    save(card(name, design, kanji), spelling, args)
    if design.look is Look.SEAL:
        print(_(SEAL_ADVICE))
    return 0


def _strokes(args: Namespace) -> int:
    from jname.bot.pictures import SpelledName, stroke_animation, stroke_sheet

    converter = converter_from(args)
    spelling = spelling_from(args, converter)
    name = SpelledName(spelling.katakana, spelling.romaji, " ".join(args.name))
    draw = stroke_animation if output_format(args) == "gif" else stroke_sheet
    save(draw(name, converter.kana, Strokes(config_from(args).rules)), spelling, args)
    return 0
