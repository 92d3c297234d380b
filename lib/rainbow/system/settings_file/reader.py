"""Reads settings.toml: any TOML, and what people type for it, such as curly quotes or none."""

import os
from binascii import crc32

from rainbow.system.settings_file.values import checked, shown
from rainbow.words import translatable, translate
from rules.type_names import Any, Iterator

# The work is done in bytes, since CircuitPython is slow to make or index a string.
# Spaces that are odd or invisible go. A curly quote becomes a byte that TOML never uses.
_TIDIED = (("\ufeff\u200b\x1a", b""), ("\xa0\u202f\u3000", b" "), ("“”„«»", b"\1"), ("‘’‚", b"\2"))


class Reader:
    """`mistakes` are surely ours. `hints` are about keys and files that may be someone else's."""

    def __init__(self, path: str, rows: "dict[str, Any]") -> None:
        self.values: dict[str, object] = {}
        self.mistakes: list[str] = []
        self.hints: list[str] = []
        self._exact: dict[str, int] = {}  # the lines that set a key as TOML itself would find it
        self.checksum = self.misnamed = size = 0  # of the file; of near misses' sizes and dates
        self._rows, folder, beside = rows, path[: path.rfind("/") + 1], []
        try:
            beside = sorted(os.listdir(folder or "."))
            for chunk in _chunks(path):
                self.checksum, size = crc32(chunk, self.checksum), size + len(chunk)
                if size > 16 * 1024:
                    raise ValueError(translate("settings.toml is over 16 KB, so it was not read"))
            if size and not _is_plain_text(next(_chunks(path))):
                raise ValueError(translate("settings.toml was not read. Save it as plain UTF-8"))
            for heading, key, value in self._statements(_blocks(path)):
                self._take(heading, key, value)
        except ValueError as error:
            self.mistakes.append(str(error))
        except (OSError, MemoryError) as error:
            if getattr(error, "errno", 0) != 2:  # having no file is not a problem
                self.mistakes.append(translate("settings.toml could not be read"))
        for name in beside:
            if _is_misnamed(name.encode().lower()) and (folder + name).lower() != path.lower():
                news = self.hints if size else self.mistakes
                fault = translate("{name} is not read. Name it settings.toml", name=shown(name))
                news.append(fault)
                self.misnamed ^= crc32((name + str(os.stat(folder + name)[6:])).encode())

    def _statements(self, blocks: "Iterator[bytes]") -> "Iterator[tuple[bytes, bytes, object]]":
        """Each one's heading, key and value. The value is a ValueError if it cannot be made out."""
        self._blocks, self._line, self._next_line, self._at = blocks, 1, 1, 0
        self._typed = self._plain = heading = b""
        while self._at < len(self._typed) or self._more():
            end = self._typed.find(b"\n", self._at)
            text = b"" if self._typed[self._at] == ord("#") else self._typed[self._at : end].strip()
            if text.startswith(b"[") and b"]" in text:
                heading = text.split(b"]")[0].lower().strip()
            elif text and not text.startswith(b"#"):
                key = None
                try:
                    yield heading, (key := self._key()), self._value()
                    self._line, end = self._line + self._typed.count(b"\n", end, self._at), self._at
                except ValueError as error:  # it costs only this line
                    if key is None:
                        fault = translate("write it as NAME = value, or start it with #")
                        self._note(self.mistakes, [fault])
                    else:
                        yield heading, key, error
            self._line, self._at = self._line + 1, end + 1
            if (done := self._at) > 400:
                self._typed, self._plain, self._at = self._typed[done:], self._plain[done:], 0

    def _more(self) -> bool:
        """Adds a few lines to those in hand, which are kept as typed and with plain quotes."""
        for block in self._blocks:
            block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
            self._typed += self._tidied(block, self._next_line)
            self._next_line += block.count(b"\n")
            self._plain = self._typed.replace(b"\1", b'"').replace(b"\2", b"'")
            return True
        return False

    def _tidied(self, text: bytes, line: int) -> bytes:
        """`text` starts at that line. A line that is not UTF-8 is noted, and left empty."""
        try:
            simple = len(text.decode()) == len(text) and b"\x1a" not in text
        except UnicodeError:
            if b"\n" in text:
                lines = enumerate(text.split(b"\n"), line)
                return b"\n".join([self._tidied(each, number) for number, each in lines])
            self._note(self.mistakes, [translate("save the file as UTF-8")], line)
            return b""
        for characters, replacement in () if simple else _TIDIED:
            for character in characters:
                text = text.replace(character.encode(), replacement)
        return text

    def _take(self, heading: bytes, key: bytes, value: object) -> None:
        words = b"_".join(key.lower().replace(b"-", b" ").split()).replace(b"color", b"colour")
        exact = not heading and key == words.upper()
        if not words.startswith(b"rainbow_"):
            if heading in (b"", b"[settings") or heading.endswith(b"rainbow"):
                self._note(self.hints, _if_meant_for_us(words, value, self._rows))
        elif (name := words[8:].decode()) not in self._rows:
            name = shown(words[8:].upper().decode())
            self._note(self.hints, [translate("there is no setting {name}", name=name)])
        elif name in self._exact and not exact:
            twice = translatable("{name} is set twice. Line {number} is used")
            self._note(self.hints, [translate(twice, name=name.upper(), number=self._exact[name])])
        else:
            value, notes = checked(self._rows[name], value)
            if value is not None:
                if name in self.values:
                    twice = translatable("{name} is set twice. This line is used")
                    notes.append(translate(twice, name=name.upper()))
                self.values[name] = value
                if exact:
                    self._exact[name] = self._line
            self._note(self.mistakes, notes)

    def _note(self, news: "list[str]", notes: "list[str]", line: int = 0) -> None:
        line = line or self._line
        for note in notes[: 10 - len(news)]:
            news.append(translate("Line {number}: {problem}", number=line, problem=note))

    def _until(self, *stops: bytes) -> bytes:
        start, end = self._at, self._plain.find(b"\n", self._at)
        for stop in stops:
            end = found if (found := self._plain.find(stop, start, end)) >= 0 else end
        self._at = end
        return self._plain[start:end]

    def _key(self) -> bytes:
        key = self._until(b"=", b'"', b"'").strip()
        while (sign := self._plain[self._at : self._at + 1]) != b"=":
            if sign == b"\n":
                raise ValueError
            key += self._string() if key[-1:] in b"." else self._until(b"=")
            key += self._until(b"=", b'"', b"'").strip()
        self._at += 1
        return key

    def _value(self) -> "str | list[str] | ValueError":
        """Reads to the end of a line that leaves no bracket open."""
        start, text = self._at, self._until().strip()
        word = text[1:-1] if text.count(b'"') == 2 and text[0] == text[-1] == ord('"') else text
        if word.isalpha() or word.isdigit() or not word:  # most are, and this halves their time
            return word.decode()
        self._at, items, brackets = start, [b""], b""
        listed = nested = filled = False
        while (sign := self._plain[self._at : self._at + 1]) != b"\n" or brackets:
            if not sign or (sign == b"=" and brackets and b"{" not in brackets):
                if sign or not self._more():  # the next statement, or the end of the file
                    raise ValueError(translate("{name} needs a closing ]"))
            elif sign == b"#":
                self._until()
            elif sign in (b" \t\n,[{}]=" if brackets else b" \t,[{"):
                self._at += 1
                if sign == b" " and not filled:
                    items[-1] += sign
                elif sign == b",":
                    items, filled = items[:40] + [b""], False  # a longer list cannot be ours
                elif sign in b"[{":
                    nested, listed, brackets = listed or sign == b"{", True, brackets + sign
                elif sign in b"]}":
                    brackets = brackets[:-1]
            elif listed and not brackets:
                raise ValueError(translate("{name} has more after its closing ]"))
            else:
                if filled:  # a list with an item on each line may lack its commas
                    items.append(b"")
                items[-1] += self._string() if sign in b"\"'" else self._bare(brackets)
                filled = True
        if nested:  # a fault, but its lines are used up
            return ValueError(translate("{name} cannot hold a table or a second list"))
        if listed and b"".join(items[1:]).strip():
            return [item.decode() for item in items]
        return b",".join(items).decode()

    def _bare(self, brackets: bytes) -> bytes:
        stops = (b",", b"#", b"]", b"=", b"}", b'"', b"'")  # more of them in a list or a table
        word = self._until(*stops[: 7 if b"{" in brackets else 4 if brackets else 2])
        if b'"' in word:
            raise ValueError(translate("{name} needs an opening quote"))
        return _unescaped(word)

    def _string(self) -> bytes:
        """Ends where TOML says. Failing that, at any quote that can be the end, as in 'O'Neil'."""
        mark, at = self._typed[self._at : self._at + 3], self._at
        fault = translatable("{name} needs a closing quote")
        while mark == mark[:1] * 3:  # a string of many lines, whose end may not be in hand yet
            closers = self._typed.count(mark, at + 3) - self._typed.count(b"\\" + mark, at)
            if closers > 0 or not self._more():
                break
        for text, strict in ((self._typed, True), (self._plain, False)):
            quote = text[at : at + 1]
            mark = quote * 3 if text[at : at + 3] == quote * 3 else quote
            limit = text.find(b"\n", at) if mark == quote else len(text)
            start, end = at + len(mark), at + len(mark) - 1
            while quote in b"\"'" and (end := text.find(mark, end + 1, limit)) >= 0:
                inside, after = self._plain[start:end], end + len(mark)
                if quote == b'"' and (len(inside) - len(inside.rstrip(b"\\"))) % 2:
                    continue
                follower = text[after : text.find(b"\n", after)].lstrip()[:1]
                if follower in (b",#]=}." if strict else b",#]="):
                    self._at = after
                    return _unescaped(inside) if quote == b'"' else inside
                fault = translatable("{name} has more after its closing quote")
                if strict and mark == quote:
                    break
        raise ValueError(translate(fault))


def _chunks(path: str) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        while chunk := file.read(512):
            yield chunk


def _is_plain_text(start: bytes) -> bool:
    """Not rich text or UTF-16, say. A stray control character does not cost a file of ours."""
    return start[:2] != b"{\\" and (min(start) >= 9 or b"rainbow" in start.lower())


def _blocks(path: str) -> "Iterator[bytes]":
    """Whole lines, a few at a time: the heap may have no gap for all of them."""
    rest = b""
    for chunk in _chunks(path):
        rest += chunk
        if end := max(rest.rfind(b"\n"), rest.rfind(b"\r", 0, -1)) + 1:
            yield rest[:end]
            rest = rest[end:]
    yield rest + b"\n"


def _unescaped(text: bytes) -> bytes:
    """A backslash that starts none of TOML's escapes stands for itself."""
    done = b""
    while (at := text.find(b"\\")) >= 0:
        done, sign, text = done + text[:at], text[at + 1 : at + 2], text[at + 1 :]
        size = {b"x": 2, b"u": 4, b"U": 8}.get(sign, 0)
        if 0 < size < len(text) and not text[1 : 1 + size].lower().strip(b"0123456789abcdef"):
            code, text = int(text[1 : 1 + size], 16), text[1 + size :]
            done += chr(0xFFFD if 0xD800 <= code < 0xE000 or code > 0x10FFFF else code).encode()
        elif sign and (index := b'btnfre"\\'.find(sign)) >= 0:
            done, text = done + b'\b\t\n\f\r\x1b"\\'[index : index + 1], text[1:]
        elif text.lstrip(b" \t")[:1] == b"\n":
            text = text.lstrip()
        else:
            done += b"\\"
    return done + text


def _if_meant_for_us(key: bytes, value: object, rows: "dict[str, Any]") -> "list[str]":
    """A hint for one of our names with its RAINBOW_ misspelt, or missing before a fitting value."""
    for name in [name for name in rows if key.endswith(name.encode())]:
        prefix = key[: -len(name)].strip(b"_.")
        if _resembles(prefix, b"rainbow") if prefix else not checked(rows[name], value)[1]:
            return [translate("write {name}", name="RAINBOW_" + name.upper())]
    return []


def _is_misnamed(file: bytes) -> bool:
    parts = file.split(b".")
    on_purpose = b"example" in file or parts[-1] in b"py mpy json bak old toml~".split()
    return not on_purpose and (b"settings" in parts[0] or _resembles(parts[0], b"settings"))


def _resembles(typed: bytes, word: bytes) -> bool:
    return abs(len(typed) - len(word)) < 2 and len(set(typed) ^ set(word)) < 3
