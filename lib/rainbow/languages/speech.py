"""Cuts a sentence into the clips of a voice, and plays them one after another.

The desktop runs this file too, to list the clips that a language needs.
"""

import os
from binascii import crc32

from rules.type_names import Any, Callable, Iterator


def recite(
    speaker: Any,
    language: str,
    translate_in: "Callable[[str, str], str]",
    sentence: str,
    blanks: "dict[str, Any]",
) -> "Iterator[None]":
    """Starts a clip each time it is resumed. One that is damaged is left out."""
    if voice := folder(language):
        whole = parts(translate_in, sentence, blanks)
        for part in whole:
            for text in clips(translate_in, part) if isinstance(part, str) else ():
                if not speaker.has(f"{voice}/{clip_name(text)}.wav"):
                    return  # the numbers alone would mislead: "6 9" for "6 is less than 9"
        for part in whole:
            for text in clips(translate_in, part):
                try:
                    speaker.speak(f"{voice}/{clip_name(text)}.wav")
                except (OSError, ValueError):
                    continue
                except MemoryError:  # for its buffers; play matters more than speech
                    return
                yield


def folder(language: str) -> str:
    """The owner's voice, or else ours, or else ""."""
    for top in ("/my_voice/", "/voice/"):
        for code in (language[:8], language.partition("_")[0]):  # es will do for es_mx
            try:
                os.stat(top + code)
                return top + code
            except OSError:
                pass
    return ""


def cut(sentence: str) -> "list[str]":
    """Its pieces of text and the names of its blanks, by turns."""
    return sentence.replace("}", "{").split("{")


def parts(
    translate_in: "Callable[[str, str], str]", sentence: str, blanks: "dict[str, Any]"
) -> "list[Any]":
    """The translation's pieces of text, with a number or a word in place of each blank."""
    pieces = cut(translate_in("spoken", sentence))
    found: list[Any] = list(pieces)
    for place in range(1, len(pieces), 2):
        value = blanks[pieces[place]]
        found[place] = value if isinstance(value, int) else translate_in("spoken", value)
    return found


def clips(translate_in: "Callable[[str, str], str]", part: "int | str") -> "list[str]":
    """The text of each clip of a part."""
    if isinstance(part, str):
        return [part] if part.strip(" .,:;!?") else []
    # Translators: not a message, but how numbers are said. See "Numbers" in docs/languages.md.
    grammar = translate_in(
        "spoken",
        "0/1: #; 20/10: # >; 100/100: < hundred >; 1000/1000: < thousand >; "
        "1000000/1000000: < million >",
    )
    try:
        return number_clips(grammar, part)
    except (ValueError, ArithmeticError, RuntimeError):  # a translator's slip costs only speech
        return []


def number_clips(grammar: str, number: int) -> "list[str]":
    """Each rule is `from/unit: words`, and the last one that the number has reached is used."""
    unit, words = 1, ""
    for rule in grammar.split(";"):
        start, rest = rule.split("/")
        if int(start.strip()) > number:
            break
        size, words = rest.split(":")
        unit = int(size)
    count, remainder = divmod(number, unit)
    texts = []
    for word in words.split():
        if word == "#":
            texts.append(str(number - remainder))
        elif word == "<":
            texts += number_clips(grammar, count)
        elif word == ">":
            texts += number_clips(grammar, remainder) if remainder else []
        elif remainder or word[0] != "[":
            texts.append(word.strip("[]"))
    return texts


def clip_name(text: str) -> str:
    """Eight letters long, so that it takes a single entry in a FAT folder."""
    return "%08x" % crc32(text.encode().strip(b" .,:;!?").lower())
