"""The class: its pupils, the devices that they sit at, and what waits to be sent to those."""

import os
import time
from binascii import hexlify

from classbook import Entry, Fault, history
from rainbow.classroom.record import ANIMALS
from rainbow.words import translatable
from rules.path import STEPS

MOST_PUPILS, LONGEST_NAME = 40, 60
SEATS = len(ANIMALS)
_TOO_MANY = translatable("A class has {most} pupils at most, and that would make {count}.")
_FULL = translatable("Device {number} has six children already. Move one of them first.")
_NO_DEVICE = translatable("The devices are numbered 1 to {most}.")
_TOO_FEW = translatable("{count} pupils need at least {least} devices, since six can share one.")
_GONE = translatable("That pupil is no longer in the book.")
_BAD_NAME = translatable("A name has 1 to {most} letters.")


def new_mark() -> str:
    return hexlify(os.urandom(4)).decode()


class Book:
    def __init__(self, contents: "Entry | None" = None) -> None:
        self.contents: Entry = contents or {
            "mark": new_mark(),
            "edition": 0,
            "pupils": [],
            "devices": [],
            "settings": None,
            "forgotten": [],
        }
        self.pupils: list[Entry] = self.contents["pupils"]
        self.devices: list[Entry] = self.contents["devices"]

    def next_edition(self, after: int = 0) -> int:
        """It follows the clock, so an older copy of the book still outranks what it sent."""
        self.contents["edition"] = max(self.contents["edition"] + 1, after + 1, int(time.time()))
        return int(self.contents["edition"])

    def pupil(self, mark: str) -> Entry:
        for pupil in self.pupils:
            if pupil["id"] == mark:
                return pupil
        raise Fault(_GONE)

    def device(self, number: int) -> Entry:
        """It is added if it is new, with any that come before it."""
        if not 0 < number <= MOST_PUPILS:
            raise Fault(_NO_DEVICE, most=MOST_PUPILS)
        while len(self.devices) < number:
            self.devices.append(
                {"hardware": "", "read": "", "edition": 0, "children": 0, "held": [["", 0]] * SEATS}
            )
        return self.devices[number - 1]

    def seated(self, number: int) -> "list[Entry | None]":
        """Who is each animal of that device."""
        seats: list[Entry | None] = [None] * SEATS
        for pupil in self.pupils:
            if pupil["device"] == number:
                seats[pupil["animal"]] = pupil
        return seats

    def add(self, name: str) -> Entry:
        pupil: Entry = {"id": new_mark(), "name": name, "device": 0, "animal": 0, "since": 0}
        pupil.update({"records": {}, "current": "", "moving": "", "coming": {}, "orders": None})
        pupil.update(
            {"sets": "", "misses": "", "steps": "", "check_ups": "", "right": 0, "asked": 0}
        )
        self.pupils.append(pupil)
        return pupil

    def enrol(self, names: "list[str]") -> int:
        """Adds those that it lacks, and says how many. Two in one list may have the same name."""
        known, new = [each["name"] for each in self.pupils if each["name"]], []
        count = len(known)
        for name in names:
            if name in known:
                known.remove(name)
            else:
                new.append(name)
        if count + len(new) > MOST_PUPILS:
            raise Fault(_TOO_MANY, most=MOST_PUPILS, count=count + len(new))
        for name in new:
            self.add(name)
        return len(new)

    def rename(self, mark: str, name: str) -> None:
        pupil, name = self.pupil(mark), " ".join(name.split())
        count = len([each for each in self.pupils if each["name"] and each is not pupil]) + 1
        if not 0 < len(name) <= LONGEST_NAME:
            raise Fault(_BAD_NAME, most=LONGEST_NAME)
        if count > MOST_PUPILS:
            raise Fault(_TOO_MANY, most=MOST_PUPILS, count=count)
        pupil["name"] = name

    def share_out(self, devices: int) -> None:
        """Seats those who have no device, in the list's order and as evenly as can be."""
        waiting = [each for each in self.pupils if each["name"] and not each["device"]]
        if not 0 < devices <= MOST_PUPILS:
            raise Fault(_NO_DEVICE, most=MOST_PUPILS)
        taken = [SEATS - self.seated(number + 1).count(None) for number in range(devices)]
        if (count := sum(taken) + len(waiting)) > SEATS * devices:
            raise Fault(_TOO_FEW, count=count, least=-(-count // SEATS))
        places = []
        for _ in waiting:
            emptiest = taken.index(min(taken))
            taken[emptiest] += 1
            places.append(emptiest + 1)
        for pupil, number in zip(waiting, sorted(places)):
            self.move(pupil["id"], number)

    def move(self, mark: str, number: int, animal: "int | None" = None) -> None:
        """To that device, or with 0 to none. Whoever is that animal takes their place."""
        pupil, seats = self.pupil(mark), self.seated(number) if number else [None] * SEATS
        if animal is None:
            if pupil["device"] == number:
                return
            if None not in seats:
                raise Fault(_FULL, number=number)
            animal = seats.index(None) if seats[pupil["animal"]] else pupil["animal"]
        if number:
            self.device(number)
        if seats[animal] is not pupil:
            if other := seats[animal]:
                self.reseat(other, pupil["device"], pupil["animal"])
            self.reseat(pupil, number, animal)

    def reseat(self, pupil: Entry, number: int, animal: int) -> None:
        """Their record follows at the next sending."""
        pupil["device"], pupil["animal"], pupil["since"] = number, animal, self.next_edition()
        pupil["moving"], pupil["coming"] = pupil["moving"] or pupil["current"], {}

    def recognise(self, unnamed: str, mark: str) -> None:
        """A child who was found on a device is that pupil, who takes their work and their seat."""
        found, pupil = self.pupil(unnamed), self.pupil(mark)
        for kind in history.KINDS:
            for row in history.rows(found, kind):
                history.add(pupil, kind, row)
        pupil["right"] += found["right"]
        pupil["asked"] += found["asked"]
        pupil["records"].update(found["records"])
        if found["device"]:
            self.reseat(pupil, found["device"], found["animal"])
        pupil["current"] = found["current"]
        self.pupils.remove(found)

    def guide(self, marks: "list[str]", step: int = 0, check_up: bool = False) -> None:
        """Orders a step, counted from 1, or a check-up. With neither, it takes an order back."""
        pupils, edition = [self.pupil(mark) for mark in marks], self.next_edition()
        for pupil in pupils:
            order = {"step": list(STEPS[step - 1]) if step else None, "check_up": check_up}
            pupil["orders"] = dict(order, edition=edition) if step or check_up else None

    def choose_settings(self, values: Entry) -> None:
        """For every device. How many children each has is the book's own affair."""
        values = {name: value for name, value in values.items() if name != "children"}
        self.contents["settings"] = {"values": values, "edition": self.next_edition()}

    def erase(self, mark: str) -> None:
        """Only their records' random marks stay, so that no reading brings them back."""
        pupil = self.pupil(mark)
        self.forget([key[-8:] for key in pupil["records"]])
        self.pupils.remove(pupil)

    def forget(self, marks: "list[str]") -> None:
        self.contents["forgotten"] = sorted(set(self.contents["forgotten"] + marks))
