"""Saved spellings, corrections and uploaded rules, in SQLite or PostgreSQL."""

from jname.bot.store.spellings import MAX_CORRECTIONS, Entries, Entry, Full, Stored
from jname.bot.store.store import Overtaken, RulesState, Store
from jname.bot.store.trouble import Trouble, Unavailable

__all__ = [
    "MAX_CORRECTIONS",
    "Entries",
    "Entry",
    "Full",
    "Overtaken",
    "RulesState",
    "Store",
    "Stored",
    "Trouble",
    "Unavailable",
]
