"""What dice score in Roll a Rainbow. Dice are 0 to 5 in any order, and points are at ×1."""

from rules.dice import LETTERS
from rules.type_names import Combination, Dice, Iterable

# Messages in context "score"
TABLE = (
    ("Rainbow", 20, "ROYGBP"),
    ("Long arc", 15, "ROYGB OYGBP"),
    ("Wide band", 15, "RRRRR OOOOO YYYYY GGGGG BBBBB PPPPP"),
    ("Medium arc", 10, "ROYG OYGB YGBP"),
    ("Medium band", 10, "RRRR OOOO YYYY GGGG BBBB PPPP"),
    ("Short arc", 5, "ROY OYG YGB GBP"),
    ("Small band", 5, "RRR OOO YYY GGG BBB PPP"),
    ("Primaries", 5, "RYB"),
    ("Secondaries", 5, "OGP"),
    ("Rainbow end", 2, "R P"),
)
MOST_POINTS, END_POINTS = TABLE[0][1], TABLE[-1][1]
MOST_KEEPS = 6 * (MOST_POINTS + 1)  # told apart by their points and the dice that they leave

# For speed, a handful of dice is one small integer, with a hexadecimal digit to count each colour.
# So handfuls can be added and subtracted, and making one allocates nothing.
ONE_RED, ONE_PURPLE = 0x000001, 0x100000
# Add these and subtract a combination: they all survive only if its dice were all there.
_GUARDS = 0x888888


def handful_of(dice: "Iterable[int]") -> int:
    handful = 0
    for count, die in enumerate(dice):
        if not isinstance(die, int) or not 0 <= die <= 5:
            raise ValueError(f"a die is 0 to 5, not {die!r}")
        if count == 6:
            raise ValueError("there are only six dice")
        handful += 16**die
    return handful


def dice_of(handful: int) -> Dice:
    dice: Dice = ()
    die = 0
    while handful:
        dice += (die,) * (handful % 16)
        handful //= 16
        die += 1
    return dice


def size_of(handful: int) -> int:
    return handful % 15  # casting out fifteens adds up the hexadecimal digits


_ONE_OF = {letter: 16**colour for colour, letter in enumerate(LETTERS.encode())}
_SETS = {  # each with its row of the table
    sum([_ONE_OF[letter] for letter in letters]): row
    for row in TABLE[:-1]
    for letters in row[2].encode().split()
}
# Only the sets whose lowest colour is in a roll need trying, so they are filed under it.
_SETS_FROM = [
    sorted([handful for handful in _SETS if handful % one == 0 and handful % (16 * one)])
    for one in (16**colour for colour in range(6))
]


def groupings(roll: int) -> "list[tuple[int, int, int, int]]":
    """Each way to take no set, one or two: (dice taken, points, first set, second set)."""
    guarded = roll | _GUARDS
    found = [(0, 0, 0, 0)]
    triples = []
    for sets in _SETS_FROM:
        if roll % 16:
            for first in sets:
                if (guarded - first) & _GUARDS == _GUARDS:
                    points = _SETS[first][1]
                    found.append((first, points, first, 0))
                    if size_of(first) == 3:  # six dice hold two sets only if both are of three
                        triples.append(first)
                        for second in triples:
                            if first + second | _GUARDS == guarded:
                                both = points + _SETS[second][1]
                                found.append((first + second, both, second, first))
        roll //= 16
    return found


def ends_of(handful: int) -> int:
    """The red and purple dice among these."""
    return handful & 0xF0000F


def _best_split(kept: int) -> "tuple[int, int, int]":
    """(points, first set, second set) for using every die; the other dice are rainbow ends."""
    best = (0, 0, 0)
    for taken, points, first, second in groupings(kept):
        rest = kept - taken
        points += END_POINTS * size_of(rest)
        if rest == ends_of(rest) and points >= best[0]:
            best = (points, first, second)
    return best


def score(kept: "Iterable[int]") -> int:
    """The points for setting these dice aside: 0 if there are none, or one scores nothing."""
    return _best_split(handful_of(kept))[0]


def working(kept: "Iterable[int]") -> "list[Combination]":
    """The combinations that make up score(kept), the sets before the ends."""
    rest = handful_of(kept)
    points, first, second = _best_split(rest)
    if not points:
        return []
    sets = [_SETS[each][:2] + (dice_of(each),) for each in (first, second) if each]
    return sets + [(TABLE[-1][0], END_POINTS, (die,)) for die in dice_of(rest - first - second)]


def keeps(roll: "Iterable[int]") -> "dict[Dice, int]":
    """Every legal keep, as a sorted tuple, and its points. Empty for a thunderstorm."""
    whole = handful_of(roll)
    best: dict[int, int] = {}
    for taken, points, _, _ in groupings(whole):
        rest = whole - taken
        for reds in range(rest % 16 + 1):
            for purples in range(rest // ONE_PURPLE + 1):
                keep = taken + reds * ONE_RED + purples * ONE_PURPLE
                total = points + END_POINTS * (reds + purples)
                if total > best.get(keep, 0):
                    best[keep] = total
    return {dice_of(keep): points for keep, points in best.items()}


def best_keep(roll: "Iterable[int]") -> Dice:
    """The keep with the most points. Empty for a thunderstorm.

    Among equals, one that uses every die comes first, then the fewest dice, then the lowest.
    """
    whole = handful_of(roll)
    best = best_rank = 0
    for taken, points, _, _ in groupings(whole):
        ends = ends_of(whole - taken)  # an end never costs points, so the best keep takes them all
        keep = taken + ends
        tie_break = 7 if keep == whole else 6 - size_of(keep)
        rank = (points + END_POINTS * size_of(ends)) * 8 + tie_break
        if rank > best_rank or (rank == best_rank and dice_of(keep) < dice_of(best)):
            best, best_rank = keep, rank
    return dice_of(best)


def richest_keeps(roll: "Iterable[int]") -> "dict[Dice, int]":
    """For each number of dice, the lowest keep that scores most. A computer weighs only these."""
    whole = handful_of(roll)
    most, handfuls = [0] * 7, [0] * 7
    for keep, points, _, _ in groupings(whole):
        ends = ends_of(whole - keep)
        for size in range(size_of(keep), size_of(keep + ends) + 1):
            if points > most[size] or (points == most[size] and _is_lower(keep, handfuls[size])):
                most[size], handfuls[size] = points, keep
            end = ONE_RED if ends % 16 else ONE_PURPLE
            keep += end
            ends -= end
            points += END_POINTS
    return {dice_of(handfuls[size]): most[size] for size in range(1, 7) if most[size]}


def _is_lower(handful: int, other: int) -> bool:
    """Whether it has more of the first colour in which the two differ."""
    while handful and handful % 16 == other % 16:
        handful //= 16
        other //= 16
    return handful % 16 > other % 16
