from rainbow.answers import Pick
from rainbow.lesson import Course, Lesson
from rainbow.lesson_pictures import draw_frames
from rules.lessons import Question, deal


def questions(level, chance):
    numbers = deal(range(1, 5 * level + 1), chance)
    return [Question((number,), 2 * number) for number in numbers]


class Doubles(Lesson):
    captions = ("To 5", "To 10")
    deal = staticmethod(questions)

    def prepare(self):
        self.half = self.steps = self.given[0]
        course = self.course
        return Pick(course.progress.cards(course.question, 1, 20, mistakes=[self.half]))

    def draw_question(self, screen):
        screen.number(f"{self.half}+{self.half}", 64, 5, 128)

    def draw_working(self, screen, step):
        draw_frames(screen, 5, self.half, self.half + step, 10 * self.level)
        screen.number(self.half + step, 64, 36, 60)


def start(app):
    return Course(app, Doubles).scene()
