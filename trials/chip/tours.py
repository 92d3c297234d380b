"""Long visits by the keys. After every press the chip must show what the simulator shows."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from desktop.chip.games import MOST_PRESSES, next_key
from desktop.chip.twin import Mismatch, Twin
from desktop.driving.answers import DICE_KEYS, answer_keys
from desktop.driving.visitor import Activity
from rules.check_up import MOST_QUESTIONS
from rules.path import STEPS
from rules.roll_a_rainbow import CHOOSING
from rules.seats import COMPUTERS, ROLES, adds
from trials.bench import activities
from trials.chip.run import RESTART_MS, Run

FRAME_GAP_MS = 50  # the strips of one frame follow each other more closely than this
LOOK_MS = 600  # at a question or a menu, before choosing
CHORD = "1+3", 3200
CHILDREN = 6
# A person follows each computer, so that the game comes to rest after every turn.
SEATS = "perfect, digits, easy, child, medium, device"
HEAVIEST = {"players": 6, "seats": SEATS, "target": 100, "times": 100, "final_round": True}
ROUNDS = 2  # at least


class Tourist:
    """Works both devices, and keeps the run's figures."""

    def __init__(self, run: Run, twin: Twin) -> None:
        self.run, self.twin = run, twin
        self._reloads = 0  # those that are accounted for

    @property
    def scene(self) -> object:
        return self.twin.simulator.app.scene

    @property
    def is_asked(self) -> bool:
        return hasattr(self.scene, "answer")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.twin.press(key)
            self.check_for_a_restart()

    def check_for_a_restart(self) -> None:
        if self.twin.chip.reloads > self._reloads:
            self._reloads = self.twin.chip.reloads
            self.run.faults.append(f"a restart fell in play, at {self.twin.whereabouts}")

    def open(self, name: str, key: str) -> None:
        """Times the key, and a Roll that leads on to more code, as one opening."""
        reloads, erases = self.twin.chip.reloads, self.twin.chip.erases
        try:
            millis = self._until_drawn(key)
            if self._is_setting_up(name):
                millis = max(millis, self._until_drawn("roll"))
        finally:
            self._reloads += self.twin.chip.reloads - reloads
        restarted = self.twin.chip.reloads > reloads
        times = self.run.reports if name == "reports" else self.run.openings
        name += " (with a rewrite of the saves)" * (self.twin.chip.erases > erases)
        (self.run.restarts if restarted else times).append((millis, name))

    def _is_setting_up(self, name: str) -> bool:
        if name in ("roll_a_rainbow", "rainbow_dice"):
            return not hasattr(self.scene, "game")
        if name in ("path", "check_up"):
            return not self.is_asked  # Roll opens the lesson
        return name not in ("settings", "reports", "who is next") and hasattr(self.scene, "entries")

    def _until_drawn(self, key: str) -> float:
        """Milliseconds from the key going down to the end of the first new frame."""
        twin, chip = self.twin, self.twin.chip
        chip.wait(LOOK_MS)
        start, reloads = chip.millis, chip.reloads
        frames = len(chip.screen_times)
        twin.send(key)
        while (len(chip.screen_times), chip.reloads) == (frames, reloads):
            if chip.millis - start > RESTART_MS:
                break
            chip.wait(20)
        chip.wait(300)
        lit_for = 0
        while chip.reloads > reloads and lit_for < 100 and not chip.failed:
            chip.wait(10)  # a restart keeps the screen off until its first frame is whole
            lit_for = lit_for + 10 if chip.pixels.any() else 0
        restarted = chip.millis - start - lit_for if chip.reloads > reloads else 0
        twin.catch_up()
        times = [time for time in chip.screen_times if time > start]
        ends = [early for early, late in pairwise(times) if late - early > FRAME_GAP_MS]
        return restarted or (ends + times[-1:] + [start])[0] - start

    def move(self, slipping: bool = True) -> None:
        """Answers what is asked, wrongly at first if `slipping`, or else rolls or banks."""
        scene = self.twin.simulator.app.scene
        if not self.is_asked:
            self.press(next_key(self.twin))
        elif scene.stage or getattr(scene, "leading_in", False):
            self.press("bank" if "bank" in self.twin.simulator.icons else "roll")  # Bank trades
        else:
            self.twin.chip.wait(LOOK_MS)
            *keys, last = answer_keys(scene, correctly=scene.misses > 0 or not slipping)
            self.press(*keys)
            checking = getattr(getattr(scene, "course", None), "checking", False)
            (self.lead_on if checking else self.press)(last)

    def lead_on(self, key: str) -> None:
        """To an opening that comes after an animation, and so is not timed."""
        reloads = self.twin.chip.reloads
        self.twin.press(key)
        restarts = self.twin.chip.reloads - reloads
        self._reloads += restarts
        self.run.untimed += [bool(restarts)]

    def visit(self, activity: Activity) -> None:
        """Opens it, plays a little and goes home."""
        self.press(*activity.route[:-1])
        self.open(activity.name, activity.route[-1])
        for _ in range(4 * (activity.name != "settings")):
            self.move()
        while any(self.twin.simulator.colours["menu"]):
            leaves = activity.name in ("path", "check_up")  # for the door, which is an opening
            (self.lead_on if leaves else self.press)("menu")

    def call_the_teacher(self) -> None:
        self.twin.hold(*CHORD)
        self.check_for_a_restart()
        if "next_child" not in self.twin.simulator.icons:
            raise Mismatch(f"the teacher's screen did not open, at {self.twin.whereabouts}")


@contextmanager
def touring(run: Run, **settings: object) -> Iterator[Tourist]:
    with run.twin(**settings) as twin:
        tourist = Tourist(run, twin)
        try:
            yield tourist
            run.faults += twin.chip.finish()
        finally:
            tourist.check_for_a_restart()
            run.lowest_heap = twin.chip.lowest_heap


def every_activity(run: Run) -> None:
    """Each is opened new, and then each is resumed."""
    with touring(run) as tourist:
        for activity in [*activities()] * 2:
            tourist.visit(activity)


def game(run: Run) -> None:
    """The heaviest game from a fresh start, where there is nothing that a restart could free."""
    with touring(run, **HEAVIEST) as tourist:
        _play_the_heaviest_game(tourist)


def heaviest(run: Run) -> None:
    """The same after every other activity."""
    with touring(run, **HEAVIEST) as tourist:
        for activity in activities()[1:]:
            tourist.visit(activity)
        _play_the_heaviest_game(tourist)


def _play_the_heaviest_game(tourist: Tourist) -> None:
    """Until every page has been opened in a turn of every kind of seat."""
    twin, unseen = tourist.twin, set(ROLES)
    tourist.open("roll_a_rainbow", "1")
    game = twin.simulator.app.first_scene.game

    def is_due() -> bool:
        """Its helper is at work: a computer has dice to choose from, or a child has a sum."""
        role = game.roles[game.seat]
        return role in unseen and game.phase == CHOOSING and adds(role) == tourist.is_asked

    for _ in range(MOST_PRESSES):
        if not unseen and game.turns >= ROUNDS * len(ROLES) or game.winner is not None:
            break
        if is_due():
            role = game.roles[game.seat]
            twin.stop_early = None
            _open_every_page(tourist, role)
            if game.roles[game.seat] == role:  # a computer plays on while the chord is held
                unseen.remove(role)
            tourist.press("menu")
        else:
            twin.stop_early = lambda: is_due() and game.roles[game.seat] in COMPUTERS
            tourist.move()
    if unseen:
        raise Mismatch(f"the game ended with no page opened for {', '.join(sorted(unseen))}")


def _open_every_page(tourist: Tourist, role: str) -> None:
    """Those of the pause menu, and the teacher's both over that menu and over the turn itself."""
    twin = tourist.twin
    if adds(role):
        tourist.press("menu")  # from the sum to the table
    tourist.press("menu")
    pause = tourist.scene
    for keys in ("2", "31"):  # the scores and the rules, to their last pages
        tourist.press(*keys)
        while tourist.scene is not pause:
            tourist.press("roll")
    tourist.press("4", "menu", "5", "menu")  # the coach, and "Give up this game?"
    tourist.call_the_teacher()
    tourist.press("menu")
    if role in COMPUTERS:
        twin.send("1")  # it plays on at once, so there is nothing still to compare
    else:
        tourist.press("1", *["roll"] * adds(role))
    tourist.call_the_teacher()


def path(run: Run) -> None:
    """Six children take the steps in turn. After each round the teacher moves them all on."""
    with touring(run, children=CHILDREN, lock="path") as tourist:
        for first in range(0, len(STEPS), CHILDREN):
            steps = STEPS[first : first + CHILDREN]
            _move_on(tourist, [CHILDREN if first else child for child in range(len(steps))])
            for key, (lesson, level) in zip(DICE_KEYS, steps, strict=False):
                tourist.press(key)
                tourist.open(f"{lesson} {level}", "roll")
                scene = tourist.twin.simulator.app.scene
                if lesson not in type(scene).__module__ or scene.level != level:
                    raise Mismatch(f"the path did not lead to {lesson} {level}")
                for slipping in (True, False):
                    _answer_one_question(tourist, slipping)
                tourist.call_the_teacher()
                tourist.press("menu")
                tourist.lead_on("menu")
                tourist.press("menu")


def check_up(run: Run) -> None:
    """Of a child who knows all but the last twenty steps, and then a whole set at their step."""
    with touring(run, children=CHILDREN, lock="path") as tourist:
        tourist.press("2")
        tourist.open("check_up", "roll")
        for _ in range(MOST_QUESTIONS):
            if tourist.is_asked:
                course = tourist.twin.simulator.app.scene.course
                known = STEPS.index((course.name, course.level)) < len(STEPS) - 20
                _answer_one_question(tourist, not known)
        tourist.open("who is next", "roll")
        tourist.press("2")
        tourist.open("their step", "roll")
        while tourist.is_asked:
            _answer_one_question(tourist, False)
        tourist.call_the_teacher()
        tourist.press("menu")
        tourist.open("who is next", "roll")
        tourist.press("2")


def _answer_one_question(tourist: Tourist, slipping: bool) -> None:
    question = tourist.scene
    for _ in range(MOST_PRESSES):
        tourist.move(slipping)
        if tourist.scene is not question:
            return
    raise Mismatch(f"a question never ends, at {tourist.twin.whereabouts}")


def _move_on(tourist: Tourist, steps: list[int]) -> None:
    """Each child by so many steps, from the teacher's reports."""
    tourist.call_the_teacher()
    tourist.open("reports", "3")
    for key, count in zip(DICE_KEYS, steps, strict=False):
        tourist.press(key)
        while "trophy" not in tourist.twin.simulator.icons:  # past their sets and misses
            tourist.press("roll")
        tourist.press(
            "2", *"3" * (count // 5), *("2" * (count % 5) or "1" * (not count)), "menu", "menu"
        )
    tourist.open("who is next", "menu")
