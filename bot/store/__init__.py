"""Saved spellings, corrections, settings and uploaded rules, in SQLite or PostgreSQL."""

from jname.bot.store.settings import ON, Settings
from jname.bot.store.spellings import MAX_CORRECTIONS, Entries, Entry, Full, Stored
from jname.bot.store.store import Overtaken, RulesState, Store
from jname.bot.store.trouble import Trouble, Unavailable

__all__ = [
    "MAX_CORRECTIONS",
    "ON",
    "Entries",
    "Entry",
    "Full",
    "Overtaken",
    "RulesState",
    "Settings",
    "Store",
    "Stored",
    "Trouble",
    "Unavailable",
]
