"""Whether the database can be read and written, with one log line for each change."""

import logging

from jname.bot.store.trouble import Trouble, Unavailable

log = logging.getLogger(__name__)


class Health:
    """Holds the error that prevents `reading`, and the one that prevents `writing`, if any."""

    def __init__(self) -> None:
        self.reading: Unavailable | None = Unavailable("not connected yet")
        self.writing: Unavailable | None = None
        self._logged: Trouble | None = None

    @property
    def problem(self) -> Unavailable | None:
        return self.writing or self.reading

    def report(self) -> None:
        """Log the problem, or its end, unless that has been done."""
        trouble = self.problem.trouble if self.problem else None
        if trouble == self._logged:
            return
        self._logged = trouble
        if self.problem:
            log.warning("%s. Nothing can be saved until that is mended", self.problem)
        else:
            log.info("The database is back")
