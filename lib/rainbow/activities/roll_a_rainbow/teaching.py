"""What a first game says and shows, a topic at a time. The table says which are due."""

from rainbow import dice, sound
from rainbow.activities.roll_a_rainbow import combinations
from rainbow.controls import BANK, DICE, ROLL
from rainbow.games import called, draw_player
from rainbow.games.table import AIM
from rainbow.games.teaching import SENTENCE_MS, Explanation, draw_aim
from rainbow.lights import OFF, Lights
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate, translate_in
from rules import scoring, seats
from rules.dice import COLOURS
from rules.type_names import TYPE_CHECKING, Collection, Iterator

if TYPE_CHECKING:
    from rainbow.activities.roll_a_rainbow.table import RainbowTable

_DIE_MS = 600


class Teaching(Explanation):
    table: "RainbowTable"

    def __init__(self, table: "RainbowTable", due: int) -> None:
        super().__init__(table, due)
        self.game, self.say = table.game, table.app.sound.say
        self.lit: Collection[int] = DICE
        self.pale: Collection[int] = table.kept

    def beats(self) -> "Iterator[int]":
        game = self.game
        yield from self._the_players()
        free = game.best_keep()
        for name, points, faces in scoring.working(game.faces(free)):
            places = [free.pop(game.faces(free).index(face)) for face in faces]
            row = [each[0] for each in scoring.TABLE].index(name)
            if self.takes_up(self.table.COMBINATION << row):
                self.due -= self.table.COMBINATION << row  # a roll can have it twice
                yield from self._combination(places, translate_in("score", name))
                combinations.explain(self.say, row, game.times)
                yield self._by_the_dice(places, points * game.times, translate_in("score", name))
        self.lit, self.pale = DICE, self.table.kept
        yield from self._the_choice()
        yield from self._the_outcome()

    def light(self, lights: Lights) -> None:
        super().light(lights)
        for key, face in enumerate(self.game.dice):
            lights[key] = OFF
            if face is not None and key in self.lit:
                lights.die(key, face, key in self.pale)

    def _the_players(self) -> "Iterator[int]":
        game, target = self.game, self.game.target * self.game.times
        everyone = range(game.players)
        children = [seat for seat in everyone if game.roles[seat] not in seats.COMPUTERS]
        if self.takes_up(AIM):
            race = game.players > 1 and not game.final_round
            self.say("The first to get {n} points wins." if race else "Try to get {n}.", n=target)
            caption = translate("Get there first to win") * race
            self.view = lambda screen: draw_aim(screen, str(target), caption)
            yield SENTENCE_MS
        if self.takes_up(self.table.SHAPES):
            self.say("Choose a shape each.")
            yield self._in_a_row(everyone, translate("Choose a shape each"))
        if self.takes_up(self.table.OWN_SHAPE):
            self.say("This is your shape: {name}.", name=called(game.roles, children[0]))
            yield self._in_a_row(children, translate("This is you"))
        if self.takes_up(self.table.WHO_STARTS):
            self.say("Everyone rolls once, and the best roll starts.")
            yield self._in_a_row(everyone, translate("Who starts?"), "roll")

    def _combination(self, places: "list[int]", name: str) -> "Iterator[int]":
        """Its dice light one by one, in the rainbow's order."""
        for count, face in enumerate(self.game.faces(places), 1):
            self.lit, self.pale = places[:count], ()
            self._by_the_dice(self.lit, "", name)
            self.app.sound.play(((sound.SCALE[face], 80),))
            self.say("{colour}", colour=COLOURS[face])
            yield _DIE_MS

    def _the_choice(self) -> "Iterator[int]":
        game, kept, say = self.game, self.table.kept, self.say
        before, added = game.at_stake * game.times, game.points(kept) * game.times
        stake = before + added
        if self.takes_up(self.table.SET_ASIDE):
            say("Dice that score are set aside, and turn pale.")
            yield self._by_the_dice(kept, added, translate("These are set aside"))
        if self.takes_up(self.table.GROWING):
            say("Your points add up.")
            say("{a} plus {b} makes {n}.", a=before, b=added, n=stake)
            yield self._by_the_dice(kept, stake, f"{before} + {added} = {stake}")
        if self.takes_up(self.table.PUT_BACK):
            say("If you want to roll a pale die again, press it.")
            yield self._by_the_dice(kept, "press", translate("Press a die to put it back"))
        if self.takes_up(self.table.TO_BANK):
            self.key = BANK
            say("You have {n} points at stake.", n=stake)
            say("Bank keeps them safe, and ends your turn.")
            yield self._leads_to(stake, "bank", translate("Bank keeps them safe"))
        if self.takes_up(self.table.TO_ROLL):
            self.key = ROLL
            say("Or roll again, to get more.")
            yield self._leads_to("roll", f"{stake}+", translate("Roll for more"))
            say("But if no dice score, you lose them.")
            yield self._leads_to("storm", 0, translate("You could lose them"))
        self.key = 0
        if self.takes_up(self.table.FRESH_HAND):
            say("Every die scored, so you can roll all six again.")
            yield self._by_the_dice(kept, "roll", translate("Roll all six again"))

    def _the_outcome(self) -> "Iterator[int]":
        game, say = self.game, self.say
        if self.takes_up(self.table.STORM):
            say("No dice score, so the turn is over.")
            yield self._by_the_dice((), "storm", translate("No dice score"))
        if self.takes_up(self.table.LOSS):
            lost = game.at_stake * game.times
            say("The thunderstorm took {n} points.", n=lost)
            yield self._leads_to(lost, "storm", translate("Thunderstorm!"))
        if self.takes_up(self.table.SAFE):
            score = game.scores[game.leader] * game.times
            say("{name}, you have {n} points.", name=called(game.roles, game.leader), n=score)
            say("Points in the bank can't be lost.")
            yield self._leads_to("bank", score, translate("Banked points are safe"))

    def _in_a_row(self, shown: "Collection[int]", caption: str, below: str = "") -> int:
        def view(screen: Screen) -> None:
            for place, seat in enumerate(shown):
                x = 64 + 21 * place - 21 * (len(shown) - 1) // 2
                draw_player(screen, self.game.roles, seat, x, 20 if below else 28)
            if below:
                screen.picture(below, 64, 42)
            screen.text(caption, 64, 54, CENTRE)

        self.view = view
        return SENTENCE_MS

    def _by_the_dice(self, solid: "Collection[int]", beside: "int | str", caption: str) -> int:
        def view(screen: Screen) -> None:
            dice.draw_block(screen, self.app, self.game.dice, solid)
            _draw(screen, beside, 98, 26)
            screen.text(caption, 64, 51, CENTRE)

        self.view = view
        return SENTENCE_MS

    def _leads_to(self, cause: "int | str", effect: "int | str", caption: str) -> int:
        def view(screen: Screen) -> None:
            _draw(screen, cause, 28, 25)
            screen.picture("right", 64, 25)
            _draw(screen, effect, 100, 25)
            screen.text(caption, 64, 46, CENTRE)
            if self.key:
                self.point_at_key(screen)

        self.view = view
        return SENTENCE_MS


def _draw(screen: Screen, thing: "int | str", x: int, y: int) -> None:
    """A picture or a number, by its centre."""
    if str(thing)[:1].islower():
        screen.picture(str(thing), x, y)
    else:
        screen.number(thing, x, y - 12, 56)
