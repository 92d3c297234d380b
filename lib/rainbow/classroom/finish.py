"""The end of a set."""

from rainbow import sound
from rainbow.classroom.bands import draw_rainbow
from rainbow.classroom.record import animal
from rainbow.classroom.sitting import InCourse, Sitting
from rainbow.controls import ROLL
from rainbow.font import MEDIUM, SMALL
from rainbow.lights import GO, Lights
from rainbow.scene import Scene
from rainbow.screen import CENTRE, RIGHT, Screen
from rainbow.sound import Tune
from rainbow.words import translate
from rules.lessons import MASTERY, SET

# From that score up. Each is a good thing to get.
PRIZES: "tuple[tuple[int, str, Tune], ...]" = (
    (0, "children/sprout", sound.RIGHT),
    (6, "children/flower", sound.RAINBOW),
    (MASTERY, "children/sun", sound.FANFARE),
)
_STAR_MS = 200


class Finish(InCourse, Scene):
    """Everyone gets ten stars, solid for those that were right first time, and then a prize."""

    def __init__(self, course: Sitting) -> None:
        Scene.__init__(self, course.app)
        self.join(course)
        self.score = course.progress.score[0]
        self.best = max(self.score, course.child.best(course.name, course.level))
        self.mastered = course.child.mastered
        _, self.prize, self.tune = [each for each in PRIZES if self.score >= each[0]][-1]
        self.animate(SET * _STAR_MS)

    def shown(self) -> None:
        if self.is_animating() and not self.age:
            self.app.sound.play(self.tune)
            self.app.sound.say(
                "Your rainbow is growing!" if self.course.newly_mastered else "All done. Good work!"
            )
        InCourse.shown(self)

    def press(self, key: int) -> None:
        if key == ROLL:
            self.course.follow_on()

    def light(self, lights: Lights) -> None:
        lights.rainbow(self.motion)
        if not self.is_animating():
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        course, counting = self.course, bool(self.motion)
        draw_rainbow(screen, self.mastered - (counting and course.newly_mastered), 64)
        if self.app.child is not None:
            screen.picture(animal(self.app.child), 15, 21)
        elif self.score >= MASTERY:
            screen.sparkles(self.motion, ((8, 10), (20, 24)))
        solid = 0
        for star in range(self.motion // _STAR_MS + 1 if counting else SET):
            slipped = course.progress.slipped(star)
            solid += not slipped
            picture = "prize_hollow" if slipped else "prize"
            screen.picture(picture, 7 + star * 12 + star // 5 * 5, 42)
        score = translate("{right} of {asked}", right=solid, asked=SET)
        screen.text(score, 58, 50, CENTRE, MEDIUM if MEDIUM.fits(score, 80) else SMALL)
        if not counting:
            screen.picture(self.prize, 113, 20)
            screen.picture("trophy_small", 109, 59)
            screen.text(str(self.best), 128, 55, RIGHT)
        if not self.is_animating():
            screen.picture("roll_small", 4, 59)
