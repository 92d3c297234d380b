"""The menu of a lesson's levels."""

from rainbow.classroom.sitting import InCourse, Sitting
from rainbow.menu import Entry, Menu


class Levels(InCourse, Menu):
    def __init__(self, course: Sitting) -> None:
        Menu.__init__(self, course.app)
        self.join(course)
        self.highlight = course.level - 1

    def entries(self) -> "list[Entry]":
        return [self._entry(level) for level in range(1, self.levels + 1)]

    def _entry(self, level: int) -> Entry:
        def play() -> None:
            self.course.play(level)
            self.go_on()

        lesson = self.course.lesson
        return lesson.icon_of(level), lesson.captions[level - 1], play
