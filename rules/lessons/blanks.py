"""A sum or a sequence with one blank, written as 14-?=9, 3*4=?, 12/?=4 or 5 10 ? 20."""

from rules.lessons import Progress, Question

SIGNS = "+-*/"
FRAMES, ARRAY, LINE = range(3)  # the pictures that it can be worked through in
_MOST_HOPS = 4  # that a line has room for


class Blank(Question):
    """`given` has every number, with the answer at `place`.

    It is worked out by going from `start` in `hops`. If those are equal groups, `size` is of each.
    Raises ValueError unless just one whole number, from 0 up, makes it true.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.sign = sign = "".join([each for each in SIGNS if each in text])
        terms = (text.replace(sign, " ").replace("=", " ") if sign else text).split()
        self.place = place = terms.index("?")
        numbers = [0 if each == "?" else int(each) for each in terms]
        self.size = 0
        answer = self._solve_sum(numbers) if sign else self._solve_sequence(numbers)
        numbers[place] = answer
        if answer < 0 or sign == "/" and not numbers[1]:
            raise ValueError
        super().__init__(numbers, answer)

    @property
    def shown(self) -> str:
        return self.text.replace("*", "×").replace("/", "÷").replace(" ", ", ")

    def _solve_sum(self, numbers: "list[int]") -> int:
        """Each is two parts and their whole, which comes first in 14-5=9 and in 12/3=4."""
        at = 0 if self.sign in "-/" else 2
        parts = [numbers[each] for each in range(3) if each not in (at, self.place)]
        whole, first, second = numbers[at], parts[0], parts[-1]
        if self.sign in "+-":
            answer = first + second if self.place == at else whole - first
            if self.place == at:
                self._walk(max(parts), min(parts))
            elif at:
                self._walk(first, answer)
            else:
                self._walk(whole, -(answer if self.place == 1 else first))
            return answer
        if self.place == at:
            self._count(first, second)
            return first * second
        if not first or whole % first:
            raise ValueError
        self._count(whole // first, first)
        return whole // first

    def _solve_sequence(self, numbers: "list[int]") -> int:
        known = [at for at in range(len(numbers)) if at != self.place]
        if len(known) < 2:
            raise ValueError
        hop = (numbers[known[1]] - numbers[known[0]]) // (known[1] - known[0])
        start = numbers[known[0]] - known[0] * hop
        if any([numbers[at] != start + at * hop for at in known]):
            raise ValueError
        self.picture, self.start, self.hops = LINE, start, [hop] * (len(numbers) - 1)
        return start + self.place * hop

    def _walk(self, start: int, change: int) -> None:
        way, small = 1 if change > 0 else -1, max(start, start + change) <= 20
        hops = [1] * abs(change) if small else _by_place(abs(change))
        self.picture, self.start = FRAMES if small else LINE, start
        self.hops = [way * each for each in hops]

    def _count(self, groups: int, size: int) -> None:
        small = max(groups, size) <= 10
        self.picture, self.start, self.size = ARRAY if small else LINE, 0, size
        self.hops = [size * each for each in ([1] * groups if small else _by_place(groups)) if size]


def _by_place(number: int) -> "list[int]":
    """21 is 10, 10 and 1. 347 would be too many that way, so it is 300, 40 and 7."""
    places = [(number // place % 10, place) for place in (1000, 100, 10, 1)]
    if sum([digit for digit, _ in places]) > _MOST_HOPS:
        return [digit * place for digit, place in places if digit]
    return [place for digit, place in places for _ in range(digit)]


def cards(answer: int, unit: int, least: int, most: int, progress: Progress) -> "list[int]":
    """All are whole units, so none stands out. Children count a group too many, or too few."""
    count = answer // unit
    slips = [each for each in (count - 2, count + 2) if least <= each <= most]
    return [unit * each for each in progress.cards(Question((), count), least, most, slips)]


class Blanks:
    """A set of them. Each is worked out when it is wanted, since ten would take 3 KB."""

    def __init__(self, texts: "list[str]") -> None:
        self.texts = texts

    def __getitem__(self, index: int) -> Blank:
        return Blank(self.texts[index])
