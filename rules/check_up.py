"""The check-up: a few questions that find the step where a child should start.

It keeps a weight for each step: how well "this is their step" explains the answers so far. It asks
below the middle of that weight, and starts the child lower still, since too low a start costs only
a day. The numbers are whole, so that every machine takes the same way.
"""

from rules import IllegalMove
from rules.path import STEPS

MOST_QUESTIONS = 24
_CLIMB = 10  # steps at most above the highest that they have got right
# The chance of a right answer, in sixteenths: below their step, at it or the next, and beyond.
_KNOWN, _LEARNING, _GUESSED = 14, 10, 5
_ASK_AT, _START_AT = 35, 15  # per cent of the weight
_FIRST_STEPS, _LAST_STEPS = 6, 3  # it ends early for a child who is clearly among these
_FULL = 1 << 16


class Check:
    """`step` is the place in STEPS to ask from next, or None at the end."""

    def __init__(self) -> None:
        self._weights = [_FULL] * len(STEPS)
        self._ceiling = 0
        self.asked = 0
        self.step: int | None = 0

    @property
    def result(self) -> int:
        """The step to start at."""
        return self._step_at(_START_AT)

    def answer(self, right: bool) -> None:
        asked, weights = self.step, self._weights
        if asked is None:
            raise IllegalMove("the check-up is over")
        scale = max(weights) >> 8
        for step in range(len(weights)):
            chance = _KNOWN if asked < step else _LEARNING if asked < step + 2 else _GUESSED
            weights[step] = weights[step] * (chance if right else 16 - chance) * 16 // scale + 1
        self.asked += 1
        if right:
            self._ceiling = max(self._ceiling, asked + _CLIMB)
        clear = self._step_at(75) < _FIRST_STEPS or self._step_at(10) >= len(weights) - _LAST_STEPS
        over = clear or self.asked == MOST_QUESTIONS
        self.step = None if over else min(self._step_at(_ASK_AT), self._ceiling)

    def _step_at(self, per_cent: int) -> int:
        left, step = sum(self._weights) * per_cent // 100, 0
        while left >= self._weights[step]:
            left -= self._weights[step]
            step += 1
        return step
