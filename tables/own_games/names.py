"""What a host's game may be called. Its guests must not take it for a game whose rules they know."""

from collections.abc import Iterable
from functools import cache, partial

from django.utils.translation import gettext as _

from accounts.languages.choice import in_every_language
from accounts.languages.words import fill
from accounts.reserved_names import look_alike_key
from tables import catalogue
from tables.models.flavour import comparable
from tables.wording.games import game_name

_NICKNAMES = """
    Hold'em, No-Limit Hold'em, No-Limit Texas Hold'em, Limit Texas Hold'em, Fixed-Limit Hold'em, NLH, NLHE, LHE,
    Naiko, Omaha, Omaha High, PLO, Omaha 8, Omaha Eight or Better, Omaha High-Low, Limit Omaha Hi-Lo, O8, PLO8,
    Stud, 5-card stud, 7-card stud, Stud 8, Stud Eight or Better, Stud High-Low, Seven-card Stud Hi-Lo,
    Limit Razz, 5-card draw, 2-7 Draw, Deuce-to-Seven, Deuce-to-Seven Single Draw
""".split(",")


def why_not(name: str) -> str | None:
    """Why no host's game can have this name, if none can."""
    if not comparable(name):
        return _("A name needs a letter or a digit.")
    known = _standard_names() | _by_look(each.name for each in catalogue.flavours_on_offer())
    if other := known.get(look_alike_key(name)):
        words = _("Players would take that for {game}, which this site already has. Choose another name.")
        return fill(words, game=game_name(other))
    return None


@cache
def _standard_names() -> dict[str, str]:
    names = [
        *map(str.strip, _NICKNAMES),
        *(game.name for game in catalogue.STANDARD.values()),
        *(mix.name for mix in catalogue.READY_MIXES.values()),
    ]
    return _by_look(names)


def _by_look(names: Iterable[str]) -> dict[str, str]:
    """Each name, under how it looks in every language: a host's guests may read another than the host."""
    return {
        look_alike_key(worded): name
        for name in names
        for worded in in_every_language(partial(game_name, name)).values()
    }
