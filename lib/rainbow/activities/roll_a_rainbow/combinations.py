"""Why some dice score, in words."""

from rainbow.sound import Say, spoken
from rules.scoring import TABLE

_ARCS = (spoken("a short arc"), spoken("a medium arc"), spoken("a long arc"))
_BANDS = (spoken("a small band"), spoken("a medium band"), spoken("a wide band"))


def explain(say: Say, row: int, times: int) -> None:
    """That row of the scoring table."""
    name, points, examples = TABLE[row]
    size = len(examples.split()[0])
    if size == 6:
        say("All six colours make a rainbow.")
    elif size == 1:
        say("Red and purple are the rainbow's ends, and they score alone.")
    elif name.endswith("arc"):
        say("{n} colours in rainbow order make {name}.", n=size, name=_ARCS[size - 3])
    elif name.endswith("band"):
        say("{n} of the same colour make {name}.", n=size, name=_BANDS[size - 3])
    elif examples == "RYB":
        say("Those are the primary colours.")
    else:
        say("Those are the secondary colours.")
    say("That scores {n}.", n=points * times)
