"""Which of a tournament's terms have changed, since an edit or since a page was drawn, and their new values."""

import json
from collections.abc import Collection
from hashlib import sha256
from typing import Any

from engine.notation.stored import dump_game
from engine.tournament.levels import Structure, levels_of
from tournaments.models import Tournament
from tournaments.running.terms import Terms
from tournaments.wording.terms import game_names, new_value

TERMS = (
    *("name", "game_definition", "starts_at", "repeats", "entry", "guarantee", "shares", "spin_odds"),
    *("least_players", "most_players", "table_size", "stack", "levels", "antes", "turn_seconds"),
    *("late_levels", "re_entries", "bots_fill"),
    *("rebuy_levels", "rebuys", "rebuy_price", "add_on_chips", "add_on_price", "bounty", "is_progressive"),
)
"""Columns of `Tournament`, in the order of a `fingerprint`."""
OF_PLAY = set(TERMS) - {"name", "repeats"}
"""What an entrant agrees to, and so is told of."""


def fingerprint(tournament: Tournament) -> str:
    """A short hash of each term, for a form to carry."""
    values = Terms.of(tournament).columns() | {
        "spin_odds": tournament.spin_odds,
        "game_definition": tournament.mix_definition or dump_game(tournament.game),
        # That of a Sit & Go or Spin is only when its bots come.
        "starts_at": tournament.is_scheduled and tournament.starts_at and tournament.starts_at.timestamp(),
    }
    texts = (json.dumps(values[term], sort_keys=True) for term in TERMS)
    return ".".join(sha256(text.encode()).hexdigest()[:8] for text in texts)


def changed_since(shown: str, tournament: Tournament) -> list[str]:
    """The terms that differ from `shown`, an earlier `fingerprint`. Whatever it lacks counts as changed."""
    old, new = (dict(zip(TERMS, it.split("."), strict=False)) for it in (shown, fingerprint(tournament)))
    return [term for term in TERMS if old.get(term) != new[term]]


def new_values(tournament: Tournament, terms: Collection[str]) -> list[str]:
    """A sentence for each of `terms`, such as "Stack: 5,000."."""
    return [new_value(term, value_of(tournament, term)) for term in TERMS if term in terms]


def value_of(tournament: Tournament, term: str) -> Any:
    """As much of one term as a line of the log keeps, as JSON values."""
    match term:
        case "name" | "spin_odds":
            # A name may hold its host's own, which the log could not forget.
            return None
        case "game_definition":
            return game_names(tournament.rotation)
        case "starts_at":
            return (
                tournament.starts_at.isoformat() if tournament.starts_at and tournament.is_scheduled else None
            )
        case "shares":
            return len(tournament.shares)
        case "levels":
            return _outline(tournament.structure)
    return getattr(tournament, term)


def _outline(structure: Structure) -> dict[str, Any]:
    levels = levels_of(structure)
    return {
        "count": len(levels),
        "minutes": [min(it.minutes for it in levels), max(it.minutes for it in levels)],
        "blinds": [[it.small_blind, it.big_blind] for it in (levels[0], levels[-1])],
        "breaks": len(structure) - len(levels),
    }
