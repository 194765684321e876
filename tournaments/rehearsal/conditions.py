"""The terms of a rehearsal's event."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from engine.tournament.rotation import Rotation
from engine.tournament.structures import PRESET_STACK, PRESETS
from tournaments.models import Tournament
from tournaments.running import terms

LATE_LEVELS = 4
BOUNTY_KINDS = ("flat", "progressive")
_FEWEST_FOR_THREE_PRIZES = 17
_SHARES_FOR_A_DEAL = (50, 30, 20)


@dataclass(frozen=True, kw_only=True)
class Extras:
    """What the event has beyond late registration and re-entry."""

    rebuys: bool = False
    """And the add-on."""
    bounty: str | None = None
    """One of `BOUNTY_KINDS`."""
    deal: bool = False


def conditions_of(
    *, players: int, rotation: Rotation, extras: Extras, starts_at: datetime, generator: Random
) -> terms.Terms:
    """Its amounts are odd, so that every division leaves credits over."""
    conditions = terms.Terms(
        name="Rehearsal",
        kind=Tournament.Kind.SCHEDULED,
        **terms.playing(rotation),
        structure=PRESETS["turbo"],
        table_size=min(rotation.seats, 9),
        entry=100,
        stack=PRESET_STACK,
        least_players=2,
        most_players=players,
        late_levels=LATE_LEVELS,
        re_entries=1,
        starts_at=starts_at,
    )
    if extras.rebuys:
        conditions = replace(
            conditions,
            # Before, with or after the close of registration.
            rebuy_levels=LATE_LEVELS + generator.randint(-1, 1),
            rebuys=2,
            rebuy_price=71,
            add_on_chips=15_000,
            add_on_price=53,
        )
    if extras.bounty:
        conditions = replace(conditions, bounty=37, is_progressive=extras.bounty == "progressive")
    if extras.deal and players < _FEWEST_FOR_THREE_PRIZES:
        # With one prize, a small event could end before its prizes were fixed, and so without a deal.
        conditions = replace(conditions, shares=_SHARES_FOR_A_DEAL[: players - 1])
    return conditions
