"""Draws cards, stroke order, desk cards and worksheets, and returns each file's bytes.

Every function is safe to call from any thread. Importing this package loads the imaging libraries
and fonts, so callers import it on first use.
"""

from jname.bot.pictures.alt_text import (
    card_alt,
    desk_cards_alt,
    stroke_animation_alt,
    stroke_sheet_alt,
    worksheets_alt,
)
from jname.bot.pictures.cards import card
from jname.bot.pictures.desk import desk_cards
from jname.bot.pictures.spelled_name import SpelledName
from jname.bot.pictures.stroke_order import stroke_animation, stroke_sheet
from jname.bot.pictures.worksheet import worksheets

__all__ = [
    "SpelledName",
    "card",
    "card_alt",
    "desk_cards",
    "desk_cards_alt",
    "stroke_animation",
    "stroke_animation_alt",
    "stroke_sheet",
    "stroke_sheet_alt",
    "worksheets",
    "worksheets_alt",
]
