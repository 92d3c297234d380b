"""Turns UTF-16, Windows-1252 and TextEdit's rich text into UTF-8, which CircuitPython decodes."""

_WINDOWS_80_TO_9F = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ"
_HIDDEN_GROUPS = (b"*", b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict")
_WORDS = {b"par": b"\n", b"line": b"\n", b"\n": b"\n", b"\r": b"\n", b"tab": b" ", b"~": b" "}
_WORDS.update({b"lquote": b"'", b"rquote": b"'", b"ldblquote": b'"', b"rdblquote": b'"'})


def from_windows(line: bytes) -> bytes:
    """A line that is UTF-8 stays so: it may have been pasted from another file."""
    try:
        return line.decode().encode()
    except UnicodeError:
        codes = [ord(_WINDOWS_80_TO_9F[b - 0x80]) if 0x80 <= b < 0xA0 else b for b in line]
        return b"".join([_utf8(code) for code in codes])


def from_utf16(data: bytes, big_endian: bool) -> bytes:
    highs = range(0 if big_endian else 1, len(data) // 2 * 2, 2)  # the high byte of each pair
    return b"".join([_utf8(data[at] << 8 | data[at ^ 1]) for at in highs])


def _utf8(code: int) -> bytes:
    code = 0xFFFD if 0xD800 <= code < 0xE000 else code  # half of something the font lacks anyway
    return bytes((code,)) if code < 128 else chr(code).encode()


def from_rich_text(pieces: "list[bytes]") -> "list[bytes]":
    """Replaces each piece with its text, as the heap may not hold both. The last must be empty."""
    at = depth = hidden_from = skip = 0
    data, stand_ins = b"", 1  # so many characters follow each \u, for readers that do not know it
    for index, piece in enumerate(pieces):
        data, at, pieces[index] = data[at:] + piece, 0, b""
        while at < len(data) - (40 if piece else 0):  # a control word may go on in the next piece
            byte, word, found, at = data[at], b"", b"", at + 1
            if byte == ord("\\"):
                word, number, at = _control_word(data, at)
                byte = number if word == b"'" else 0
            elif byte in b"{}":
                hidden_from = 0 if byte == ord("}") and depth <= hidden_from else hidden_from
                depth, byte = depth + (1 if byte == ord("{") else -1), 0
            if word in _HIDDEN_GROUPS:
                hidden_from = hidden_from or depth
            elif word == b"uc":
                stand_ins = number
            elif word == b"u":
                found, skip = _utf8(number & 0xFFFF), stand_ins
            elif byte >= 32 or byte == ord("\t"):
                stop = min((data + end).find(end, at) for end in (b"\\", b"{", b"}", b"\n", b"\r"))
                run = from_windows(bytes((byte,)) + data[at:stop])  # a byte at a time is slow
                found, at, skip = (b"", at, skip - 1) if skip > 0 else (run, stop, 0)
            elif word:
                found = word if word in (b"\\", b"{", b"}") else _WORDS.get(word, b"")
            pieces[index] += b"" if hidden_from else found
    return pieces


def _control_word(data: bytes, at: int) -> "tuple[bytes, int, int]":
    """The word after a backslash, its number, and where the text goes on."""
    ahead = data[at : at + 40]
    if ahead[:1] == b"'" and len(ahead) > 2 and not ahead[1:3].lower().strip(b"0123456789abcdef"):
        return b"'", int(ahead[1:3], 16), at + 3
    size = len(ahead) - len(ahead.lower().lstrip(b"abcdefghijklmnopqrstuvwxyz"))
    if not size:
        return ahead[:1], 0, at + 1
    digits = size + (ahead[size : size + 1] == b"-")
    end = len(ahead) - len(ahead[digits:].lstrip(b"0123456789"))
    number = int(ahead[size:end]) if end > digits else 0
    return ahead[:size], number, at + end + (ahead[end : end + 1] == b" ")
