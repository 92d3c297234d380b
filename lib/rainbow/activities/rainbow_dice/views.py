"""What the table looks like at each moment of the game."""

from rainbow import dice
from rainbow.font import MEDIUM, SMALL
from rainbow.games import draw_player, player_name, small_mark
from rainbow.games.table import TUMBLING
from rainbow.screen import CENTRE, LEFT, RIGHT, Screen
from rainbow.words import translate, translate_in
from rules import dice as colours
from rules.rainbow_dice import COLOURS_WON, GREEN, RED, THROWN, Game, show_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.activities.rainbow_dice.table import DiceTable

KEYS = (0, 3, 2, 5)  # of the game's four dice
FACES = (colours.RED, colours.GREEN)  # of the two sides
# Where one to six monkeys sit on a grid of five half-steps by three.
MONKEYS = ("", "21", "11 31", "01 21 41", "10 30 12 32", "00 20 40 12 32", "00 20 40 02 22 42")


def name(game: Game, colour: int) -> str:
    return player_name(game.names, game.roles, game.seat(colour))


def grouped(number: str) -> str:
    """Takes one that is written with commas, as in 700,000."""
    # Translators: what parts the thousands of a number: a comma, a full stop or a space.
    return number.replace(",", translate_in("digits", ",")) if "," in number else number


def points(halves: int) -> str:
    return grouped(show_points(halves))


def stake(game: Game) -> str:
    return translate_in("stake", game.stake)


def round_(screen: Screen, table: "DiceTable") -> None:
    game, still = table.game, table.moment != TUMBLING
    _draw_tumbling_dice(screen, table)
    inset = max(21, die_size(game)[0]) + 9
    for colour, x in ((RED, inset), (GREEN, 128 - inset)):
        screen.picture(dice.mark(table.app, FACES[colour]), x, 35)
    if game.may_swap:
        screen.picture("swap", 64, 11)
        screen.picture("roll_small", 64, 35)
    elif not game.dice[0]:
        screen.picture("fast_forward", 64, 13)
    elif game.phase == THROWN and still:
        draw_values(screen, game, 0, 0)
    elif still:
        draw_values(screen, game, game.value(RED), game.value(GREEN))
        if game.gain(RED) == game.gain(GREEN):
            plain = game.faces == "pictures"
            news = translate("Tie" if plain else "Tie +{points}", points=points(game.tie))
            screen.text(news, 64, 31, CENTRE)
        else:
            screen.text("+1", 64, 28, CENTRE, MEDIUM)
            screen.picture(*(("left", 51) if game.gain(RED) else ("right", 77)), 35)
    _draw_scores(screen, game, game.scores if still else table.scores_before)


def coin(screen: Screen, table: "DiceTable") -> None:
    game, flips = table.game, table.motion // 200
    draw_player(screen, game.roles, 0, 24, 24)
    draw_player(screen, game.roles, 1, 104, 24)
    screen.picture("coin", 64, 30 - 4 * min(flips, 6 - flips))
    screen.text(translate("Who throws first?"), 64, 50, CENTRE)


def colour_throw(screen: Screen, table: "DiceTable") -> None:
    game = table.game
    _draw_tumbling_dice(screen, table)
    for seat, x in ((0, 10), (1, 118)):
        draw_player(screen, game.roles, seat, x, 54)
    if table.moment == TUMBLING:
        return
    draw_values(screen, game, game.value(0), game.value(1))
    won = game.phase == COLOURS_WON
    seat = game.red_seat if won else game.thrower
    screen.picture(small_mark(game.roles, seat), 56, 35)
    screen.picture(dice.mark(table.app, colours.RED) if won else "roll_small", 69, 35)
    who, tied = player_name(game.names, game.roles, seat), all(game.dice)
    if won:
        news = translate("{name}\ntakes red", name=who)
    else:
        news = translate("{name}\nthrows again" if tied else "{name}\nthrows for red", name=who)
    screen.text(news, 64, 45, CENTRE)


def winner(screen: Screen, table: "DiceTable") -> None:
    game = table.game
    colour = game.winner or RED
    notes = [translate("Loser: {name}", name=name(game, 1 - colour))] * game.name_loser
    notes += [translate("Stake: {stake}", stake=stake(game))] * bool(game.stake)
    seat = game.seat(colour)
    if notes:
        screen.picture("trophy", 11, 12)
        draw_player(screen, game.roles, seat, 34, 12)
        screen.text(translate("Winner"), 48, 2)
        screen.text(name(game, colour), 48, 12)
        screen.sparkles(table.motion, ((104, 5), (122, 10), (110, 19)))
        if SMALL.fits(notes[-1], 106):
            screen.picture("loser" if game.name_loser else "stake", 10, 35)
            for row, note in enumerate(notes):
                screen.text(note, 22, 35 - 5 * len(notes) + row * 9)
        else:  # the stake needs a whole line
            screen.text("   ".join(notes[:-1] + [translate("Stake:")]), 64, 25, CENTRE)
            screen.text(stake(game), 64, 35, CENTRE)
    else:
        screen.picture("rainbow", 37, 23)
        draw_player(screen, game.roles, seat, 37, 33)
        screen.picture("trophy", 102, 11)
        screen.text(translate("Winner"), 102, 23, CENTRE)
        screen.text(name(game, colour), 102, 33, CENTRE)
        screen.sparkles(table.motion, ((4, 8), (72, 5), (83, 13), (122, 6)))
    _draw_scores(screen, game, game.scores)


def die_size(game: Game) -> "tuple[int, int]":
    if game.faces == "pictures":
        return (31, 19) if game.junior else (33, 21)
    return (16, 16) if game.junior else (21, 21)


def draw_die(screen: Screen, game: Game, count: int, x: int, y: int, box: bool = True) -> None:
    """A die round the centre (x, y). A count of 0 is one that has not been thrown."""
    width, height = die_size(game)
    if box:
        screen.box(x - width // 2, y - height // 2, width, height)
    if game.faces == "spots":
        dice.draw_spots(screen, count, x, y, *((4, 2) if game.junior else (6, 3)))
    elif game.faces == "numerals":
        font = SMALL if game.junior else MEDIUM
        screen.text(str(count or ""), x, y - font.height // 2 + game.junior, CENTRE, font)
    else:
        for place in MONKEYS[count].split():
            column, row = divmod(int(place), 10)
            screen.picture("monkey", x + (column - 2) * 5, y + (row - 1) * 4)


def draw_values(screen: Screen, game: Game, left: int, right: int) -> None:
    """Two Values and the sign between them; 0 is not known yet."""
    sign = "" if not left or not right else ">" if left > right else "<" if left < right else "="
    room = 55 - max(21, die_size(game)[0])
    screen.number(left or "?", 56 - room // 2, 1, room)
    screen.number(right or "?", 72 + room // 2, 1, room)
    screen.text(sign, 64, 6, CENTRE, MEDIUM)


def centre(game: Game, index: int) -> "tuple[int, int]":
    half = max(21, die_size(game)[0]) // 2
    return (half if index < 2 else 127 - half), 10 + index % 2 * 22


def _draw_tumbling_dice(screen: Screen, table: "DiceTable") -> None:
    game = table.game
    for index, count in enumerate(game.dice):
        x, y = centre(game, index)
        if table.in_the_air(KEYS[index]):
            face = table.tumble.face(KEYS[index], table.age)
            y += table.tumble.hop(KEYS[index], table.age) - 1
            draw_die(screen, game, 0 if face is None else face + 1, x, y, box=False)
        else:
            draw_die(screen, game, count, x, y)


def _draw_scores(screen: Screen, game: Game, scores: "list[int]") -> None:
    texts = [points(score) for score in scores]
    widest = max(MEDIUM.width(text) for text in texts)
    font = MEDIUM if widest <= 50 else SMALL
    for colour, shape_x, x, align in ((RED, 3, 10, LEFT), (GREEN, 124, 118, RIGHT)):
        screen.picture(small_mark(game.roles, game.seat(colour)), shape_x, 56)
        screen.text(texts[colour], x, 56 - font.height // 2, align, font)
    target = points(game.target)
    if 2 * widest + SMALL.width(target) < 100:
        screen.picture("flag_small", 64, 50)
        screen.text(target, 64, 55, CENTRE)
