"""Saves pictures of the screen, and knows them again."""

import io
from pathlib import Path

from PIL import Image

from desktop import writing


def save(image: Image.Image, path: Path) -> None:
    image.save(file := io.BytesIO(), "PNG")
    writing.replace(path, file.getvalue())


def unedited(data: bytes) -> Image.Image | None:
    """The picture, if it is a bare PNG like ours. Cameras and editors add notes of their own."""
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG"])
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return None if image.info else image
