from io import BytesIO

import numpy as np
from PIL import Image


def opened(data):
    return Image.open(BytesIO(data))


def near(image, colour, tolerance=30):
    """Which pixels have this colour."""
    return np.abs(np.asarray(image.convert("RGB"), dtype=int) - colour).max(axis=2) <= tolerance


def bounds(mask):
    """Left, top, right and bottom of the marked pixels."""
    return Image.fromarray(mask).getbbox()
