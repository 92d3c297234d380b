"""The path: which lesson and level a child does next.

Nine or ten right masters a step, on the path or off it, and the child goes on to the next that they
have not mastered. Five or fewer leads to an easier step of the same skill and then back, unless
that is too hard as well. After three sets at one step, two that they are ready for come between
their tries, and they are marked as stuck while their average there is seven or less.
"""

from rules.lessons import MASTERY
from rules.type_names import TypeAlias

Step: TypeAlias = "tuple[str, int]"  # a lesson, by its file's name, and a level

# Each step, and what it needs. The first need is the easier step of the same skill.
# It is bytes, which CircuitPython cuts up far sooner than a string.
_TABLE = b"""
count 1:
quick_look 1: count 1
count 2: count 1
add 1: count 2
take_away 1: count 2
quick_look 2: quick_look 1
stories 1: add 1, take_away 1
count 3: count 2
which_is_more 2: count 3
make_ten 1: count 2
add 2: add 1, count 3
number_line 1: count 3
take_away 2: take_away 1, count 3
stories 2: stories 1, add 2, take_away 2
quick_look 3: quick_look 2, add 1
quick_look 4: quick_look 2, count 3
which_is_more 3: which_is_more 2
add 3: add 2
stories 3: stories 2, make_ten 1
make_ten 2: make_ten 1, count 3
stories 4: stories 3, add 3
stories 5: stories 2, which_is_more 2
make_ten 3: make_ten 2, add 3
stories 6: stories 4
count 4: count 3
number_race 1: count 4
number_line 2: number_line 1, count 4
count 5: count 4
build_number 1: count 5
add 4: add 3, make_ten 2, count 4
take_away 3: take_away 2, count 4
multiply 1: add 2, count 4
divide 1: count 4
add 5: add 4, make_ten 3
multiply 2: multiply 1, add 4
take_away 4: take_away 3, add 4
divide 2: divide 1, multiply 2
make_ten 4: make_ten 3, add 4
take_away 5: take_away 4, which_is_more 3
build_number 2: build_number 1
number_race 2: number_race 1, build_number 2
which_is_more 4: which_is_more 3, build_number 2
multiply 3: multiply 2, build_number 2
number_line 3: number_line 2, multiply 3
number_race 3: number_race 2
number_race 4: number_race 3
number_line 4: number_line 3
trade 1: build_number 2, add 4
trade 2: trade 1
trade 3: trade 2, take_away 3
trade 4: trade 3, add 5, take_away 4
multiply 4: multiply 1, multiply 3
build_number 3: build_number 2
build_number 4: build_number 3
number_line 5: number_line 3, build_number 4
number_line 6: number_line 4, build_number 4
trade 5: trade 2, build_number 4
trade 6: trade 3, trade 5
multiply 5: multiply 4
divide 3: divide 2, multiply 4
divide 4: divide 3, multiply 5
multiply 6: multiply 5
divide 5: divide 4, multiply 6
"""
STRUGGLE, SLOW = 5, 7  # right first time: in a set, and on average
PATIENCE = 3  # sets at one step
OLD_GROUND = 6  # steps
UNTRIED = 255
_OTHERS = 2  # sets between two tries
_REMEMBERED = 24  # tries, whose total must fit in a byte


def _step(text: bytes) -> Step:
    """The one that it starts with; a level is one digit. Splitting would leave garbage behind."""
    space = text.find(b" ")
    return text[:space].decode(), text[space + 1] - ord("0")


STEPS = [_step(line) for line in _TABLE.split(b"\n") if line]


def needs(step: int) -> "list[int]":
    """A step that was inserted needs its lesson's earlier steps, and the one that it follows."""
    lesson, level = STEPS[step]
    start = _TABLE.find(f"\n{lesson} {level}:".encode())
    if start < 0:
        return [at for at in range(step - 1, -1, -1) if STEPS[at][0] == lesson] + [step - 1]
    listed = _TABLE[_TABLE.find(b":", start) + 1 : _TABLE.find(b"\n", start + 1)]
    return [STEPS.index(_step(each.strip())) for each in listed.split(b",") if each]


def insert(step: Step, after: Step) -> None:
    """Raises ValueError if `after` is not on the path."""
    if step not in STEPS:
        STEPS.insert(STEPS.index(after) + 1, step)


def is_stuck(tries: int, total: int) -> bool:
    """After so many sets at one step, with that total of right answers."""
    return tries >= PATIENCE and total <= SLOW * tries


class Place:
    """Where a child is. Every step before theirs counts as known."""

    def __init__(
        self,
        step: int = 0,
        last: int = UNTRIED,
        count: int = 0,
        tries: int = 0,
        total: int = 0,
        *mastered: int,
    ) -> None:
        self.step = min(step, len(STEPS))
        self.last, self.tries, self.total = last, tries, total  # of their sets at this step
        self.count = count  # of sets elsewhere since then
        self.mastered = mastered

    @property
    def stuck(self) -> bool:
        return is_stuck(self.tries, self.total)

    @property
    def revisiting(self) -> bool:
        return self.next_step < self.step

    @property
    def next_step(self) -> int:
        if self.step == len(STEPS):
            return self.step - 1 - self.count % OLD_GROUND
        if self.tries >= PATIENCE and self.count < _OTHERS and (others := self._others()):
            return others[(self.tries + self.count) % len(others)]
        easier = needs(self.step) if self.last <= STRUGGLE and not self.count else []
        return easier[0] if easier else self.step

    def after(self, right: int, played: "int | None" = None) -> "Place":
        """Where a set leads, with so many right first time. `played` is usually `next_step`."""
        due = self.next_step
        played = due if played is None else played
        step, last, count, tries, total = self.step, self.last, self.count, self.tries, self.total
        mastered = self.mastered
        if right >= MASTERY and played not in mastered:
            mastered += (played,)
        if played == step and right >= MASTERY:
            return first_from(step, mastered)
        if played == step:
            if tries >= _REMEMBERED:
                tries, total = tries // 2, total // 2
            last, count, tries, total = right, 0, tries + 1, total + right
        elif played == due < step < len(STEPS) and right <= STRUGGLE and played not in mastered:
            return Place(played, right, 0, 1, right, *mastered)  # they started too high
        else:
            count = (count + 1) % (OLD_GROUND * 40)
        return Place(step, last, count, tries, total, *mastered)

    def pack(self) -> bytes:
        """`Place(*packed)` reads it."""
        return bytes((self.step, self.last, self.count, self.tries, self.total) + self.mastered)

    def _others(self) -> "list[int]":
        """The next few that they are ready for. With none, the next few might still suit them."""
        ahead = [at for at in range(self.step + 1, len(STEPS)) if at not in self.mastered]
        ready: list[int] = []
        for at in ahead:
            ready += [at] * all(map(self._knows, needs(at)))
            if len(ready) > _OTHERS:
                break
        return ready or ahead[: _OTHERS + 1]

    def _knows(self, step: int) -> bool:
        return step < self.step or step in self.mastered


def first_from(step: int, mastered: "tuple[int, ...]") -> Place:
    """At that step, or at the first beyond it that is not mastered."""
    while step in mastered:
        step += 1
    return Place(step, UNTRIED, 0, 0, 0, *mastered)
