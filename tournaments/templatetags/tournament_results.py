"""A person's tournament results, for their profile."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.db.models import Count
from django.utils.translation import gettext as _

from accounts.models import User
from tables.history.plot import Stretch, plot
from tables.history.rates import EVENTS_FOR_A_SHARE, return_on_entries, share
from tournaments.models import Entry, Tournament
from tournaments.models.entry import PAID_IN, WON

register = template.Library()

LATEST = 20


@dataclass(frozen=True)
class Result:
    entry: Entry
    players: int
    net: int


@register.inclusion_tag("history/tournament_results.html")
def tournament_results(user: User) -> dict[str, Any]:
    """A user's tournament results.

    An entry counts once its prize, or the lack of one, is final. One that was refunded never does.
    One for chips only is listed, and left out of the figures.
    """
    final = Entry.objects.filter(user=user, prize__isnull=False).order_by("tournament__started_at", "pk")
    rows = final.annotate(net=WON - PAID_IN, paid=PAID_IN).values_list(
        "pk", "tournament__started_at", "place", "prize", "net", "paid", "tournament__is_for_chips"
    )
    nets, stretches, wins, prizes = {}, [], 0, 0
    costs = []
    for pk, started_at, place, prize, net, paid, is_for_chips in rows:
        assert started_at and prize is not None
        nets[pk] = net
        if is_for_chips:
            continue
        stretches.append(Stretch(started_at.date(), 1, nets[pk]))
        wins, prizes = wins + (place == 1), prizes + (prize > 0)
        if paid:
            costs.append(paid)
    lost = set(final.filter(tournament__in=Tournament.objects.lost_to(user.pk)).values_list("pk", flat=True))
    latest = [pk for pk in reversed(nets) if pk not in lost][:LATEST]
    entries = Entry.objects.select_related("tournament").in_bulk(latest)
    fields = Entry.objects.entered().filter(tournament__in=[e.tournament for e in entries.values()])
    players = dict(fields.values_list("tournament").annotate(Count("pk")))
    return {
        "plot": plot(stretches, label=_("Tournament winnings")),
        "paid_share": share(prizes, len(stretches), needs=EVENTS_FOR_A_SHARE),
        "roi": return_on_entries(round(sum(each.net for each in stretches)), sum(costs), len(costs)),
        "wins": wins,
        "prizes": prizes,
        "latest": [Result(entries[pk], players[entries[pk].tournament_id], nets[pk]) for pk in latest],
    }
