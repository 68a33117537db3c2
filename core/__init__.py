"""Name in, spellings out.

>>> from jname.core import Converter
>>> Converter().convert("Michael").katakana
'マイケル'
"""

from jname.core.choosing.planning import Overrides
from jname.core.converter import Converter
from jname.core.datafiles.documents import Document, RulesError
from jname.core.pipeline import Explanation
from jname.core.result import (
    Fields,
    Order,
    Query,
    Result,
    Role,
    Source,
    Spelling,
    UnreadableName,
    VAs,
    WordWarning,
)

__version__ = "0.2.0"

__all__ = [
    "Converter",
    "Document",
    "Explanation",
    "Fields",
    "Order",
    "Overrides",
    "Query",
    "Result",
    "Role",
    "RulesError",
    "Source",
    "Spelling",
    "UnreadableName",
    "VAs",
    "WordWarning",
]
