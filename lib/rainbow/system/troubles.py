"""Words for what the caretaker has found wrong."""

from rainbow import art
from rainbow.saves import Saves
from rainbow.words import translate, translate_in

# Messages in context "key"
_KEYS = ("1", "2", "3", "4", "5", "6", "Roll", "Menu", "Bank", "Help", "Sheet", "Mute")


def worded(saves: Saves, stuck: int, too_flat: bool, art_faults_told: int) -> "list[str]":
    messages = []
    if stuck:
        keys = [translate_in("key", name) for key, name in enumerate(_KEYS) if stuck >> key & 1]
        messages.append(translate("Stuck down: key {keys}", keys=", ".join(keys)))
    if too_flat:
        messages.append(translate("The batteries are too flat to save. Please change them"))
    messages += list(map(translate, saves.news))
    for name, error in art.faults[art_faults_told:]:
        messages.append(translate("art/{name}.txt cannot be used: {error}", name=name, error=error))
    return messages
