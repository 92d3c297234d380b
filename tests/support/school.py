"""Devices whose children work for weeks, with a tally that owes nothing to the book."""

import random
from collections import Counter

from classbook import history, merging, sending
from desktop.book import cable
from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child
from rainbow.classroom.on_path import move, next_step
from rainbow.saves import Saves
from rules.path import STEPS, Place

NAMES = [f"Made-up {letter}{number}" for letter in "ABCD" for number in "uvwxyz"]


def work(nvm, animal, sets, chance):
    """Whole sets on the path, saved as a lesson saves them. Returns them for the tally."""
    child, done = Child(Saves(nvm), animal), []
    if not child.step(26):
        move(child, Place(chance.randrange(30)))
    for _ in range(sets):
        lesson, level = next_step(child)
        right = chance.choice((4, 6, 8, 9, 9, 10, 10))
        child.note_set(lesson, level, right, 10)
        child.note_best(lesson, level, right)
        if right < 10:
            child.note_miss(lesson, level, f"{right}+?=10", 10 - right, 11 - right)
        done.append((lesson, level, right, 10))
    assert child.save() == ""
    return done


def used(*sets, seed=1):
    """Saves in which each child has done so many."""
    nvm, chance = Nvm(), random.Random(seed)
    for animal, count in enumerate(sets):
        work(nvm, animal, count, chance)
    return nvm


def read(book, device, number=1, **how):
    return merging.take(book, cable.read(cable.Console(device)), number, **how)


def send(book, device, number=1):
    """Returns the refusals."""
    read(book, device, number)
    requests = sending.requests(sending.orders(book, number), book.device(number)["edition"])
    refusals = cable.send(cable.Console(device), requests)
    read(book, device, number)
    return refusals


def sets_of(book):
    return {
        each["name"]: Counter(tuple(row[1:]) for row in history.rows(each, "sets"))
        for each in book.pupils
    }


def step_of(nvm, animal):
    return STEPS.index(next_step(Child(Saves(nvm), animal))) + 1
