"""Class lists: a spreadsheet or pasted names in, the same rows with their spellings out.

roster.py reads a file into grids of cells, and tabulating.py turns each into a table of rows.
converting.py gives each row an entry with its spelling, and writing.py makes a file again.
"""

from jname.bot.lists.converted import ConvertedList
from jname.bot.lists.converting import convert_roster
from jname.bot.lists.entries import Entry
from jname.bot.lists.errors import ColumnNeeded, ListError
from jname.bot.lists.roster import Roster, pasted_roster, read_roster
from jname.bot.lists.tabulating import Choices
from jname.bot.lists.vocabulary import Vocabulary
from jname.bot.lists.wishes import Wishes
from jname.bot.lists.writing import Written, to_csv, to_xlsx

__all__ = [
    "Choices",
    "ColumnNeeded",
    "ConvertedList",
    "Entry",
    "ListError",
    "Roster",
    "Vocabulary",
    "Wishes",
    "Written",
    "convert_roster",
    "pasted_roster",
    "read_roster",
    "to_csv",
    "to_xlsx",
]
