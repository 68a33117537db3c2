"""Reads and writes xlsx. Imported on first use, since openpyxl is slow to load."""

from jname.bot.lists.workbook.adding import with_additions
from jname.bot.lists.workbook.fresh import new_workbook
from jname.bot.lists.workbook.reading import Reader

__all__ = ["Reader", "new_workbook", "with_additions"]
