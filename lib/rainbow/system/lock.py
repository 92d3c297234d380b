"""Whether the teacher's lock is on, for boot.py, which then hides the drive."""

from rainbow.drivers.store import open_memory, open_store

_LONG = 6000  # bytes
_TAIL = 288  # a little more than the longest record


def is_locked(path: str = "/settings.toml") -> bool:
    """A misspelt lock must not hide the drive that holds the misspelling."""
    try:
        if not _may_be_chosen() and _is_silent_on_locks(path):
            return False  # the usual case, and 0.2 s quicker without these:
        from rainbow.settings import Settings  # noqa: PLC0415
        from rainbow.storage.choice import every_store  # noqa: PLC0415
        from rainbow.system.finder import find  # noqa: PLC0415

        return bool(find(Settings(every_store(may_erase=False)[-1], path).lock))
    except Exception:  # whatever is wrong, a visible drive is the way to mend it
        return False


def _may_be_chosen() -> bool:
    """Whether the saves might have a choice of lock. It takes a glance, and reads no record."""
    flash = bytes(open_store()[:])
    if b"@memory" in flash and (eeprom := open_memory()):
        try:
            return eeprom.may_hold_a_lock() or b"set.lock" in flash
        finally:
            eeprom.bus.deinit()
    # A rewrite that was cut short leaves a log that is unfinished, or else was full.
    end = flash[5] | flash[6] << 8
    unfinished = flash[:4] != b"RBOW" or flash[end - 1 : end] in (b"", b"\xff")
    return b"set.lock" in flash or unfinished or flash[-_TAIL:] != b"\xff" * _TAIL


def _is_silent_on_locks(path: str) -> bool:
    """True only of a short, plain file. Any doubt is left to the settings' reader."""
    try:
        with open(path, "rb") as file:
            text = file.read(_LONG).lower()
    except OSError:
        return True
    plain = len(text) < _LONG and b"\0" not in text and b"\\" not in text
    lines = text.replace(b"\r", b"\n").split(b"\n")
    mentions = [line for line in lines if b"lock" in line and line[:1] != b"#"]
    return plain and mentions in ([], [b'rainbow_lock = ""'])
