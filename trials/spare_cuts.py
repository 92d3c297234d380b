"""Cuts the power at each step of a rewrite of nvm and its spare copy, and again in the recovery.

The firmware's own saves run with no screen or keys. Every cut is made on a copy of the flash as
it was before that write, which is then switched on.
"""

from collections import Counter

from desktop.simulator.flash import Nvm
from desktop.simulator.spare_file import SpareFile
from trials.memory_cuts import FAULT, LAST_MOVE, NOTHING, Records, records
from trials.power_cuts import Bench, Recording

SECOND_CUTS = "second cuts"
STEPS_OF_A_SECOND_CUT = 509  # apart, as there are millions of pairs


def trial(flash: Nvm, skew: int, apart: int = 1) -> Counter[str]:
    """Of the moves up to a rewrite, and then of a rewrite that nothing called for."""
    bench, recording = Bench(), Recording(flash, SpareFile(skew=skew))
    saves = bench.power_on(recording.nvm, recording.spare)
    ends: Counter[str] = Counter()

    def judge(before: Records, after: Records) -> None:
        for number, cut in enumerate(recording.cuts(apart)):
            found = _comes_back_to(bench, *cut.parts())
            ends[NOTHING if found == after else LAST_MOVE if found == before else FAULT] += 1
            if number % max(97 // apart, 11) == 0:
                again = Recording(*cut.parts())
                bench.power_on(again.nvm, again.spare)
                for second in again.cuts(STEPS_OF_A_SECOND_CUT):
                    ends[SECOND_CUTS] += 1
                    ends[FAULT] += _comes_back_to(bench, *second.parts()) not in (before, after)

    while not recording.nvm.erases:
        before = records(saves)
        recording.writes.clear()
        saves.put("game", bytes([recording.nvm.steps % 251]) * 20)
    judge(before, records(saves))
    saves.put("game", b"one more")
    recording.writes.clear()
    saves.tidy()
    judge(records(saves), records(saves))
    ends[FAULT] += recording.spare.shared_erases
    return ends


def _comes_back_to(bench: Bench, nvm: Nvm, spare: SpareFile) -> Records | None:
    """None unless all is sound, the next move is kept, and no copy is left to come back later."""
    saves = bench.power_on(nvm, spare)
    found = records(saves)
    saves.put("after", b"the cut")
    kept = records(bench.power_on(nvm, spare)) == found | {"after": b"the cut"}
    left = bench.power_on(Nvm(), spare).names()
    return (
        found if kept and not (saves.problem or saves.news or left or spare.shared_erases) else None
    )


def wear(flash: Nvm, rewrites: int) -> float:
    """The erases of the spare's most worn block, for each one of nvm."""
    nvm, spare = Nvm(flash.data), SpareFile()
    saves = Bench().power_on(nvm, spare)
    while nvm.erases < rewrites:
        saves.put("game", nvm.steps.to_bytes(4) * 5)
    return max(block.erases for block in spare.blocks) / rewrites
