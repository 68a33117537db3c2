"""`jname say`."""

from argparse import Namespace

from jname.bot import voice
from jname.bot.cli.one_name import (
    add_name_and_spelling,
    add_output,
    output_format,
    save,
    spelling_from,
)
from jname.bot.cli.options import Commands, Failure, add_command, config_from, converter_from
from jname.core.japanese.speech import Speech
from jname.core.translation import _


def register(commands: Commands) -> None:
    parser = add_command(commands, "say", _("say a name aloud, into a sound file"), _say)
    add_output(parser, *(f".{format}" for format in voice.FORMATS))
    add_name_and_spelling(parser)


def _say(args: Namespace) -> int:
    if not voice.is_installed():
        raise Failure(_(voice.MISSING))
    converter = converter_from(args)
    spelling = spelling_from(args, converter)
    speaker = voice.Speaker(Speech(converter.kana, config_from(args).rules))
    save(speaker.say(spelling.katakana, output_format(args)), spelling, args)
    print(_("Say it: {guide}").format(guide=converter.forms(spelling.katakana).guide))
    print(voice.CREDIT)
    return 0
