"""Cards, stroke order, desk cards and worksheets, as bytes. All are safe to call from any thread.

Importing this loads the imaging libraries and fonts, so callers import it on first use.
"""

from jname.bot.pictures.cards import card
from jname.bot.pictures.desk import desk_cards
from jname.bot.pictures.label import (
    Label,
    card_alt,
    desk_cards_alt,
    stroke_animation_alt,
    stroke_sheet_alt,
    worksheets_alt,
)
from jname.bot.pictures.practice import worksheets
from jname.bot.pictures.writing import stroke_animation, stroke_sheet

__all__ = [
    "Label",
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
