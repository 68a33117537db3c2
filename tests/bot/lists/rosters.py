"""What the tests of lists share."""

import csv
import io

from jname.bot.lists import Choices, Vocabulary, Wishes, convert_roster, read_roster, to_csv

WORDS = Vocabulary()


def names(roster):
    """Each person's name, as the parser reads it."""
    people = [row.person for table in roster.tables for row in table.rows]
    return [WORDS.parse(person.name).written for person in people if person.is_person]


def converted_from(data, converter, **options):
    """Each option goes to the reading, the conversion, or both."""
    assert options.keys() <= {*Choices._fields, *Wishes._fields}
    choices, wishes = (
        kind(**{key: options[key] for key in kind._fields if key in options})
        for kind in (Choices, Wishes)
    )
    return convert_roster(read_roster(data, "class", WORDS, choices), converter, wishes)


def records(converted, delimiter=","):
    text = io.StringIO(to_csv(converted).data.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))
