"""Recognising a game by the names and abbreviations that structure sheets use."""

import re
from collections.abc import Mapping

from engine.errors import Malformed
from engine.games import STANDARD, Game
from engine.phrases import phrase

_SPLIT = r"(?:(?:hilo|hilow|highlow|hl)(?:split)?(?:8|eight)?|8|eights?)(?:orbetter|ob|b)?"
_HOLDEM, _STUD = "(?:texas)?holdem", "(?:(?:7|seven)(?:card)?)?stud"
_FIXED, _NO_LIMIT, _POT = "(?:fixedlimit|limit|fl|l)", "(?:nolimit|nl)", "(?:potlimit|pl)"
_NAMES = {
    "holdem": f"nlhe?|{_NO_LIMIT}{_HOLDEM}|{_HOLDEM}{_NO_LIMIT}",
    "omaha": f"plo|{_POT}omaha(?:hi|high)?|omaha(?:hi|high)?{_POT}",
    "limit-holdem": f"h|f?lhe?|{_FIXED}{_HOLDEM}|{_HOLDEM}{_FIXED}",
    "omaha-hi-lo": f"o|{_FIXED}?(?:omaha|o){_SPLIT}{_FIXED}?",
    "pot-limit-omaha-hi-lo": f"(?:plo|{_POT}omaha){_SPLIT}|omaha{_SPLIT}{_POT}",
    "big-o": f"{_POT}?bigo",
    "limit-stud": f"s|{_FIXED}{_STUD}(?:hi|high)?|{_STUD}(?:hi|high|{_FIXED})",
    "stud-hi-lo": f"e|{_FIXED}?{_STUD}{_SPLIT}{_FIXED}?|(?:8|eights?)orbetter",
    "razz": f"r|{_FIXED}?razz{_FIXED}?",
    "five-card-draw": f"{_NO_LIMIT}?(?:5|five)carddraw(?:hi|high)?",
    "2-7-single-draw": f"{_NO_LIMIT}?(?:27|deucetoseven)(?:lowball)?(?:singledraw|sd)(?:lowball)?"
    f"|{_NO_LIMIT}(?:27|deucetoseven)(?:lowball|draw)*",
}
_AT_EITHER_LIMIT = {
    _HOLDEM: ("holdem", "limit-holdem"),
    _STUD: ("seven-card-stud", "limit-stud"),
    "omaha": ("omaha", "omaha-hi-lo"),
}
"""Names that leave the limit to the row: the game where it gives no limits, and where it does."""
_FAMILY = re.compile("(?:limit)?(?:flop|board|button|blind|stud)games?")


def game_key(cell: str, games: Mapping[str, Game], *, has_limits: bool | None) -> str:
    """The key of the game that `cell` names. `has_limits` says whether its row is for limit; None if nothing tells."""
    if not cell:
        raise Malformed(phrase("The game is missing."))
    if keys := _keys(cell, games):
        is_whole_name = _letters(games[keys[0]].name) == _letters(cell)
        if len(keys) > 1 and has_limits is None and not is_whole_name:
            first, second = (games[key].name for key in keys)
            raise Malformed(
                phrase(
                    "“{cell}” could be two games. Write “{first}” or “{second}”.",
                    cell=cell,
                    first=first,
                    second=second,
                )
            )
        return keys[-1] if has_limits else keys[0]
    raise Malformed(
        phrase(
            "“{cell}” is not a game that is on offer. Use its name in the list of games, such as Razz.",
            cell=cell,
        )
    )


def named_games(cell: str, games: Mapping[str, Game]) -> list[Game]:
    """The one or two games that `cell` could name, or none."""
    return [games[key] for key in _keys(cell, games)]


def is_family(cell: str) -> bool:
    """Whether the cell says "Flop games" or "Stud games", as sheets do that give a level a row for each."""
    return bool(_FAMILY.fullmatch(_letters(cell)))


def _keys(cell: str, games: Mapping[str, Game]) -> tuple[str, ...]:
    letters = _letters(cell)
    # Somebody's own game comes before an abbreviation, but not before a standard game's own name.
    exact = next((key for key, game in games.items() if game.name.casefold() == cell.casefold()), None)
    if exact and exact not in STANDARD:
        return (exact,)
    for pattern, keys in _AT_EITHER_LIMIT.items():
        if re.fullmatch(pattern, letters):
            return keys
    for key, game in games.items():
        if letters and (letters == _letters(game.name) or re.fullmatch(_NAMES.get(key, ""), letters)):
            return (key,)
    return ()


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
