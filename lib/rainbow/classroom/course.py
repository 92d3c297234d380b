"""The way through a lesson: who is there, which level, ten questions, and the end of the set."""

from rainbow.classroom.child import ASKED
from rainbow.classroom.sitting import Sitting
from rainbow.scene import Scene

# What led to the questions, and what was loaded in case the lesson needs it, which then holds it.
_SPARE = (
    "rainbow.menu", "rainbow.classroom.levels", "rainbow.classroom.station",
    "rainbow.activities.path", "rainbow.classroom.bands", "rainbow.digits",
    "rainbow.classroom.sum_lesson",
)  # fmt: skip


class Course(Sitting):
    def scene(self) -> Scene:
        app, progress = self.app, self.progress
        if app.settings.children > 1 and (app.child is None or app.passed_round):
            return self._door()
        checking = self.on_path and self.child.step(ASKED)
        if not (self.playing or checking):
            return app.module("rainbow.classroom.levels").Levels(self)
        app.loader.let_go(*_SPARE)
        if checking:
            return app.module("rainbow.classroom.checking").CheckUp(app, self.lesson).scene()
        if progress.finished:
            return app.module("rainbow.classroom.finish").Finish(self)
        progress.part = min(progress.part, len(self.question.answers) - 1)
        return self.lesson(self)

    def leave(self) -> None:
        app = self.app
        if self.on_path or app.child is not None and (app.locked or self.progress.finished):
            self._step_out()
        elif not app.locked:
            self.playing = False
            self.save()
            app.restart(self.scene())

    def follow_on(self) -> None:
        if self.on_path or self.app.child is not None:
            self._step_out()
        else:
            self.play(self.level)
            self.app.restart(self.scene())

    def _step_out(self) -> None:
        """After a whole set, the device is for the next child."""
        if self.progress.finished:
            self.child.put_away_finished()
            self.child.save()
            self.app.passed_round = True
        if self.on_path:
            self.to_the_door()
        else:
            self.app.restart(self._door())

    def _door(self) -> Scene:
        station = self.app.module("rainbow.classroom.station")
        return station.door(self.app, None if self.on_path else self)
