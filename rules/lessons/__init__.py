"""What the lessons share: a set of ten questions, and the marking of it.

Each lesson is a module here with LEVELS and `questions(level, chance)`, which deals a set.
One with number cards has `cards(level, question, progress)` too.
"""

from rules.type_names import Chance, Item, Sequence

SET = 10
MASTERY = 9  # right first time, in a set
PACKED = 8  # bytes


class Question:
    """What is `given`, and the right answer to each part. Most questions have one part."""

    def __init__(self, given: "Sequence[int]", *answers: int) -> None:
        self.given = given
        self.answers = answers


def chance_from(seed: int) -> Chance:
    """The same seed deals the same set, so three saved bytes bring all ten questions back."""
    # Wichmann and Hill's generator. Its numbers stay under 30 bits; longer ones live on the heap.
    a, b, c = seed % 30268 + 1, seed % 30306 + 1, seed % 30322 + 1

    def below(limit: int) -> int:
        nonlocal a, b, c
        a, b, c = a * 171 % 30269, b * 172 % 30307, c * 170 % 30323
        fraction = ((a << 15) // 30269 + (b << 15) // 30307 + (c << 15) // 30323) & 0x7FFF
        return fraction * limit >> 15

    return below


def shuffled(items: "Sequence[Item]", chance: Chance) -> "list[Item]":
    rest = list(items)
    return [rest.pop(chance(len(rest))) for _ in items]


def deal(items: "Sequence[Item]", chance: Chance) -> "list[Item]":
    """Ten of these, as from a pack of cards: all come before any repeats, never twice running."""
    dealt: list[Item] = []
    taken: list[int] = []  # not what is left: a pack of 900 would need a 4 KB gap in the heap
    while len(dealt) < SET:
        index = chance(len(items) - len(taken))
        for gone in taken:
            index += gone <= index
        if not dealt or items[index] != dealt[-1] or len(items) == 1:
            dealt.append(items[index])
            taken = sorted(taken + [index]) if len(taken) < len(items) - 1 else []
    return dealt


class Progress:
    """One child's way through one set."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.done = 0  # questions finished
        self.part = 0
        self.misses = 0  # at this part
        self.slips = 0  # a bit for each question that was not right first time

    @property
    def finished(self) -> bool:
        return self.done == SET

    @property
    def score(self) -> "tuple[int, int]":
        """The questions that were right first time, and those of which that is known."""
        asked = self.done + self.slipped(self.done)
        return asked - sum([self.slipped(each) for each in range(asked)]), asked

    def slipped(self, question: int) -> bool:
        return bool(self.slips >> question & 1)

    def cards(
        self, question: Question, least: int, most: int, mistakes: "Sequence[int]" = ()
    ) -> "list[int]":
        """Three rising numbers to pick from, the same each time that this part is asked.

        Half the time they are neighbours. Otherwise one is drawn from `mistakes`, and the third is
        next to it or to the answer, so that a close pair is no clue.
        Only a mistake may lie outside `least` and `most`.
        """
        answer, chance = question.answers[self.part], self._chance()
        wrong = mistakes[chance(len(mistakes))] if mistakes and chance(2) else answer
        if wrong == answer:
            first = min(max(least, answer - chance(3)), most - 2)
            return [first, first + 1, first + 2]
        near = (answer - 1, answer + 1, wrong - 1, wrong + 1)
        thirds = [each for each in near if least <= each <= most and each not in (answer, wrong)]
        return sorted((answer, wrong, thirds[chance(len(thirds))]))

    def mark(self, question: Question, answer: int) -> "bool | None":
        """Moves on if the answer is right; otherwise the same part is asked again.

        Once for each question, as soon as it is known, returns whether it was right first time.
        """
        clean = not self.slipped(self.done)
        if answer != question.answers[self.part]:
            self.misses = min(self.misses + 1, 2)
            self.slips |= 1 << self.done
            return False if clean else None
        self.misses = 0
        self.part += 1
        if self.part < len(question.answers):
            return None
        self.done, self.part = self.done + 1, 0
        return True if clean else None

    def pack(self) -> bytes:
        small = bytes((self.done, self.part, self.misses))
        return small + self.slips.to_bytes(2, "big") + self.seed.to_bytes(3, "big")

    def _chance(self) -> Chance:
        return chance_from(self.seed ^ (self.done * 3 + self.part + 1) * 40503)


def unpack(packed: "bytes | bytearray") -> Progress:
    if len(packed) != PACKED or packed[0] > SET or packed[2] > 2:
        raise ValueError("not a set of questions")
    progress = Progress(int.from_bytes(packed[5:], "big"))
    progress.done, progress.part, progress.misses = packed[0], packed[1], packed[2]
    progress.slips = int.from_bytes(packed[3:5], "big")
    return progress
