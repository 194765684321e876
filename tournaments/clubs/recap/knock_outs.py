"""Who knocked out whom in an evening's tournament."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Sum

from tournaments.clubs.recap.outcome import Outcome, name_of
from tournaments.models import Evening, KnockOut


@dataclass(frozen=True)
class ToldKnockOut:
    name: str
    by: list[str]
    bounty: int
    """What was paid for it at once."""
    hand_id: int


def knock_outs_of(evening: Evening, outcome: Outcome) -> list[ToldKnockOut]:
    """The last first, in three queries."""
    if evening.tournament is None:
        return []
    names = {entry.pk: name_of(entry, outcome) for entry in evening.tournament.entries.select_related("user")}
    rows, by = KnockOut.objects.filter(entry__tournament=evening.tournament), defaultdict(list)
    for pk, winner_id in rows.filter(by__isnull=False).order_by("by").values_list("pk", "by"):
        by[pk].append(names[winner_id])
    return [
        ToldKnockOut(names[row.entry_id], by[row.pk], row.paid, row.hand_id)
        for row in rows.annotate(paid=Sum("payouts__amount", default=0)).order_by("-pk")
    ]
