"""`jname kanji`."""

from argparse import Namespace

from jname.bot.cli.one_name import add_name_and_spelling, spelling_from
from jname.bot.cli.options import Commands, Failure, add_command, config_from, converter_from
from jname.core.japanese.ateji import CREDIT, NOTICE, Ateji, KanjiName
from jname.core.translation import _


def register(commands: Commands) -> None:
    parser = add_command(commands, "kanji", _("offer ornamental kanji for a name"), _kanji)
    add = parser.add_argument
    add("--swap", type=int, metavar="N", help=_("offer others for the Nth character"))
    add("--kanji", help=_("the spelling to show or change (default: the first)"))
    add_name_and_spelling(parser)


def _kanji(args: Namespace) -> int:
    converter = converter_from(args)
    spelling = spelling_from(args, converter)
    ateji = Ateji(converter.kana, config_from(args).rules)
    names = offered(ateji, spelling.katakana, args.kanji)
    if args.swap is not None:
        names = _swaps(ateji, spelling.katakana, names[0], args.swap)
    print(spelling.katakana, spelling.romaji)
    for name in names:
        print(f"\n{name.text} {name.romaji}")
        for number, kanji in enumerate(name.kanji, 1):
            print(f"  {number}. {kanji.character} {kanji.reading}: {kanji.meaning}")
    print(f"\n{_(NOTICE)}\n{_(CREDIT)}")
    return 0


def offered(ateji: Ateji, katakana: str, characters: str | None) -> list[KanjiName]:
    """Return the spelling that has these characters, or with none given, the best few."""
    if characters:
        return [ateji.read(katakana, characters)]
    names = ateji.spellings(katakana)
    if not names:
        raise Failure(_("no pleasant kanji fit the sounds of {katakana}").format(katakana=katakana))
    return names


def _swaps(ateji: Ateji, katakana: str, name: KanjiName, number: int) -> list[KanjiName]:
    if not 1 <= number <= len(name.kanji):
        message = _("--swap takes a number from 1 to {last} for {kanji}")
        raise Failure(message.format(last=len(name.kanji), kanji=name.text))
    names = ateji.swaps(katakana, name, number - 1)
    if not names:
        message = _("no other kanji fits in place of {kanji}")
        raise Failure(message.format(kanji=name.kanji[number - 1].character))
    return names
