"""The drive as a zip, for a computer with no Python."""

import io
import zipfile

from desktop.installer import manifest


def zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # undated: the same firmware gives the same zip
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def is_bundle(data: bytes) -> bool:
    """Someone's own zip of a drive has the list too, but its files have dates."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            dates = {entry.date_time for entry in archive.infolist()}
            return manifest.NAME in archive.namelist() and dates == {zipfile.ZipInfo().date_time}
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
