"""Says katakana aloud, offline. The libraries of the `voice` extra load with the first Speaker."""

from jname.bot.voice.speaker import CREDIT, FORMATS, MISSING, Speaker, is_installed

__all__ = ["CREDIT", "FORMATS", "MISSING", "Speaker", "is_installed"]
