"""A lesson's part in a check-up: one question, asked once, which counts for nothing else."""

from rainbow.classroom.child import ANSWERS, ASKED, BY_TEACHER, NEW_ANSWER, TALLY
from rainbow.classroom.sitting import Sitting
from rainbow.scene import Scene
from rules.lessons import SET, Progress


class CheckUp(Sitting):
    checking = True

    def load(self) -> None:
        super().load()
        child = self.child
        self.name, self.level = child.step(ASKED) or ("", 0)
        self.app.sound.activity = self.name
        self.playing, self.asked = True, child.data[TALLY] % BY_TEACHER
        # One set serves each step. Going down it and up again, no question comes twice running.
        self.progress = Progress(int.from_bytes(child.mark[:3], "big") ^ child.set_count)
        self.progress.done = abs(self.asked % (2 * SET - 2) - SET + 1)

    @property
    def along(self) -> int:
        return 5 * self.asked

    def scene(self) -> Scene:
        if self.child.data[TALLY] < NEW_ANSWER:
            return self.lesson(self)
        self.app.open(self.app.activity)
        return self.app.scene

    def leave(self) -> None:
        self.to_the_door()

    def note_miss(self, question: str, right: "int | str", said: "int | str") -> None:
        pass

    def mark(self, answer: int) -> None:
        right, data = self.progress.mark(self.question, answer), self.child.data
        if right is not None:
            data[ANSWERS + self.asked // 8] |= right << self.asked % 8
            data[TALLY] += 1 + NEW_ANSWER
            self.save()

    def hand_over(self) -> None:
        data = self.child.data  # with no answers, the first question is chosen anew
        data[ANSWERS : TALLY + 1] = bytes((0, 0, 0, data[TALLY] & BY_TEACHER | NEW_ANSWER))
        self.save()

    def save(self) -> None:
        self._news = self.child.save() or self._news
        if self.app.child is None:
            self.app.resume_here()
