"""What each entry of a tournament paid in and won, and whom it knocked out."""

from collections import defaultdict
from dataclasses import dataclass

from tournaments.models.entry import Entry
from tournaments.models.knock_out import KnockOut
from tournaments.models.tournament import Tournament


@dataclass(frozen=True, kw_only=True)
class Totals:
    entry: Entry
    paid_in: int
    """For entries, rebuys and the add-on. A cancellation's refund is not taken off."""
    prize: int
    """With any share of a deal."""
    bounties: int
    knocked_out: tuple[int, ...]
    """The id of an entry for each knock-out made, in order. A shared one counts for each of its winners."""

    @property
    def won(self) -> int:
        return self.prize + self.bounties

    @property
    def net(self) -> int:
        return self.won - self.paid_in

    @property
    def knock_outs(self) -> int:
        return len(self.knocked_out)


def totals_of(tournament: Tournament) -> dict[int, Totals]:
    """By entry id, in order of registration and without the withdrawn. It takes two queries, users included."""
    made = defaultdict(list)
    knock_outs = KnockOut.objects.filter(entry__tournament=tournament).order_by("pk")
    for winner_id, entry_id in knock_outs.values_list("by", "entry"):
        made[winner_id].append(entry_id)
    return {
        entry.pk: Totals(
            entry=entry,
            paid_in=entry.paid_in,
            prize=entry.prize_so_far,
            bounties=entry.bounties_won,
            knocked_out=tuple(made[entry.pk]),
        )
        for entry in tournament.entries.entered().select_related("user").order_by("pk")
    }
