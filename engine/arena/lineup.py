"""Parsing `arena`'s options into a game and a list of sides."""

import tomllib

from engine.arena.sides import STYLES
from engine.cards import DECK
from engine.errors import Malformed
from engine.games import FLAVOUR, GAMES, MAX_SEATS, STANDARD, Game
from engine.notation.flavour import read_game

WILD_FLAVOUR = 'name = "Deuces Wild Hold\'em", private = 2, board = [3, 1, 1], wild = "2", seats = 9'
GAME_NAMES = (*GAMES, FLAVOUR, *STANDARD)
_SEATS = 6


def game_named(code: str, flavour: str | None = None) -> Game:
    """The game with this PHH code or standard key, in either case.

    `flavour` is the inside of PHH's `_flavour` table, with or without the braces.
    """
    code = code.strip()
    if code.upper() != FLAVOUR:
        standard = GAMES.get(code.upper()) or STANDARD.get(code.lower())
        if standard is None:
            raise Malformed(f"There is no game {code.upper()}. Use one of {', '.join(GAME_NAMES)}.")
        if flavour is not None:
            raise Malformed(f"A flavour is played as the game {FLAVOUR}, not {code.upper()}.")
        return standard
    inside = (flavour or WILD_FLAVOUR).strip().removeprefix("{").removesuffix("}")
    try:
        fields = tomllib.loads(f"flavour = {{ {inside} }}")["flavour"]
    except (ValueError, RecursionError):
        raise Malformed(f"A flavour is written like this: {WILD_FLAVOUR}") from None
    game = read_game(fields, seats=2)
    if "seats" in fields:
        return game
    return read_game(
        fields,
        seats=max(seats for seats in range(2, MAX_SEATS + 1) if game.cards_needed(seats) <= len(DECK)),
    )


def lineup_of(game: Game, sides: str | None, seats: int | None) -> list[str]:
    """The side in each chair. The last one named fills the table; with none named, the styles sit in turn."""
    names = (sides or "").lower().replace(",", " ").split()
    if seats is None:
        seats = len(names) or min(_SEATS, game.seats)
    if not 2 <= seats <= game.seats:
        raise Malformed(f"{game.name} takes 2 to {game.seats} players, not {seats}.")
    if len(names) > seats:
        raise Malformed(f"{len(names)} sides do not fit {seats} seats.")
    if names:
        return names + names[-1:] * (seats - len(names))
    styles = sorted(STYLES, key=lambda name: name != "solid")
    return [styles[seat % len(styles)] for seat in range(seats)]
