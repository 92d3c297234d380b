"""Release 1.1.0 could keep its saves in a plug-in EEPROM. They move into the flash, once."""

from rainbow.saves import Saves
from rainbow.storage import ON_EEPROM, SIZE
from rainbow.words import translatable

_CARRIED = translatable("The saves are now in the device itself. You can unplug the memory")
_MISSING = translatable("Plug the memory in and restart, or press a key to go on without its saves")


def carry_over(own: Saves, saves: "Saves | None") -> None:
    if saves:
        own._data, own._end, own.behind, own.problem = saves._data, SIZE, True, saves.problem
        own._data.pop(ON_EEPROM.encode(), None)
        own.tidy()  # the records come and the mark goes in one rewrite
        if not own.behind:
            own.news += (_CARRIED,)
    else:
        own.awaits_memory = True
        own.news += (_MISSING,)
