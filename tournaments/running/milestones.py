"""How far a running tournament has come: the bubble, the money, the final table. Each follows from the stored state."""

from collections.abc import Sequence
from enum import StrEnum

from tournaments.models import Tournament
from tournaments.running.prizes import Field


class Milestone(StrEnum):
    MONEY = "money"
    FINAL_TABLE = "final"
    BUBBLE = "bubble"


def reached(
    tournament: Tournament,
    field: Field,
    prizes: Sequence[int],
    *,
    open_tables: int,
    is_anybody_deciding: bool,
) -> list[Milestone]:
    """Those that hold now, in the order in which they are told. `prizes` are those that are more than nothing.

    Nothing holds while the count of players is in doubt. Where the winner takes all, there is no bubble to speak of.
    """
    is_starting = tournament.hold == Tournament.Hold.START
    is_in_doubt = is_anybody_deciding or tournament.waits_until
    if not tournament.is_running or is_starting or is_in_doubt or tournament.has_made_deal or field.left < 2:
        return []
    paid = len(prizes)
    has_bubble = 1 < paid < field.players
    # A late entry may open another table.
    is_last_table = open_tables == 1 and not tournament.is_late_registration_open
    holding = {
        Milestone.MONEY: has_bubble and field.left <= paid and tournament.prizes is not None,
        Milestone.FINAL_TABLE: is_last_table and field.players > tournament.table_size,
        Milestone.BUBBLE: has_bubble and field.left == paid + 1,
    }
    return [milestone for milestone, holds in holding.items() if holds]
