"""What the table looks like at its start, at its end, and at a rainbow."""

from rainbow import dice
from rainbow.games import draw_player, small_mark
from rainbow.games.table import ROLLING_OFF
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate, translate_plural
from rules.roll_a_rainbow import READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.activities.roll_a_rainbow.table import RainbowTable


def roll_off(screen: Screen, table: "RainbowTable") -> None:
    game, in_the_air = table.game, table.moment == ROLLING_OFF
    if in_the_air:
        table.tumble.draw(screen, table.age)
    elif game.places:
        dice.draw_block(screen, table.app, game.dice, game.best_keep())
    else:
        screen.picture("roll", 32, 21)
    screen.text(translate("Who starts?"), 98, 0, CENTRE)
    for seat in range(game.players):
        x, y = 68 + seat // 3 * 31, 11 + seat % 3 * 11
        screen.picture(small_mark(game.roles, seat), x + 3, y + 4)
        shown = game.roll_off.has_rolled(seat) and not (in_the_air and seat == table.mover)
        screen.text(str(game.roll_off.points[seat] * game.times) if shown else "?", x + 9, y)
    seat = table.mover if in_the_air else game.seat
    draw_player(screen, game.roles, seat, 10, 54)
    screen.picture("roll_small", 26, 54)
    name, starts = table.name(seat), game.phase == READY
    if in_the_air or not game.roll_off.has_rolled(seat):
        news = translate("{name} rolls", name=name)
    else:
        news = translate("{name} starts!" if starts else "{name} rolls again", name=name)
    screen.text(news, 33, 50)


def rainbow(screen: Screen, table: "RainbowTable") -> None:
    screen.picture("rainbow", 64, 26)
    screen.sparkles(table.motion, ((12, 12), (114, 8), (20, 36), (110, 32), (32, 5)))
    screen.text(translate("Rainbow!"), 64, 50, CENTRE)


def winner(screen: Screen, table: "RainbowTable") -> None:
    game = table.game
    screen.picture("rainbow", 37, 28)
    draw_player(screen, game.roles, game.leader, 37, 38)
    screen.picture("trophy", 103, 11)
    screen.number(game.scores[game.leader] * game.times, 102, 24, 52)
    screen.sparkles(table.motion, ((5, 12), (22, 4), (56, 5), (78, 12), (123, 8)))
    if game.players == 1:
        news = translate_plural("Done in {count} turn!", "Done in {count} turns!", game.turns)
    else:
        news = translate("{name} wins!", name=table.name(game.leader))
    screen.text(news, 64, 53, CENTRE)
