"""Messages and files that commands write."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from jname.bot.cli.options import Failure
from jname.core.translation import _


def warn(message: str) -> None:
    print(f"jname: {message}", file=sys.stderr)


@contextmanager
def writing(path: Path, *inputs: Path) -> Iterator[BinaryIO]:
    """Open a file that takes `path`'s place only when it is complete.

    Raises Failure at once if the path cannot be written, or is one of the `inputs`.
    """
    if path.exists() and any(map(path.samefile, inputs)):
        message = _("{path} is the input file; give the output another name")
        raise Failure(message.format(path=path))
    if path.exists() and not path.is_file():
        message = _("{path} is not an ordinary file; give the output another name")
        raise Failure(message.format(path=path))
    target = path.resolve()
    draft = target.with_name(f".jname-{os.urandom(8).hex()}")
    try:
        file = draft.open("xb")
    except OSError as error:
        message = _("cannot write {path}: {cause}")
        raise Failure(message.format(path=path, cause=error.strerror)) from None
    try:
        with file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
