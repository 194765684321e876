"""A `Record` as JSON values, for the database. Every format that was ever written must stay readable."""

from functools import lru_cache
from typing import Any

from engine import actions as a
from engine.cards import parse_cards, spell_cards
from engine.carousel import Power
from engine.errors import Malformed
from engine.game_parts import HIGH
from engine.games import Game
from engine.hand import Opening, Straddle
from engine.notation.fields import Fields
from engine.notation.flavour import read_game, write_game
from engine.record import Record
from engine.stakes import Stakes

FORMAT = 2
"""The latest. A hand that uses nothing new in it is still written as format 1."""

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
    a.BringIn: "bring-in",
    a.Discard: "discard",
    a.RunTwice: "twice",
    a.RunOnce: "once",
    a.HuntRabbit: "rabbit",
}
_LATER_STAKES = ("bring_in", "big_bet", "cap")
_FIRST_KEYS = frozenset(("format", "game", "stakes", "stacks", "carousel", "glimmers", "deck", "actions"))
_HOUSE_RULES = {"straddle": None, "is_bomb_pot": False, "boards": 1, "may_run_twice": False}
"""The parts of an `Opening` that are written only where they differ from these."""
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
    house_rules = {
        key: value for key, usual in _HOUSE_RULES.items() if (value := getattr(opening, key)) != usual
    }
    if opening.straddle:
        house_rules["straddle"] = dict(vars(opening.straddle))
    return {
        "format": FORMAT if house_rules or _needs_format_2(record) else 1,
        "game": dump_game(opening.game),
        "stakes": dump_stakes(opening.stakes),
        "stacks": list(opening.stacks),
        "carousel": [power.value for power in opening.carousel],
        "glimmers": list(opening.glimmers),
        "deck": spell_cards(record.deck),
        "actions": list(map(dump_action, record.actions)),
        **house_rules,
    }


def dump_later(fields: Fields, record: Record) -> dict[str, Any]:
    """As `dump`, given the `fields` of the same hand at an earlier moment."""
    written = fields["actions"]
    return {
        **fields,
        "format": FORMAT if fields["format"] == 1 and _needs_format_2(record) else fields["format"],
        "actions": [*written, *map(dump_action, record.actions[len(written) :])],
    }


def load(fields: Fields) -> Record:
    """The record that `dump` wrote. Raises `Malformed` for an unknown format or key."""
    if fields.get("format") not in (1, FORMAT):
        raise Malformed(f"This hand is stored in format {fields.get('format')}, which needs a later version.")
    house_rules = {key: fields[key] for key in fields.keys() - _FIRST_KEYS}
    if unknown := house_rules.keys() - _HOUSE_RULES.keys():
        raise Malformed(f"This hand has the key `{min(unknown):.40}`, which needs a later version.")
    if "straddle" in house_rules:
        house_rules["straddle"] = Straddle(**house_rules["straddle"])
    opening = Opening(
        game=load_game(fields["game"]),
        stakes=Stakes(**fields["stakes"]),
        stacks=tuple(fields["stacks"]),
        carousel=tuple(map(Power, fields["carousel"])),
        glimmers=tuple(fields["glimmers"]),
        **house_rules,
    )
    return Record(opening, parse_cards(fields["deck"]), tuple(map(load_action, fields["actions"])))


def dump_stakes(stakes: Stakes) -> dict[str, int]:
    return {key: amount for key, amount in vars(stakes).items() if amount or key not in _LATER_STAKES}


@lru_cache(maxsize=4096)
def dump_action(action: a.Action) -> str:
    if isinstance(action, (a.Discard, a.Show)):
        return f"{_WORDS[type(action)]} {action.seat} {spell_cards(action.cards)}".rstrip()
    return " ".join([_WORDS[type(action)], *map(str, vars(action).values())])


@lru_cache(maxsize=4096)
def load_action(line: str) -> a.Action:
    word, *values = line.split()
    if word == "swap":
        return a.Swap(int(values[0]), parse_cards(values[1])[0])
    action: a.Action = _KINDS[word](
        *[int(value) if value.isdigit() else parse_cards(value) for value in values]
    )
    return action


def _needs_format_2(record: Record) -> bool:
    """Whether the game, or what was done once the hand was over, is more than format 1 had."""
    game, actions = record.opening.game, record.actions
    if game.is_fixed_limit or game.has_draw or game.rankings != HIGH:
        return True
    if not actions or not isinstance(last := actions[-1], a.LateMove):
        return False
    # Format 1 had only a whole hand, shown by the player who won unseen.
    return not isinstance(actions[-2], a.Award) or last != a.Show(last.seat) or a.Fold(last.seat) in actions
