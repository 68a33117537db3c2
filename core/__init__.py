"""Name in, spellings out.

>>> from jname.core import Converter
>>> Converter().convert("Michael").katakana
'マイケル'
"""

from jname.core.converter import Converter
from jname.core.datafiles.documents import Document, RulesError
from jname.core.result import Query, Result, Source, Spelling, UnreadableName

__all__ = [
    "Converter",
    "Document",
    "Query",
    "Result",
    "RulesError",
    "Source",
    "Spelling",
    "UnreadableName",
]
