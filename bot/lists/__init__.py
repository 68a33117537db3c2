"""Class lists: a spreadsheet or pasted names in, the same rows with their spellings out."""

from jname.bot.lists.converted import ConvertedList, Entry, convert_table, read_converted
from jname.bot.lists.errors import ColumnNeeded, ListError
from jname.bot.lists.table import Table, from_text, read_table
from jname.bot.lists.vocabulary import Vocabulary

__all__ = [
    "ColumnNeeded",
    "ConvertedList",
    "Entry",
    "ListError",
    "Table",
    "Vocabulary",
    "convert_table",
    "from_text",
    "read_converted",
    "read_table",
]
