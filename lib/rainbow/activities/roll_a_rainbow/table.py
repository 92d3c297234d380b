"""The game in play: what each key does, and what follows from it."""

from array import array
from micropython import const

from rainbow import dice, sound
from rainbow.app import App
from rainbow.controls import BANK, DICE, HELP, ROLL, SHEET
from rainbow.games import called, names_in_play, player_name
from rainbow.games.table import (
    AIM,
    BANKING,
    FINISHED,
    RAINBOW,
    ROLLING_OFF,
    TUMBLING,
    WAITING,
    WON,
    Table,
)
from rainbow.lights import FAINT, GO, GOLD, Lights, blend
from rainbow.menu import Entry
from rainbow.screen import Screen
from rainbow.words import translate
from rules import scoring, seats
from rules.roll_a_rainbow import CHOOSING, OVER, READY, ROLL_OFF, THUNDERSTORM, Game
from rules.type_names import Any, Callable

_MOST_STAKES = const(162)  # enough for a turn of up to 130 points
_RAINBOW_MS = const(1500)
_BANKING_MS = const(1200)
_STRIKE_MS = const(700)
_CLOUD = const(0x020208)
_LIGHTNING = const(0x202030)
_WINNING_BANK = const(0x404040)
_VIEWS = "rainbow.activities.roll_a_rainbow.views"
_RARE_VIEWS = "rainbow.activities.roll_a_rainbow.rare_views"


class RainbowTable(Table):
    game: Game
    pages = "rainbow.activities.roll_a_rainbow.pages"
    teaching, notes = "rainbow.activities.roll_a_rainbow.teaching", "@taught"
    # The topics. After them comes one for each row of the scoring table.
    SHAPES, OWN_SHAPE, WHO_STARTS, SET_ASIDE, TO_BANK, TO_ROLL = 4, 8, 16, 32, 64, 128
    GROWING, FRESH_HAND, PUT_BACK, STORM, LOSS, SAFE = 256, 512, 1024, 2048, 4096, 8192
    COMBINATION = 16384

    def __init__(self, app: App, game: Game, wanted: Game) -> None:
        self.kept = game.best_keep()
        self.added_up = 0  # the points of the keep whose sum the child has just done
        super().__init__(app, game, wanted)
        self.mover = game.seat  # who made the latest move
        self._views: Any = None  # the module, which is let go while a page covers the table
        self.robot: Any = None  # during a computer's turn
        self.unattended = all(role in seats.COMPUTERS for role in game.roles)
        # The perfect player's working. It is taken now, while the heap still has gaps this large.
        stakes = _MOST_STAKES if game.final_round else game.target + 1
        sizes = [stakes] * 6 + [scoring.MOST_KEEPS]
        self.rows = [array("h", bytes(2 * size)) for size in sizes if "perfect" in game.roles]

    @property
    def role(self) -> str:
        return self.game.roles[self.game.seat]

    @property
    def robots_move(self) -> bool:
        """A thunderstorm waits for a press, if there is anyone to press."""
        phase = self.game.phase
        waits = phase == OVER or phase == THUNDERSTORM and not self.unattended
        return self.role in seats.COMPUTERS and not waits

    @property
    def sum_is_due(self) -> bool:
        """In You add, the turn's total is worked out before the choice to roll or bank."""
        return (
            seats.adds(self.role)
            and self.game.points(self.kept) != self.added_up
            and len(self.parts_to_add()) > 1
        )

    def name(self, seat: int) -> str:
        return player_name(names_in_play(self.app), self.game.roles, seat)

    def parts_to_add(self) -> "list[int]":
        """What is at stake, then each combination. Beyond three parts, the ends go as one."""
        parts = [self.game.at_stake] if self.game.at_stake else []
        found = [points for _, points, _ in scoring.working(self.game.faces(self.kept))]
        parts += found
        if len(parts) <= 3:
            return parts
        apart = parts[: -found.count(scoring.END_POINTS)] or parts[:2]
        return apart + [sum(parts) - sum(apart)]

    def play(self, key: int) -> None:
        phase = self.game.phase
        if self.robots_move:
            return
        if phase == CHOOSING:
            self._choose(key)
            if self.app.scene is self and self.moment == WAITING:
                self.remember()
        elif phase == THUNDERSTORM and key in (ROLL, BANK):
            self.pass_turn()
        elif key == ROLL:
            self.roll()

    def work(self) -> bool:
        if super().work():
            return True
        if not self.robots_move or self.moment in (BANKING, ROLLING_OFF):
            return False
        if not self.robot:
            self.robot = self.app.module("rainbow.activities.roll_a_rainbow.robot").Robot(self)
        return bool(self.robot.work())

    def topics(self) -> int:
        game, robots = self.game, [role in seats.COMPUTERS for role in self.game.roles]
        if self.robots_move and self.taught & FINISHED:
            return 0  # by now a computer waits for nothing
        children, best = robots.count(False), game.best_keep()
        topics = AIM | self.SHAPES * (children > 1)
        topics |= self.OWN_SHAPE * (children == 1 < game.players)
        for name, _, _ in scoring.working(game.faces(best)):
            topics |= self.COMBINATION << [row[0] for row in scoring.TABLE].index(name)
        if game.phase == ROLL_OFF:
            return topics | self.WHO_STARTS
        if game.phase == THUNDERSTORM:
            return topics | self.STORM | self.LOSS * bool(game.at_stake)
        if game.phase == READY:
            return topics | self.SAFE * bool(game.scores[game.leader])
        if self.robots_move or self.sum_is_due or not game.points(self.kept):
            return topics
        topics |= self.SET_ASIDE | self.TO_BANK | self.TO_ROLL | self.GROWING * bool(game.at_stake)
        if len(self.kept) == len(game.places):
            return topics | self.FRESH_HAND
        return topics | self.PUT_BACK * bool(self.taught & self.GROWING and len(self.kept) > 1)

    def prompt(self) -> None:
        game, say = self.game, self.app.sound.say
        points = game.points(self.kept)
        if game.phase in (ROLL_OFF, READY) and game.players > 1:
            say("{name}, it's your turn.", name=called(game.roles, game.seat))
        if self.robots_move:
            return
        if game.phase != CHOOSING:
            if not self.taught & FINISHED:
                say("Press Roll.")
        elif self.sum_is_due:
            say("Add up your score.")
        elif points:
            total = (game.at_stake + points) * game.times
            say("{n}. Bank to win!" if game.banking_wins(points) else "{n}. Bank or roll?", n=total)

    def choices(self) -> bytes:
        changed = [] if self.robots_move else set(self.kept) ^ set(self.game.best_keep())
        return bytes((sum([1 << place for place in changed]), self.added_up))

    def take_up(self, choices: bytes) -> None:
        self.kept = [place for place in DICE if (place in self.kept) != choices[0] >> place & 1]
        self.added_up = choices[1]

    def hidden(self) -> None:
        self._views = None
        if self.robot:
            self.robot.rest()

    def extra(self) -> Entry:
        return "coach", "Coach", self._coach

    def help(self) -> None:
        if self._may_coach():
            self._coach()
        else:
            self.how_to_play()

    def roll(self) -> None:
        game = self.game
        self.mover, moment = game.seat, ROLLING_OFF if game.phase == ROLL_OFF else TUMBLING
        game.roll(self.app.random_bytes, self.kept if game.phase == CHOOSING else ())
        self.save()
        self.kept, self.added_up = [], 0
        if moment == ROLLING_OFF:
            self.robot = None
        self.show_throw(game.dice, moment)

    def settle(self) -> None:
        game = self.game
        super().settle()
        self.kept = [] if self.robots_move else game.best_keep()
        if game.phase == THUNDERSTORM:
            self.app.sound.play(sound.THUNDER)
            self.app.sound.say("Thunderstorm!")
            self.animate(2 * _STRIKE_MS)
        elif game.phase == CHOOSING and len(set(game.faces(DICE))) == 6:
            self.moment = RAINBOW
            self.app.sound.play(sound.RAINBOW)
            self.app.sound.say("A rainbow!")
            self.animate(_RAINBOW_MS, super().settle)

    def bank(self) -> None:
        self.mover, self.moment = self.game.seat, BANKING
        points = (self.game.at_stake + self.game.points(self.kept)) * self.game.times
        self.game.bank(self.kept)
        self.save()
        self.app.sound.play(sound.COINS)
        self.app.sound.say("{n} in the bank!", n=points)
        self.animate(_BANKING_MS, self._start_turn)

    def pass_turn(self) -> None:
        self.mover = self.game.seat
        self.game.pass_turn()
        self.save()
        self._start_turn()

    def light(self, lights: Lights) -> None:
        game, moment = self.game, self.moment
        if moment in (TUMBLING, ROLLING_OFF):
            self.tumble.light(lights, self.age)
        elif moment in (RAINBOW, WON):
            lights.rainbow(self.motion)
        elif game.phase == THUNDERSTORM and self.is_animating():
            _light_storm(lights, self.motion)
        else:
            dice.light_block(lights, game.dice, self.kept if game.phase == CHOOSING else ())
        lights[HELP] = lights[SHEET] = FAINT
        if self.is_animating() or self.robots_move:
            return
        points = game.points(self.kept) if game.phase == CHOOSING else 0
        if points or game.phase != CHOOSING:
            lights[ROLL] = GO
        if points and not self.sum_is_due:
            lights[BANK] = _WINNING_BANK if game.banking_wins(points) else GOLD

    def draw(self, screen: Screen) -> None:
        game, moment = self.game, self.moment
        if game.phase == ROLL_OFF or game.phase == READY and game.places:
            self.app.module(_RARE_VIEWS).roll_off(screen, self)
            return
        views = self._views = self._views or self.app.module(_VIEWS)
        if moment == TUMBLING:
            views.tumbling(screen, self)
        elif moment == RAINBOW:
            self.app.module(_RARE_VIEWS).rainbow(screen, self)
        elif moment == BANKING:
            banked = game.banked((game.turns - 1) // game.players, self.mover) or 0
            views.scoreboard(screen, self, banked, self.age * 256 // _BANKING_MS)
        elif game.phase == READY:
            views.scoreboard(screen, self)
        elif game.phase == CHOOSING:
            views.choosing(screen, self)
        elif game.phase == THUNDERSTORM:
            views.thunderstorm(screen, self)
        else:
            self.app.module(_RARE_VIEWS).winner(screen, self)

    def _choose(self, key: int) -> None:
        game, play = self.game, self.app.sound.play
        if key in self.kept:
            self.kept.remove(key)
            play(sound.DOWN)
        elif key in DICE:
            if key in game.places:
                self.kept.append(key)
                play(sound.UP)
        elif not game.points(self.kept):
            # A child who uses only Roll and Bank must not be stuck after a stray touch.
            self.kept = game.best_keep()
            play(sound.NOPE)
        elif self.sum_is_due:
            self._ask(key, 0, "roll_small", self.parts_to_add(), self._show_total)
        elif key == ROLL:
            self.roll()
        elif seats.adds(self.role) and game.scores[game.seat]:
            parts = [game.scores[game.seat], game.at_stake + game.points(self.kept)]
            self._ask(key, scoring.MOST_POINTS, "bank_small", parts, self.bank)
        else:
            self.bank()

    def _ask(
        self, key: int, topics: int, icon: str, parts: "list[int]", then: "Callable[[], None]"
    ) -> None:
        """Each worth of keep has a topic of its own, counted on from `topics`."""
        game, self._views = self.game, None
        you_add = self.app.module("rainbow.games.you_add")
        topic = topics + game.points(self.kept)
        question = you_add.Sum(self, game.seat, topic, icon, parts, game.times)
        you_add.ask(self, key, [question], then)

    def _show_total(self) -> None:
        self.added_up = self.game.points(self.kept)
        self.remember()
        super().settle()

    def _start_turn(self) -> None:
        super().settle()
        self.robot, self.kept, self.added_up = None, [], 0
        if self.game.phase == OVER:
            self.celebrate()
        elif self.game.closer == self.mover and not self.unattended:
            self.app.sound.play(sound.RAINBOW)
            self.app.sound.say("Final round! The highest score wins.")
            self.app.tell("final_round", translate("Final round! Everyone else has one more turn"))

    def _may_coach(self) -> bool:
        return self.game.phase == CHOOSING and not self.robots_move and not self.is_animating()

    def _coach(self) -> None:
        if self._may_coach():
            self.app.push(self.app.module("rainbow.activities.roll_a_rainbow.coach").Coach(self))
        else:
            self.app.tell("coach", translate("Ask when you have dice to choose from"))


def _light_storm(lights: Lights, motion: int) -> None:
    """Lightning that fades slowly, on the left and then on the right."""
    strike, fade = divmod(motion, _STRIKE_MS)
    for key in DICE:
        struck = motion and key % 3 != (0 if strike % 2 else 2)
        lights[key] = blend(_LIGHTNING, _CLOUD, fade * 256 // _STRIKE_MS) if struck else _CLOUD
