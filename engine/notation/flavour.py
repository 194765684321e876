"""A game's definition as a table of plain values: PHH's `_flavour`, and part of each stored hand."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import Any

from engine.cards import parse_ranks, spell_ranks
from engine.errors import Malformed
from engine.game_parts import DRAW_HAND_SIZE, DRAW_STREETS, HIGH, WINS, Street, stud_betting
from engine.games import BLINDS_AND_BUTTON, FLAVOUR, GAMES, Game, Limit, community_streets, stud_streets
from engine.notation.fields import Fields, flag, number, numbers, one_of, text

LIMITS = {"no": Limit.NO_LIMIT, "pot": Limit.POT_LIMIT, "fixed": Limit.FIXED_LIMIT}

_STUD_KEYS = ("deal", "bet_after", "bring_in")
_COMMUNITY_KEYS = ("private", "board", "draw")
_SHARED_KEYS = ("name", "seats", "ante", "limit", "wins", "exactly", "wild", "follow", "powers")
_KEYS = frozenset((*_STUD_KEYS, *_COMMUNITY_KEYS, *_SHARED_KEYS))


def write_game(game: Game) -> dict[str, Any]:
    """The definition of `game`. Raises `Malformed` if it would not be read back as the same game."""
    if not _survives_writing(game):
        raise Malformed(f"{game.name} has a rule that a game's definition cannot hold.")
    return _definition(game)


def read_game(fields: Fields, *, code: str = FLAVOUR, seats: int | None = None) -> Game:
    """The game that `fields` define, with `seats` where they name none. Raises `Malformed`."""
    has_up_cards = "deal" in fields
    _refuse_stray_keys(fields, has_up_cards=has_up_cards)
    rankings, has_bring_in = one_of(fields, "wins", WINS, "high"), flag(fields, "bring_in")
    betting = stud_betting(rankings, has_bring_in=has_bring_in) if has_up_cards else BLINDS_AND_BUTTON
    streets = _streets(fields)
    if len(follow := parse_ranks(text(fields, "follow", ""))) > 1:
        raise Malformed("`follow` names one rank.")
    if (has_powers := bool(fields.get("powers"))) and code == FLAVOUR:
        raise Malformed("`powers` is for Naiko mode. A flavour cannot have them.")
    return Game(
        code=code,
        name=text(fields, "name", "Flavour"),
        streets=streets,
        seats=number(fields, "seats", seats),
        limit=one_of(fields, "limit", LIMITS, "no"),
        ante=number(fields, "ante", int(has_up_cards and not has_bring_in)),
        exactly=number(fields, "exactly", 0) or None,
        wild=parse_ranks(text(fields, "wild", "")) | follow,
        follow=min(follow, default=None),
        has_powers=has_powers,
        rankings=rankings,
        betting=betting,
    )


def _streets(fields: Fields) -> tuple[Street, ...]:
    if "deal" in fields:
        return stud_streets(text(fields, "deal").lower(), numbers(fields, "bet_after"))
    if not flag(fields, "draw"):
        return community_streets(number(fields, "private"), numbers(fields, "board"))
    if number(fields, "private", DRAW_HAND_SIZE) != DRAW_HAND_SIZE or fields.get("board"):
        raise Malformed("A draw game has five private cards, one draw and no board.")
    return DRAW_STREETS


def require_standard(game: Game) -> None:
    """Raise `Malformed` unless `game` is played as its code says, for an export that gives only the code.

    Its name, seats and ante may differ: an export lists the players, and what they posted.
    """
    standard = GAMES.get(game.code)
    if game != standard and not (standard and _plays_as(game, standard)):
        raise Malformed(f"{game.name} cannot be exported as {game.code}, which does not have its rules.")


def _plays_as(game: Game, standard: Game) -> bool:
    try:
        return replace(game, name=standard.name, seats=standard.seats, ante=standard.ante) == standard
    except Malformed:
        return False


def name_in(choices: Mapping[str, object], choice: object) -> str:
    """The name that a definition has for one of `LIMITS` or `WINS`."""
    return next(name for name, each in choices.items() if each == choice)


def _definition(game: Game) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": game.name, "seats": game.seats, "ante": game.ante}
    if game.has_up_cards:
        fields["deal"] = game.faces
        fields["bet_after"] = list(accumulate(len(street.faces) for street in game.streets))
    else:
        fields["private"] = len(game.faces)
        fields |= (
            {"draw": True} if game.has_draw else {"board": [street.board for street in game.streets[1:]]}
        )
    optional = {
        "limit": game.limit is not Limit.NO_LIMIT and name_in(LIMITS, game.limit),
        "wins": game.rankings != HIGH and name_in(WINS, game.rankings),
        "bring_in": game.has_bring_in,
        "exactly": game.exactly,
        "wild": spell_ranks(game.wild),
        "follow": game.follow and spell_ranks([game.follow]),
        "powers": game.has_powers,
    }
    return fields | {key: value for key, value in optional.items() if value}


@lru_cache(maxsize=256)
def _survives_writing(game: Game) -> bool:
    """Whether `game` is read back equal. So a rule that `Game` gains is refused here until it has a key."""
    try:
        return read_game(_definition(game), code=game.code) == game
    except Malformed:
        return False


def _refuse_stray_keys(fields: Fields, *, has_up_cards: bool) -> None:
    """Refuse a key that would be ignored, since the hand would then be played by other rules than it states."""
    for key in fields:
        if key not in _KEYS:
            raise Malformed(f"`{key!s:.40}` is not a key of a game that is played here.")
        if has_up_cards and key in _COMMUNITY_KEYS:
            raise Malformed(f"`{key}` is for a community or draw game, and `deal` is for stud.")
        if not has_up_cards and key in _STUD_KEYS:
            raise Malformed(f"`{key}` is for stud, which needs `deal`.")
