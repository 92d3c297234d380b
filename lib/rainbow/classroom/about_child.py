"""A menu of the teacher's that is about one child."""

from rainbow.classroom import reports
from rainbow.classroom.child import Child
from rainbow.classroom.on_path import place_of
from rainbow.classroom.teacher_pages import Choices
from rainbow.scene import Scene
from rainbow.words import translate
from rules.path import STEPS


class AboutChild(Choices):
    def __init__(self, teacher: Scene, number: int) -> None:
        super().__init__(teacher)
        self.number, self.name = number, translate(reports.NAMES[number])

    def shown(self) -> None:
        self.child = Child(self.app.saves, self.number)
        self.step = min(place_of(self.child).step, len(STEPS) - 1)
