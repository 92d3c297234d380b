"""Who sits in a seat, and who does that seat's sums."""

from rules.type_names import Sequence

DEVICE_ADDS = "device"
CHILD_PICKS = "child"  # picks each answer from three
CHILD_ENTERS = "digits"
COMPUTERS = ("easy", "medium", "perfect")
ROLES = (DEVICE_ADDS, CHILD_PICKS, CHILD_ENTERS) + COMPUTERS  # saves hold a place in this


def fill(roles: "Sequence[str]", players: int) -> "list[str]":
    """A role for each player. The device adds for any who were not given one."""
    for role in roles:
        if role not in ROLES:
            raise ValueError(f"a seat's role is one of {', '.join(ROLES)}, not {role!r}")
    return (list(roles) + [DEVICE_ADDS] * players)[:players]


def adds(role: str) -> bool:
    return role in (CHILD_PICKS, CHILD_ENTERS)
