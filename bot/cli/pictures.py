"""`jname card`, `strokes`, `kanji` and `say`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from jname.bot import voice
from jname.bot.cli.options import (
    Commands,
    Failure,
    add_command,
    add_name_options,
    config_from,
    converter_from,
    output_file,
    query_from,
)
from jname.bot.cli.output import warn, writing
from jname.bot.design import SEAL_ADVICE, Design, Format, Look
from jname.bot.replies.wording import describe_doubt
from jname.bot.strokes import Strokes
from jname.core import Converter, Spelling
from jname.core.japanese.ateji import CREDIT, NOTICE, Ateji, KanjiName
from jname.core.japanese.speech import Speech
from jname.core.translation import _, either

if TYPE_CHECKING:
    from jname.bot.pictures import SpelledName

_FIRST = ""  # --kanji with no characters


def register(commands: Commands) -> None:
    card = add_command(commands, "card", _("draw a name card"), _card)
    _add_output(card, *(f".{format}" for format in Format))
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
    strokes = add_command(
        commands, "strokes", _("draw how to write a name, or animate it"), _strokes
    )
    _add_output(strokes, ".png", ".gif")
    kanji = add_command(commands, "kanji", _("offer ornamental kanji for a name"), _kanji)
    kanji.add_argument(
        "--swap", type=int, metavar="N", help=_("offer others for the Nth character")
    )
    kanji.add_argument("--kanji", help=_("the spelling to show or change (default: the first)"))
    say = add_command(commands, "say", _("say a name aloud, into a sound file"), _say)
    _add_output(say, *(f".{format}" for format in voice.FORMATS))
    for parser in (card, strokes, kanji, say):
        parser.add_argument("--spelling", help=_("use this spelling, in kana or romaji"))
        add_name_options(parser)


def _add_output(parser: ArgumentParser, *suffixes: str) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=output_file(*suffixes),
        required=True,
        metavar="FILE",
        help=_("the {suffixes} file to write").format(suffixes=either(suffixes)),
    )


def _card(args: Namespace) -> int:
    from jname.bot.pictures import card

    converter = converter_from(args)
    label, kanji = _label(converter, args), None
    if args.kanji is not None:
        kanji = _offered(_ateji(converter, args), label.katakana, args.kanji)[0]
    design = Design(Look(args.style), args.vertical, Format(_format(args)))
    _save(card(label, design, kanji), label, args)
    if design.look is Look.SEAL:
        print(_(SEAL_ADVICE))
    return 0


def _strokes(args: Namespace) -> int:
    from jname.bot.pictures import stroke_animation, stroke_sheet

    converter = converter_from(args)
    label = _label(converter, args)
    draw = stroke_animation if _format(args) == "gif" else stroke_sheet
    _save(draw(label, converter.kana, Strokes(config_from(args).rules)), label, args)
    return 0


def _say(args: Namespace) -> int:
    if not voice.is_installed():
        raise Failure(_(voice.MISSING))
    converter = converter_from(args)
    spelling = _spelling(converter, args)
    speaker = voice.Speaker(Speech(converter.kana, config_from(args).rules))
    _save(speaker.say(spelling.katakana, _format(args)), spelling, args)
    print(_("Say it: {guide}").format(guide=converter.forms(spelling.katakana).guide))
    print(voice.CREDIT)
    return 0


def _kanji(args: Namespace) -> int:
    converter = converter_from(args)
    spelling, ateji = _spelling(converter, args), _ateji(converter, args)
    names = _offered(ateji, spelling.katakana, args.kanji)
    if args.swap is not None:
        names = _swaps(ateji, spelling.katakana, names[0], args.swap)
    print(spelling.katakana, spelling.romaji)
    for name in names:
        print(f"\n{name.text} {name.romaji}")
        for number, kanji in enumerate(name.kanji, 1):
            print(f"  {number}. {kanji.character} {kanji.reading}: {kanji.meaning}")
    print(f"\n{_(NOTICE)}\n{_(CREDIT)}")
    return 0


def _spelling(converter: Converter, args: Namespace) -> Spelling:
    spelling = converter.spelling(args.spelling) if args.spelling else _converted(converter, args)
    for warning in converter.warnings(spelling.katakana):
        warn(warning.message)
    return spelling


def _converted(converter: Converter, args: Namespace) -> Spelling:
    name = " ".join(args.name)
    result = converter.convert(query_from(args, name), dictionary=args.dictionary)
    for note in result.notes:
        warn(note)
    if result.doubtful:
        advice = _("--sounds or --spelling corrects {katakana}.").format(katakana=result.katakana)
        warn(f"{describe_doubt(result)} {advice}")
    return result.spellings[0]


def _label(converter: Converter, args: Namespace) -> "SpelledName":
    from jname.bot.pictures import SpelledName

    spelling = _spelling(converter, args)
    return SpelledName(spelling.katakana, spelling.romaji, " ".join(args.name))


def _format(args: Namespace) -> str:
    return str(args.output.suffix).lower().removeprefix(".")


def _save(data: bytes, name: "SpelledName | Spelling", args: Namespace) -> None:
    with writing(args.output) as file:
        file.write(data)
    message = _("Wrote {katakana} ({romaji}) to {path}")
    print(message.format(katakana=name.katakana, romaji=name.romaji, path=args.output))


def _ateji(converter: Converter, args: Namespace) -> Ateji:
    return Ateji(converter.kana, config_from(args).rules)


def _offered(ateji: Ateji, katakana: str, characters: str | None) -> list[KanjiName]:
    names = [ateji.read(katakana, characters)] if characters else ateji.spellings(katakana)
    if not names:
        raise Failure(_("no pleasant kanji fit the sounds of {katakana}").format(katakana=katakana))
    return names


def _swaps(ateji: Ateji, katakana: str, name: KanjiName, number: int) -> list[KanjiName]:
    if not 1 <= number <= len(name.kanji):
        message = _("--swap takes a number from 1 to {last} for {kanji}")
        raise Failure(message.format(last=len(name.kanji), kanji=name.text))
    if not (names := ateji.swaps(katakana, name, number - 1)):
        message = _("no other kanji fits in place of {kanji}")
        raise Failure(message.format(kanji=name.kanji[number - 1].character))
    return names
