"""A game's definition as a table of plain values: PHH's `_flavour`, and part of each stored hand."""

from itertools import accumulate
from typing import Any

from engine.cards import parse_ranks, spell_ranks
from engine.errors import Malformed
from engine.games import FLAVOUR, Game, Limit, community_streets, stud_streets
from engine.notation.fields import Fields, number, numbers, text

_LIMITS = {"no": Limit.NO_LIMIT, "pot": Limit.POT_LIMIT}


def write_game(game: Game) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": game.name, "seats": game.seats, "ante": game.ante}
    if game.is_stud:
        fields["deal"] = game.faces
        fields["bet_after"] = list(accumulate(len(street.faces) for street in game.streets))
    else:
        fields["private"] = len(game.faces)
        fields["board"] = [street.board for street in game.streets[1:]]
    optional = {
        "limit": "pot" if game.limit is Limit.POT_LIMIT else None,
        "exactly": game.exactly,
        "wild": spell_ranks(game.wild),
        "follow": game.follow and spell_ranks([game.follow]),
        "powers": game.has_powers,
    }
    return fields | {key: value for key, value in optional.items() if value}


def read_game(fields: Fields, *, code: str = FLAVOUR, seats: int | None = None) -> Game:
    """`seats` stands in where the definition names none."""
    if is_stud := "deal" in fields:
        streets = stud_streets(text(fields, "deal").lower(), numbers(fields, "bet_after"))
    else:
        streets = community_streets(number(fields, "private"), numbers(fields, "board"))
    if (limit := text(fields, "limit", "no")) not in _LIMITS:
        raise Malformed(f'`limit` is "no" or "pot", not "{limit}".')
    if len(follow := parse_ranks(text(fields, "follow", ""))) > 1:
        raise Malformed("`follow` names one rank.")
    return Game(
        code=code,
        name=text(fields, "name", "Flavour"),
        streets=streets,
        seats=number(fields, "seats", seats),
        limit=_LIMITS[limit],
        ante=number(fields, "ante", int(is_stud)),
        exactly=number(fields, "exactly", 0) or None,
        wild=parse_ranks(text(fields, "wild", "")) | follow,
        follow=min(follow, default=None),
        has_powers=code != FLAVOUR and bool(fields.get("powers")),
    )
