"""Reads the arrays of a trained model."""

import io
import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.documents import RulesError, read_bytes


def read_arrays(path: Path) -> dict[str, NDArray[np.generic]]:
    try:
        return dict(np.load(io.BytesIO(read_bytes(path))))
    except (ValueError, EOFError, TypeError, zipfile.BadZipFile):
        raise RulesError(path.name, None, "is damaged; restore or rebuild it") from None
