"""A made-up class, to look at before there are any devices. Its work is simulated."""

from classbook import merging
from classbook.book import Book
from classbook.reading import Reading, Shelf
from rainbow.classroom.child import FIRST_CHECK_UP, LATEST_CHECK_UP, Child
from rainbow.classroom.on_path import move, place_of
from rules.lessons import SET, chance_from
from rules.path import STEPS, Place
from rules.type_names import Any, Chance

_NAMES = (
    "Acorn Basil Clover Daisy Elm Fern Ginger Hazel Iris Juniper Kale Laurel "
    "Maple Nettle Olive Poppy Quince Rowan Sage Thyme Umber Violet Willow Yarrow"
)
# Those who meet a step that is too hard for them, with a question that they miss there.
_HARD = {
    (2, 9, 16): (("make_ten", 3), "{a}+?=10", 10),
    (5, 19): (("take_away", 3), "9-{a}=?", 9),
    (13,): (("add", 4), "{a}+8=?", -8),
}
_ABSENT = 22  # in the last week


def made_up(dates: "list[str]") -> Book:
    """Four devices, which were read on each of those days."""
    book, chance = Book(), chance_from(7)
    book.enrol(_NAMES.split())
    book.share_out(4)
    shelves: list[Any] = [Shelf({}) for _ in range(4)]
    for week, date in enumerate(dates):
        for number in range(len(book.pupils)):
            if number != _ABSENT or date != dates[-1]:
                _work(Child(shelves[number // 6], number % 6), number, chance)
        for device, shelf in enumerate(shelves, 1):
            label = bytes.fromhex(book.contents["mark"]) + bytes((device, 1, 0, 0, 0))
            shelf.put("@class", label)
            merging.take(book, Reading(shelf.records, 6, date, week), device)
    return book


def _work(child: Child, number: int, chance: Chance) -> None:
    """A week of it, after a check-up."""
    hard, question, whole = ([_HARD[who] for who in _HARD if number in who] + [(None, "", 0)])[0]
    if not child.step(FIRST_CHECK_UP):
        start = STEPS.index(hard) - 4 - chance(4) if hard else 3 + chance(28)
        move(child, Place(start))
        for which in (FIRST_CHECK_UP, LATEST_CHECK_UP):
            child.set_step(which, STEPS[start])
    place = place_of(child)
    for _ in range(4):
        step = STEPS[place.next_step]
        right = 4 + chance(3) if step == hard else 9 + chance(2) - (place.tries < 2) * chance(2) * 2
        child.note_set(step[0], step[1], right, SET)
        child.note_best(step[0], step[1], right)
        for a in (3 + chance(3), 6 + chance(3)) if step == hard else ():
            answer = abs(whole - a)
            child.note_miss(
                step[0], step[1], question.format(a=a), answer, answer + 1 - 2 * chance(2)
            )
        place = place.after(right)
    move(child, place)
    child.save()
