"""Whether a recogniser wrote down what a clip says."""

import re
from difflib import SequenceMatcher

from num2words import num2words

# No listener could tell these apart, nor two spellings of a word.
HOMOPHONES = (
    "one won", "two to too", "four for fore", "eight ate", "red read", "blue blew", "right write",
    "roll role", "rolls roles", "sum some", "tie thai", "your you're", "die dye", "by buy bye",
    "flew flu", "colour color", "colours colors", "okay ok", "row roe", "rows rose", "pair pear",
)  # fmt: skip
_FIRST = {word: group.split()[0] for group in HOMOPHONES for word in group.split()}
# Likewise the letters that have one sound in Latin American Spanish.
SAME_SOUNDS = (
    ("z|c(?=[ei])", "s"), ("qu|c(?!h)", "k"), ("v", "b"), ("(?<!c)h", ""), ("ll", "y"),
    (r"y\b", "i"), (r"\bd\b", "de"),  # the last is the letter's name
)  # fmt: skip
_WITHOUT_ACCENTS = str.maketrans("áéíóú", "aeiou")


def in_words(text: str, language: str) -> str:
    return re.sub(r"\d+(,\d{3})*", lambda number: _spelt(number[0], language), text)


def is_exact(text: str, heard: str, language: str) -> bool:
    """Capitals, accents, punctuation and spaces do not count, and 7 is seven."""
    return "".join(_words(text, language)) == "".join(_words(heard, language))


def is_right(text: str, heard: str, language: str) -> bool:
    return likeness(text, heard, language) == 1 or is_exact(text, heard, language)


def likeness(text: str, heard: str, language: str) -> float:
    """From 0 to 1, for words that sound the same."""
    return SequenceMatcher(None, _sounds(text, language), _sounds(heard, language)).ratio()


def _spelt(digits: str, language: str) -> str:
    return str(num2words(int(digits.replace(",", "")), lang=language))


def _sounds(text: str, language: str) -> str:
    if language == "en":
        return "".join(_FIRST.get(word, word) for word in _words(text, language))
    sounds = " ".join(_words(text, language))
    for letters, sound in SAME_SOUNDS:
        sounds = re.sub(letters, sound, sounds)
    return sounds.replace(" ", "")


def _words(text: str, language: str) -> list[str]:
    spelt = in_words(text, language).lower().translate(_WITHOUT_ACCENTS)
    return re.findall(r"\w+(?:'\w+)?", re.sub(r"\b(one|a) hundred", "hundred", spelt))
