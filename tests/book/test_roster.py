"""A list of pupils, as people really save it. Every name is made up."""

import pytest

from classbook import Fault, roster
from classbook.book import Book

PUPILS = [("Zoë", "O’Neil"), ("Bo", "de la Paz"), ("Kit", "Child"), ("Bo", "Reed")]
NAMES = [f"{first} {last}" for first, last in PUPILS]


def rows(heading, form, end="\n"):
    lines = [form.format(first=a, last=b, n=n) for n, (a, b) in enumerate(PUPILS, 1)]
    return end.join([*filter(None, heading.split("\n")), *lines]) + end


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize(
    ("heading", "form"),
    [
        ("", "{first} {last}"),
        ("", "{n}. {first}  {last}\xa0"),
        ("", "{first}\t{last}"),
        ("", "{first},{last}"),
        ("", "{n};{first};{last};2B"),
        ("\ufeffName", "{first} {last}"),
        ("Class 2B\nPupils", "“{first} {last}”"),
        ("Mrs Green's class", "{first} {last}"),
        ("Name", '"{last}, {first}"'),
        ("Student name", "{last}, {first}"),
        ("Year 2 register,,\n,,\nSURNAME,FORENAME,UPN", "{last},{first},X{n}"),
        ("sep=;\nFirst Name;Last Name;Parent name", "{first};{last};Al Other"),
        ("id|first_name|last_name", "{n}|{first}|{last}"),
        ("Apellidos\tNombre\tGrupo", "{last}\t{first}\t2B"),
        ("Pupil's name,Address,Note", '{first} {last},"{n} Long Lane,\nLittle Town","says ""hi"""'),
    ],
)
def test_each_way_of_saving_it_gives_the_same_class(heading, form, end):
    assert roster.readings(rows(heading, form, end).encode()) == [NAMES]


@pytest.mark.parametrize(
    ("heading", "form"),
    [
        ("", "{last}, {first}"),
        ("", "{first} {last},Al {last}"),
        ("Oak 2026", "{first} {last}"),
        ("Legal first name,Preferred first name,Surname", "X{first},{first},{last}"),
    ],
)
def test_where_it_is_unclear_the_right_class_is_among_the_choices(heading, form):
    options = roster.readings(rows(heading, form).encode())
    assert len(options) > 1 and NAMES in options


def test_a_total_is_no_pupil_and_odd_names_are_kept_as_typed():
    typed = '=1+1\n<b>\nRobert "Bobby" Lee\nTotal: 3\n'
    assert roster.readings(typed.encode()) == [["=1+1", "<b>", 'Robert "Bobby" Lee']]
    assert roster.readings(b"Ana, Bo, Kit") == [["Ana", "Bo", "Kit"]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"Name\n\n", "no names"),
        ("Zoë".encode("cp1252"), "UTF-8"),
        ("Ana".encode("utf-16-le"), "UTF-8"),
        (b"PK\3\4\0\0", "UTF-8"),
        (b"x" * 61, "too long"),
        (b"Ana\n" * 60_000, "too large"),
    ],
    ids=range(7),
)
def test_a_list_that_will_not_do_is_refused_with_the_cause(data, cause):
    with pytest.raises(Fault, match=cause):
        roster.readings(data)


def test_the_same_list_again_adds_only_a_late_joiner_and_forty_is_the_most():
    book = Book()
    assert (book.enrol(["Bo", "Bo", "Kit"]), book.enrol(["Bo", "Kit", "Bo", "Ana"])) == (3, 1)
    with pytest.raises(Fault, match="40 pupils at most, and that would make 41"):
        book.enrol([str(each) for each in range(37)])
    assert len(book.pupils) == 4
