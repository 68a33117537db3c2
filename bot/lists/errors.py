"""Why a whole list is refused. The messages are written for the person who sent it."""


class ListError(Exception):
    pass


class ColumnNeeded(ListError):
    """The name column is unclear. The caller adds how its user chooses one."""


def quoted(text: str) -> str:
    """A cell or a sheet's name, short enough for a message."""
    text = " ".join(text.split())
    return f"“{text[:40]}{'…' * (len(text) > 40)}”"
