"""Saved spellings, corrections and uploaded rules, in SQLite or PostgreSQL."""

from jname.bot.store.database import Unavailable
from jname.bot.store.store import MAX_CORRECTIONS, Entry, Full, RulesState, Store

__all__ = ["MAX_CORRECTIONS", "Entry", "Full", "RulesState", "Store", "Unavailable"]
