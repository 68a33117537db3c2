"""What a caller is told when a request fails, and what is logged."""

import logging

from jname.bot.dispatch.lanes import Busy, Impatient
from jname.bot.jobs.child import frames
from jname.bot.jobs.process import OutOfMemory, OutOfTime, Stopped
from jname.bot.messages import Refusal
from jname.bot.store import Unavailable
from jname.core import UnreadableName
from jname.core.translation import N_, _

_UNCONFIRMED = N_(
    "My database is {trouble}, so I can't confirm that. Try again soon; /jname still works."
)
_BUSY = N_("I have too much to do just now. Try again in a minute.")
_IMPATIENT = N_("I'm still working on what you sent before. Try again when that is done.")
_TOO_LARGE = N_("That needs more memory than I can give one request. Try something shorter.")
_TOO_SLOW = N_("That needs more time than I can give one request. Try something shorter.")
_FAULT = N_("Sorry, something went wrong on my side. Please try again.")

log = logging.getLogger(__name__)


class Limited(Refusal):
    """The caller has spent their allowance."""


def explain(name: str, error: Exception) -> tuple[str, str]:
    """Return what to tell the caller, and the outcome to count. An unforeseen error is logged."""
    match error:
        case Limited():
            return str(error), "limited"
        case Impatient():
            return _(_IMPATIENT), "limited"
        case Busy():
            return _(_BUSY), "limited"
        case OutOfMemory():
            return _(_TOO_LARGE), "refused"
        case OutOfTime():
            return _(_TOO_SLOW), "refused"
        case Stopped():
            return _(_FAULT), "error"
        case Refusal() | UnreadableName():
            return str(error), "refused"
        case Unavailable():
            return _(_UNCONFIRMED).format(trouble=_(error.trouble)), "error"
    log_fault(name, error)
    return _(_FAULT), "error"


def log_fault(name: str, error: BaseException) -> None:
    """Log where an unforeseen error arose. Its message stays out, since it may quote a name."""
    log.error("Unexpected %s in %s\n%s", type(error).__name__, name, frames(error).rstrip())
