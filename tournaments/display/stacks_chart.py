"""A finished tournament's stacks, from the first hand to the last."""

from collections import defaultdict

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.languages.numbers import ordinal
from accounts.models import User
from tables.history.line_chart import MAX_NAMED, Line, LineChart, line_chart
from tables.models import HandPlayer, Seat
from tournaments.models import Tournament

MAX_ROWS = 12_000
"""One for each hand of each player that is drawn. Only an event of over 1,500 hands loses its start."""


def stacks_chart(tournament: Tournament, reader: User | None) -> LineChart | None:
    """Of the reader and the best placed, against the hands that any of them played."""
    if tournament.status != Tournament.Status.FINISHED:
        return None
    placed = tournament.entries.entered().select_related("user").order_by("place", "pk")
    drawn = list(placed[:MAX_NAMED])
    if reader and (own := placed.filter(user=reader).first()) and own not in drawn:
        drawn[-1] = own
    seats = Seat.objects.filter(
        Q(user__in=[it.user_id for it in drawn if it.user_id])
        | Q(user=None, bot_name__in=[it.bot_name for it in drawn if not it.user_id]),
        table__in_tournament__tournament=tournament,
    )
    played = HandPlayer.objects.filter(seat__in=seats).order_by("-hand")
    rows = played.values_list("hand", "user", "seat__bot_name", "index", "net", "hand__record__stacks")
    points: dict[int | str, list[tuple[float, float]]] = defaultdict(list)
    hands: set[int] = set()
    for hand_id, user_id, bot_name, index, net, stacks in reversed(list(rows[:MAX_ROWS])):
        hands.add(hand_id)
        so_far = points[user_id or bot_name]
        # Their first hand, or their first after buying chips.
        if not so_far or so_far[-1][1] != stacks[index]:
            so_far.append((len(hands) - 1, stacks[index]))
        so_far.append((len(hands), stacks[index] + net))
    if len(hands) < 2:
        return None
    lines = [
        Line(
            it.name,
            points[it.user_id or it.bot_name],
            ordinal(it.place or 0),
            bool(reader) and it.user == reader,
        )
        for it in drawn
    ]
    label = _("Each player’s stack from the first hand to the last")
    return line_chart(lines, label=label, captions=[_("The start"), _("The last hand")])
