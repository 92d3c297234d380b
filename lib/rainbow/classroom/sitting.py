"""One child at one lesson: their level and their set of ten, which is kept in their record."""

from rainbow.app import DOOR, App
from rainbow.classroom.child import Child, Kept, new_set
from rainbow.classroom.record import CHECK_UP, PATH
from rainbow.scene import Scene
from rainbow.words import translatable, translate
from rules.lessons import SET, Progress, Question, chance_from
from rules.type_names import Any, Sequence


class Sitting:
    """`lesson` is a class of rainbow.lesson.Lesson. An only child is the first of the six."""

    checking = False  # whether this is a check-up, which has no worked answers

    def __init__(self, app: App, lesson: Any) -> None:
        self.app, self.lesson = app, lesson
        self.levels = len(lesson.captions)
        self.on_path = app.activity in (PATH, CHECK_UP)
        self.newly_mastered = False  # this level, by the set that has just ended
        self._dealt: tuple[int, int] | None = None
        self._questions: Sequence[Question] = ()
        self._begun = self._warned = False
        self._news = ""  # to be told once
        # One for each level, which is the same at each look.
        self._fresh = [new_set(app.random_bytes) for _ in range(self.levels)]
        if not self.on_path and Child(app.saves, 0).is_crowded_out(app.activity):
            app.module("rainbow.classroom.old_lessons").make_way(app.saves)
        self.load()

    def scene(self) -> Scene:
        """The one for where the child is now."""
        raise NotImplementedError

    def leave(self) -> None:
        """Menu was pressed during a set, or at its end."""

    def to_the_door(self) -> None:
        """Of the path, which takes the lesson's place."""
        self.app.leave_for(DOOR, self.app.activity)

    def follow_on(self) -> None:
        """Roll was pressed at the end of a set."""

    @property
    def along(self) -> int:
        """How much of the way they have come, out of 128."""
        return 128 * self.progress.done // SET

    @property
    def questions(self) -> "Sequence[Question]":
        if self._dealt != (self.level, self.progress.seed):
            self._dealt = self.level, self.progress.seed
            self._questions = self.lesson.deal(self.level, chance_from(self.progress.seed))
        return self._questions

    @property
    def question(self) -> Question:
        return self.questions[self.progress.done]

    def forget_questions(self) -> None:
        """They are dealt again, just the same, when they are next needed."""
        self._dealt, self._questions = None, ()

    def load(self) -> None:
        """For the child who has the device."""
        app = self.app
        child = self.child = Child(app.saves, app.child or 0)
        self.name, given = app.activity, app.settings.level
        self._waiting = self._waiting_sets()
        own = child.level(self.name) or self._waiting and self._waiting.level
        self.level = min((given or own if app.locked else own or given) or 1, self.levels)
        if kept := child.kept_in(app.activity, self.level):
            self.name, self.level = kept.lesson, min(kept.level, self.levels)
        app.sound.activity = self.name  # the path speaks if its lesson can
        self.progress = kept.progress if kept else self._set_at(self.level)
        resuming = app.in_progress or kept and app.child is not None
        self.playing = bool(app.locked or resuming)  # as against choosing a level

    def begin(self) -> None:
        """What waits for a scene to be on show."""
        begun, self._begun = self._begun, True
        if not begun and self.playing and not self.app.saves.problem:  # or newer saves would go
            self.save()
        if self._news and not self._warned:
            self._warned = True
            self.app.tell("oops", translate(self._news))

    def play(self, level: int) -> None:
        """Carries on with the set at this level, or deals a new one."""
        if level != self.level or self.progress.finished:
            self.progress = self._set_at(level)
        self.level, self.playing = level, True
        self.save()

    def hand_over(self) -> None:
        self.child.give_up(self.app.activity)
        if self._waiting:
            self._waiting = None
            self.app.saves.erase(self.name)
        self.progress = new_set(self.app.random_bytes)
        self.save()

    def note_miss(self, question: str, right: "int | str", said: "int | str") -> None:
        """For the teacher's list. It is saved with the mark."""
        self.child.note_miss(self.name, self.level, question, right, said)

    def mark(self, answer: int) -> None:
        right_first_time = self.progress.mark(self.question, answer)
        if right_first_time is not None:
            self.child.count(right_first_time)
        if self.progress.finished:
            self._note_finish()
        self.save()

    def save(self) -> None:
        app, child = self.app, self.child
        waiting = self._waiting
        if not (waiting and waiting.has(self.level, self.progress)):
            child.keep(Kept(self.name, self.level, self.on_path, self.progress))
        if not self.on_path:
            child.set_level(self.name, self.level)
        problem = child.save()
        self._news = problem or self._news
        if waiting and not (problem or waiting.has(self.level, self.progress)):
            waiting.forget(self.level)
        if self.playing and app.child is None and not problem:
            app.resume_here()
        else:
            app.do_not_resume()

    def _note_finish(self) -> None:
        child, right = self.child, self.progress.score[0]
        child.note_set(self.name, self.level, right, SET)
        self.newly_mastered = child.note_best(self.name, self.level, right)

    def _set_at(self, level: int) -> Progress:
        kept = self.child.kept_in(self.app.activity, level)
        if kept and not kept.progress.finished:
            return kept.progress
        if self._fresh[level - 1].score[1]:
            self._fresh[level - 1] = new_set(self.app.random_bytes)
        return self._waiting and self._waiting.sets.get(level) or self._fresh[level - 1]

    def _waiting_sets(self) -> Any:
        app = self.app
        if self.on_path or self.child.number or self.child.unreadable or app.load() is None:
            return None
        older = app.module("rainbow.classroom.format_1")
        try:
            return older.WaitingSets(app.saves, self.name)
        except ValueError:
            app.erase()
            self._news = translatable("This lesson's save could not be read, so it starts again.")
            return None


class InCourse:
    """What every scene of a lesson does for Menu and for the teacher."""

    course: Sitting
    asks_who = True

    def join(self, course: Sitting) -> None:
        self.course, self.level = course, course.level
        self.levels = 0 if course.on_path else course.levels

    def go_on(self) -> None:
        self.course.app.restart(self.course.scene())

    def back(self) -> None:
        if self.course.playing:
            self.course.leave()
        else:
            self.course.app.back()

    def shown(self) -> None:
        self.course.begin()

    def give_way(self) -> None:
        self.course.forget_questions()

    def hand_over(self) -> None:
        self.course.hand_over()

    def set_level(self, level: int) -> None:
        self.course.play(level)
