"""Rainbow Dice played thousands of rounds at a time, with exactly the odds of throwing each one.

A block of rounds is too short for the game to end inside it, so only its counts matter: how many
rounds were ties, and how many of the rest red won. Both counts are binomial.
"""

from rules import check
from rules.type_names import Iterator, RandomBytes

THROWS, TIES, WINS = 1296, 146, 575  # each player has that many wins
WIN = 2  # half points
MOST_HALF_POINTS = 1_000_000_000
LONGEST_BLOCK = 32768  # the scores take some 75 steps to a million, and the sums stay small ints
FEW = 8  # so few rounds are quicker thrown one by one
STEPS = 20  # a set number of rounds is shown in at least this many


class FastForward:
    """Plays on from these scores, for at most `rounds` rounds or else to the end of the game.

    Scores, `target` and `tie` are in half points.
    """

    def __init__(
        self,
        red: int,
        green: int,
        target: int,
        tie: int,
        random_bytes: RandomBytes,
        rounds: "int | None" = None,
    ) -> None:
        check("red's score in half points", red, 0, MOST_HALF_POINTS)
        check("green's score in half points", green, 0, MOST_HALF_POINTS)
        check("the target in half points", target, 1, MOST_HALF_POINTS)
        check("a tie in half points", tie, 1, 2)
        if rounds is not None:
            check("rounds", rounds, 0, MOST_HALF_POINTS)
        self.red, self.green, self.rounds = red, green, 0
        self._target, self._tie, self._limit = target, tie, rounds
        self._stream = byte_stream(random_bytes)

    def run(self) -> "Iterator[None]":
        """Play one block in each slice. It may be abandoned after any, and run again later.

        A block is never split between slices. Lopsided blocks take longer to draw, so dropping
        an unfinished one would favour the even ones.
        """
        while True:
            block = self._next_block()
            if not block:
                return
            ties, reds = _throw(block, self._stream)
            self.red += ties * self._tie + reds * WIN
            self.green += ties * self._tie + (block - ties - reds) * WIN
            self.rounds += block
            yield

    def _next_block(self) -> int:
        """As many rounds as can be played with none but the last able to end the game."""
        need = self._target - max(self.red, self.green)
        if need <= 0 and self.red != self.green:
            return 0
        block = min(max(1, (need + 1) // WIN), LONGEST_BLOCK)
        if self._limit is None:
            return block
        return min(block, self._limit - self.rounds, max(1, self._limit // STEPS))


def byte_stream(random_bytes: RandomBytes) -> "Iterator[int]":
    """On the chip, 32 random bytes cost no more than one."""
    while True:
        yield from random_bytes(32)


def _throw(rounds: int, stream: "Iterator[int]") -> "tuple[int, int]":
    """How many of these rounds are ties, and how many red wins."""
    if rounds > FEW:
        ties = binomial(rounds, TIES // 2, WINS, stream)
        return ties, binomial(rounds - ties, 1, 1, stream)
    ties = reds = 0
    for _ in range(rounds):
        throw = _below(THROWS, stream)
        ties += throw < TIES
        reds += throw >= THROWS - WINS
    return ties, reds


def binomial(trials: int, hit: int, miss: int, stream: "Iterator[int]") -> int:
    """How many trials succeed, at odds of `hit` to `miss` each. More trials take no longer.

    Walk up or down from the likeliest count. A step succeeds with chance P(next) / P(this), and
    otherwise stumbles, so a walk gets as far as k with chance P(k) / P(likeliest). All that is
    left is to give each count that is reached the same chance, 1 / (4 * width), of being kept.
    """
    likeliest = (trials + 1) * hit // (hit + miss)
    # Just over the standard deviation: from here on, a stumble's chance is 1 / width or more.
    width = _square_root((likeliest + 1) * miss // (hit + miss)) + 2
    while True:
        pick = _below(4 * width, stream)
        if pick & 1:
            steps = _walk(trials, likeliest, hit, miss, pick >> 1, width, stream)
            if steps >= 0:
                return likeliest + steps
        else:  # fewer hits are more misses
            steps = _walk(trials, trials - likeliest, miss, hit, pick >> 1, width, stream)
            if steps > 0:  # the likeliest count already has its chance above
                return likeliest - steps


def _walk(
    trials: int, start: int, hit: int, miss: int, stop: int, width: int, stream: "Iterator[int]"
) -> int:
    """Walk upwards. The number of steps taken, or -1 if this walk is not to be kept.

    A `stop` below `width` is the place to stop. Any other walk goes on until it stumbles, and
    a stumble past `width` is kept often enough to make 1 / width of all the walks that get there.

    Stumbles are rare, so it leaps: it puts one stone on any of the next `span` steps, and goes
    straight there. A step with `left` to go has the stone with chance 1 / left, so tripping on it
    must be `left` times as likely as a stumble. The span is short enough to allow that.
    """
    steps = 0
    while steps != stop or stop >= width:
        # This step stumbles with chance shortfall / whole.
        whole = (start + steps + 1) * miss
        shortfall = whole - (trials - start - steps) * hit
        span = min(width, whole // max(shortfall, width * (hit + miss))) or 1
        leap = _below(span, stream)
        steps += leap
        if stop < width and stop <= steps:
            break
        whole += leap * miss
        shortfall += leap * (hit + miss)
        if _happens(shortfall * (span - leap), whole, stream):
            return steps if steps >= width and _happens(whole, width * shortfall, stream) else -1
        steps += 1
    return stop


def _below(limit: int, stream: "Iterator[int]") -> int:
    """`dice.below` for a stream, which makes no garbage to collect."""
    while True:
        number = next(stream) << 8 | next(stream)
        if number < 65536 - 65536 % limit:
            return number % limit


def _happens(ways: int, out_of: int, stream: "Iterator[int]") -> bool:
    """True with chance ways / out_of. It draws a random fraction's digits until they settle it."""
    while 0 < ways < out_of:
        ways = 256 * ways - next(stream) * out_of
    return ways > 0


def _square_root(number: int) -> int:
    """Rounded down, by Newton's method. CircuitPython has no math.isqrt."""
    root = number // 128 + 32
    while root * root > number:
        root = (root + number // root) // 2
    return root
