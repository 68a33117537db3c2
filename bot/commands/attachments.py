"""Fetches the file that came with a command."""

import logging

from jname.bot.messages import Attachment, Refusal
from jname.core.translation import _

MAX_FILE_BYTES = 2**20

log = logging.getLogger(__name__)


async def download(attachment: Attachment, limit: int = MAX_FILE_BYTES) -> bytes:
    """Return the file's bytes. Raises Refusal if it is over the limit or cannot be fetched."""
    too_big = _("That file is too big: the limit is {limit} MB.").format(limit=limit // 2**20)
    if attachment.size > limit:
        raise Refusal(too_big)
    try:
        data = await attachment.read()
    except Exception as error:  # each platform's library has its own kinds
        log.warning("A file could not be downloaded: %s", type(error).__name__)
        raise Refusal(_("I couldn't download that file. Please send it again.")) from None
    if len(data) > limit:
        raise Refusal(too_big)
    return data
