"""What the table looks like at each moment of the game."""

from micropython import const

from rainbow import dice
from rainbow.font import BIG, SMALL
from rainbow.games import draw_player, small_mark
from rainbow.screen import CENTRE, LINE, RIGHT, Screen
from rainbow.words import translatable, translate, translate_in
from rules import scoring
from rules.dice import LETTERS
from rules.roll_a_rainbow import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.activities.roll_a_rainbow.table import RainbowTable

_PANEL = const(68)  # to the right of the dice
_PANEL_CENTRE = const(98)
_BELOW = const(45)  # the two lines under them
_LANE = const(62)  # on the scoreboard
_LANE_LENGTH = const(38)


def tumbling(screen: Screen, table: "RainbowTable") -> None:
    table.tumble.draw(screen, table.age)
    _heading(screen, table.game)
    screen.number(table.game.at_stake * table.game.times, _PANEL_CENTRE, 11, 60)


def choosing(screen: Screen, table: "RainbowTable") -> None:
    game, times = table.game, table.game.times
    dice.draw_block(screen, table.app, game.dice, table.kept)
    _heading(screen, game)
    points = game.points(table.kept)
    unsummed = table.sum_is_due
    if not points and not table.robots_move:
        screen.picture("cross", _PANEL_CENTRE, 24)
        hint = translate("Those do not all score" if table.kept else "Keep at least one die")
        screen.text(hint, 64, _BELOW + 5, CENTRE)
        return
    total = "?" if unsummed else str((game.at_stake + points) * times)
    wins = points > 0 and not unsummed and game.banking_wins(points)
    sign = table.robot.sign if table.robot else "robot" if table.robots_move else ""
    icon = "trophy" if wins else sign
    if icon and BIG.width(total) <= 30:
        screen.number(total, _PANEL + 15, 11, 30)
        screen.picture(icon, 114, 23)
    else:
        screen.number(total, _PANEL_CENTRE, 11, 60)
    if wins:
        screen.text(translate("Bank wins!"), _PANEL_CENTRE, 35, CENTRE)
    elif game.at_stake and points:
        added = "..." if unsummed and len(table.parts_to_add()) > 2 else points * times
        screen.text(f"{game.at_stake * times} + {added}", _PANEL_CENTRE, 35, CENTRE)
    if sign in ("", "roll"):  # the two choices, each above its key
        screen.picture("roll_small", 4, 59)
    if sign in ("", "bank") and not unsummed:
        screen.picture("bank_small", 122, 59)
    if wins:
        screen.picture("trophy_small", 122, 50)
    _draw_working(screen, game.faces(table.kept), times, unsummed)


def thunderstorm(screen: Screen, table: "RainbowTable") -> None:
    game = table.game
    dice.draw_block(screen, table.app, game.dice)
    screen.picture("storm", _PANEL_CENTRE, 21)
    for index, x in enumerate((79, 86, 109, 116)):
        screen.picture("rain", x, 29 + (table.motion // 80 + index * 2) % 4 * 3)
    screen.text(translate("Thunderstorm!"), 0, _BELOW)
    lost = game.at_stake * game.times
    screen.picture(small_mark(game.roles, game.seat), 3, 59)
    # Translators: it follows the player's shape.
    news = translate("loses {points}" if lost else "scores nothing", points=lost)
    screen.text(news, 10, _BELOW + LINE)


def scoreboard(screen: Screen, table: "RainbowTable", banked: int = 0, progress: int = 256) -> None:
    """Between turns. Points just `banked` run along their lane as `progress` goes up to 256."""
    game = table.game
    scores = list(game.scores)
    seat = table.mover if banked else game.seat
    if not table.app.reduced_motion:
        scores[seat] -= banked - banked * min(2 * progress, 256) // 256
    draw_player(screen, game.roles, seat, 9, 11)
    screen.picture("bank" if banked else "roll", 35, 11)
    caption = f"+{banked * game.times}" if banked else table.name(seat)
    screen.text(caption, 25, 24, CENTRE)
    screen.number(scores[seat] * game.times, 25, 37, 50)

    if game.turns_left is not None and game.final_round:
        screen.text(translate("Final round"), 53, 0)
    else:
        screen.picture("flag_small", _LANE + _LANE_LENGTH - 4, 4)
        screen.text(str(game.target * game.times), 128, 0, RIGHT)
    pitch = min(14, 54 // game.players)
    for each, score in enumerate(scores):
        y = 9 + (54 - pitch * game.players + pitch - LINE) // 2 + each * pitch
        screen.picture(small_mark(game.roles, each), 56, y + 4)
        screen.box(_LANE, y + 2, _LANE_LENGTH, 5)
        filled = min(score, game.target) * (_LANE_LENGTH - 2) // game.target
        screen.fill(_LANE + 1, y + 3, filled, 3)
        screen.text(str(score * game.times), 128, y, RIGHT)
    if game.players == 1:
        screen.text(translate("Turn {number}", number=game.turns + (not banked)), 90, 50, CENTRE)


def _heading(screen: Screen, game: Game) -> None:
    score, target = str(game.scores[game.seat] * game.times), str(game.target * game.times)
    screen.picture(small_mark(game.roles, game.seat), _PANEL + 3, 4)
    screen.text(score, _PANEL + 9, 0)
    if len(score + target) <= 8:
        screen.picture("flag_small", 123 - SMALL.width(target), 4)
        screen.text(target, 128, 0, RIGHT)


def _draw_working(screen: Screen, kept: "list[int]", times: int, unsummed: bool) -> None:
    """Two lines at most, as the ends share one."""
    parts = scoring.working(kept)
    ends = [faces[0] for _, _, faces in parts if len(faces) == 1]
    if len(ends) > 1:
        together = translatable("Rainbow ends", "score")
        parts[-len(ends) :] = [(together, parts[-1][1] * len(ends), tuple(ends))]
    for row, (name, points, faces) in enumerate(parts):
        worth = "+" * row + str(points * times)
        if unsummed and len(ends) > 1 and row == len(parts) - 1:
            worth = translate("{points} each", points=scoring.END_POINTS * times)
        name = translate_in("score", name)
        initials = [translate_in("colour initial", LETTERS[face]) for face in faces]
        spelt = name + " " + "".join(initials)
        screen.text(spelt if SMALL.width(spelt + worth) <= 100 else name, 12, _BELOW + row * LINE)
        screen.text(worth, 114, _BELOW + row * LINE, RIGHT)
