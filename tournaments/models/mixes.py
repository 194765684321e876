"""The games and ready mixes that a tournament can be made with, and a mix as `Tournament` stores it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.games import Game
from engine.notation.stored import dump_game, load_game
from engine.tournament.rotation import Rotation
from tables.catalogue import READY_MIXES

MIX = "mix:"
"""Starts the key of a mix, where one stands in a list of games. No game's key has a colon."""


def choices(games: Mapping[str, Game]) -> dict[str, Rotation]:
    """Each of `games` alone, and then the ready mixes, by key."""
    alone = {key: Rotation.of([key], games) for key in games}
    return alone | {MIX + key: Rotation.of(mix.keys, mix.games, mix.name) for key, mix in READY_MIXES.items()}


def rotation_of(keys: Sequence[str], games: Mapping[str, Game]) -> Rotation:
    """These games in turn, under the name of the ready mix if they make one."""
    title = next((mix.name for mix in READY_MIXES.values() if mix.keys == tuple(keys)), "")
    return Rotation.of(keys, games, title)


def dump_mix(mix: Rotation) -> dict[str, Any]:
    return {"title": mix.title, "games": [[key, dump_game(game)] for key, game in mix.games]}


def load_mix(stored: Mapping[str, Any]) -> Rotation:
    return Rotation(tuple((key, load_game(game)) for key, game in stored["games"]), stored["title"])
