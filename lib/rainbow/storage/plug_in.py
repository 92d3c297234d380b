"""Release 1.1.0 could keep its saves in a plug-in EEPROM. They move into the flash, once."""

from rainbow.saves import Saves
from rainbow.storage.eeprom_saves import find
from rainbow.words import translatable
from rules.type_names import Any

_CARRIED = translatable("The saves are now in the device itself. You can unplug the memory")
_MISSING = translatable("Plug the memory in and restart, or press a key to go on without its saves")


def carry_over(own: Saves, eeprom: Any) -> None:
    if saves := eeprom and find(eeprom):
        own.copy(saves)
        own.problem = saves.problem
        if not own.behind:
            own.news += (_CARRIED,)
    else:
        own.awaits_memory = True
        own.news += (_MISSING,)
    if eeprom:
        eeprom.release()
