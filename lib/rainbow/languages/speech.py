"""Cuts a sentence into the clips of a voice, and plays them one after another.

The desktop runs this file too, to list the clips that a language needs.
"""

import os
from binascii import crc32

from rules.type_names import Any, Callable, Iterator


def recite(
    speaker: Any,
    language: str,
    activity: str,
    translate_in: "Callable[[str, str], str]",
    sentence: str,
    blanks: "dict[str, Any]",
) -> "Iterator[None]":
    """Starts a clip each time it is resumed, if it has them all: "40 4" must not become "4"."""
    voices = folders(language)
    paths = []
    try:
        if not voices or is_left_out(speaker, voices, activity):
            return
        for part in parts(translate_in, sentence, blanks):
            for text in clips(translate_in, part):
                paths.append(find(speaker, voices, text))
        for path in paths if all(paths) else ():
            speaker.speak(path)
            yield
    except (OSError, ValueError, ArithmeticError, RuntimeError, MemoryError):
        pass  # a bad clip, a translator's slip or a full heap costs only the sentence


def folders(language: str) -> "list[str]":
    """The owner's voice, and then ours, for the clips that it lacks."""
    found = []
    for top in ("/my_voice/", "/voice/"):
        for code in (language[:8], language.partition("_")[0]):  # es will do for es_mx
            try:
                os.stat(top + code)
                found.append(top + code)
                break
            except OSError:
                pass
    return found


def is_left_out(speaker: Any, voices: "list[str]", activity: str) -> bool:
    """A small drive lists those that it had no room for, each with a clip that it lacks."""
    try:
        with open(voices[-1] + "/silent.txt", "rb") as file:
            while line := file.readline():
                if line[:-10] == activity.encode():  # the owner may have added their own since
                    return not speaker.has(f"{voices[0]}/{line[-9:-1].decode()}.wav")
    except OSError:
        pass
    return False


def find(speaker: Any, voices: "list[str]", text: str) -> str:
    for voice in voices:
        if speaker.has(path := f"{voice}/{clip_name(text)}.wav"):
            return path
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
    if isinstance(part, str):  # punctuation alone needs none
        return [part] if part.encode().strip(" .,:;!?¿¡«»".encode()) else []
    # Translators: not a message, but how numbers are said. See "Numbers" in docs/languages.md.
    grammar = translate_in(
        "spoken",
        "0/1: #; 20/10: # >; 100/100: < hundred >; 1000/1000: < thousand >; "
        "1000000/1000000: < million >",
    )
    return number_clips(grammar, part)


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
        elif word[0] in "<>":
            if inner := count if word[0] == "<" else remainder:
                if inner == number:  # it would never end
                    raise ValueError
                texts += number_clips(grammar, inner)
                for swap in word[1:].split(","):  # <1=un says "un" for a last "1"
                    if swap.startswith(texts[-1] + "="):
                        texts[-1:] = swap.split("=")[1].split("+")
        elif remainder or word[0] != "[":
            texts.append(word.strip("[]"))
    if not texts:
        raise ValueError
    return texts


def clip_name(text: str) -> str:
    """Eight letters long, so that it takes a single entry in a FAT folder."""
    return "%08x" % crc32(text.encode().strip(b" .,:;!?").lower())
