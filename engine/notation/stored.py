"""A `Record` as JSON values, for the database. Every format that was ever written must stay readable."""

from typing import Any

from engine import actions as a
from engine.cards import parse_cards, spell_cards
from engine.carousel import Power
from engine.errors import Malformed
from engine.games import Game
from engine.hand import Opening
from engine.notation.fields import Fields
from engine.notation.flavour import read_game, write_game
from engine.record import Record
from engine.stakes import Stakes

FORMAT = 1

_WORDS: dict[type, str] = {
    a.Fold: "fold",
    a.Check: "check",
    a.Call: "call",
    a.Raise: "raise",
    a.Peek: "peek",
    a.Swap: "swap",
    a.Anchor: "anchor",
    a.Shield: "shield",
    a.Pass: "pass",
    a.Show: "show",
    a.Deal: "deal",
    a.Award: "award",
}
_KINDS = {word: kind for kind, word in _WORDS.items()}
_MAX_GAMES = 256
_games: dict[str, Game] = {}
"""Those read lately. Every action at a table loads its game twice, and checking one costs as much as the move."""


def dump_game(game: Game) -> dict[str, Any]:
    """The code and whole definition of `game`, so that editing a flavour later cannot change a stored hand."""
    return {"code": game.code, **write_game(game)}


def load_game(fields: Fields) -> Game:
    """The game that `dump_game` wrote. Raises `Malformed`, for an unknown key too."""
    if (game := _games.get(spelling := repr(fields))) is None:
        game = read_game({key: value for key, value in fields.items() if key != "code"}, code=fields["code"])
        if len(_games) >= _MAX_GAMES:
            _games.clear()
        _games[spelling] = game
    return game


def dump(record: Record) -> dict[str, Any]:
    """`record` as JSON values. Raises `Malformed` for a game that the format cannot hold."""
    opening = record.opening
    return {
        "format": FORMAT,
        "game": dump_game(opening.game),
        "stakes": dict(vars(opening.stakes)),
        "stacks": list(opening.stacks),
        "carousel": [power.value for power in opening.carousel],
        "glimmers": list(opening.glimmers),
        "deck": spell_cards(record.deck),
        "actions": [" ".join([_WORDS[type(act)], *map(str, vars(act).values())]) for act in record.actions],
    }


def load(fields: Fields) -> Record:
    """The record that `dump` wrote. Raises `Malformed` for an unknown format."""
    if fields.get("format") != FORMAT:
        raise Malformed(f"This hand is stored in format {fields.get('format')}, which needs a later version.")
    opening = Opening(
        game=load_game(fields["game"]),
        stakes=Stakes(**fields["stakes"]),
        stacks=tuple(fields["stacks"]),
        carousel=tuple(map(Power, fields["carousel"])),
        glimmers=tuple(fields["glimmers"]),
    )
    return Record(opening, parse_cards(fields["deck"]), tuple(map(_action, fields["actions"])))


def _action(line: str) -> a.Action:
    word, *values = line.split()
    action: a.Action = _KINDS[word](*[int(v) if v.isdigit() else parse_cards(v)[0] for v in values])
    return action
