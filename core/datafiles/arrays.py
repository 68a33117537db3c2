"""Reads the arrays of a trained model."""

import io
import zipfile

import numpy as np
from numpy.typing import NDArray

from jname.core.datafiles.documents import File, RulesError


def read_arrays(file: File) -> dict[str, NDArray[np.generic]]:
    """Unpack an .npz file. Raises RulesError."""
    try:
        return dict(np.load(io.BytesIO(file.data)))
    except (ValueError, EOFError, TypeError, zipfile.BadZipFile):
        raise RulesError(file.name, None, "is damaged; restore or rebuild it") from None
