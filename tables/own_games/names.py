"""What a host's game may be called. Its guests must not take it for a game whose rules they know."""

from functools import cache

from accounts.reserved_names import look_alike_key
from tables import catalogue
from tables.models.flavour import comparable

_NICKNAMES = """
    Hold'em, No-Limit Hold'em, No-Limit Texas Hold'em, Limit Texas Hold'em, Fixed-Limit Hold'em, NLH, NLHE, LHE,
    Naiko, Omaha, Omaha High, PLO, Omaha 8, Omaha Eight or Better, Omaha High-Low, Limit Omaha Hi-Lo, O8, PLO8,
    Stud, 5-card stud, 7-card stud, Stud 8, Stud Eight or Better, Stud High-Low, Seven-card Stud Hi-Lo,
    Limit Razz, 5-card draw, 2-7 Draw, Deuce-to-Seven, Deuce-to-Seven Single Draw
""".split(",")


def why_not(name: str) -> str | None:
    """Why no host's game can have this name, if none can."""
    if not comparable(name):
        return "A name needs a letter or a digit."
    known = _standard_names() | {
        look_alike_key(each.name): each.name for each in catalogue.flavours_on_offer()
    }
    if other := known.get(look_alike_key(name)):
        return f"Players would take that for {other}, which this site already has. Choose another name."
    return None


@cache
def _standard_names() -> dict[str, str]:
    names = [
        *map(str.strip, _NICKNAMES),
        *(game.name for game in catalogue.STANDARD.values()),
        *(mix.name for mix in catalogue.READY_MIXES.values()),
    ]
    return {look_alike_key(name): name for name in names}
