"""What `flavours/preview.html` shows beside a game's form: its rules and a sample deal, or why it is refused."""

from random import Random
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS

from engine.games import Game
from tables.flavours.game_form import GameForm
from tables.help.facts import Facts
from tables.help.sample import sample_hand


def preview_of(form: GameForm) -> dict[str, Any]:
    if not form.is_bound:
        return _dealt(form.start)
    reasons = [
        error if name == NON_FIELD_ERRORS else f"{form[name].label} — {error}"
        for name, errors in form.errors.items()
        if name not in form.own_fields
        for error in errors
    ]
    return _dealt(form.game) if form.game else {"reasons": reasons}


def _dealt(game: Game) -> dict[str, Any]:
    return {"facts": Facts(game), "sample": sample_hand(game, Random())}
