"""Telling a bot what its tournament still pays. Nothing here is hidden from the other players."""

from typing import Any

from engine.bots.prizes import Prizes
from engine.tournament.bounties import share_bounty
from tournaments.models import Entry, Tournament
from tournaments.running.prizes import field_of, payable, prizes_of


def prizes_for_bots(table_id: int, seat_ids: list[int], **kwargs: Any) -> Prizes | None:
    """For a hand between `seat_ids`. Prizes that are not fixed yet count as the event's page shows them."""
    tournament = Tournament.objects.filter(tables__table=table_id).first()
    if tournament is None:
        return None
    is_fixed = tournament.prizes is not None
    places = payable(tournament) if is_fixed else prizes_of(tournament, field_of(tournament))
    entries = Entry.objects.filter(tournament=tournament, state=Entry.State.IN)
    rows = list(entries.values_list("seat_id", "seat__stack", "bounty"))
    heads = {seat_id: bounty for seat_id, _, bounty in rows}
    on_heads = sum([bounty for _, _, bounty in rows])
    paid = [
        share_bounty(heads.get(seat_id, 0), 1, is_progressive=tournament.is_progressive)[0].paid
        for seat_id in seat_ids
    ]
    return Prizes(
        places=places,
        elsewhere=tuple(sorted([stack for seat_id, stack, _ in rows if stack and seat_id not in seat_ids])),
        bounties=tuple(paid) if on_heads else (),
        on_heads=on_heads,
    )
