import pytest

from jname.bot.commands.table import command_table
from jname.bot.dispatch.syntax import arguments

OPTIONS = {command.name: command.options for command in command_table({"fr": "French"}).commands}


@pytest.mark.parametrize(
    ("command", "text", "expected"),
    [
        ("jname", "", {}),
        ("jname", "Jean lang:fr", {"name": "Jean", "lang": "fr"}),
        ("jname", "LANG: fr Jean Paul", {"name": "Jean Paul", "lang": "fr"}),
        ("jname", "name:Jean lang：fr", {"name": "Jean", "lang": "fr"}),
        ("jname", "A B sounds:ay BEE lang:fr", {"name": "A B", "sounds": "ay BEE", "lang": "fr"}),
        ("jname", "sounds:“ay BEE” A B", {"name": "A B", "sounds": "ay BEE"}),
        ("jname", "Fritz Lang", {"name": "Fritz Lang"}),
        ("jname", "Re:Zero", {"name": "Re:Zero"}),
        ("jlist", "lang:fr\nJean\nMarie", {"names": "Jean\nMarie", "lang": "fr"}),
        ("jlist", "column:First name\nA\nB", {"names": "A\nB", "column": "First name"}),
        ("jlist", "Name:\nEmma\nFritz Lang:\nLiam", {"names": "Name:\nEmma\nFritz Lang:\nLiam"}),
        ("help", "me", {}),
    ],
)
def test_typed_arguments(command, text, expected):
    assert arguments(text, {}, OPTIONS[command]) == expected
