"""A player's record in a tournament, for their seat's card."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.numbers import chips
from tables.models import HandPlayer, Seat
from tables.seat_cards.records import Figure, Record, hands_figure
from tournaments.models import Entry, KnockOut


def in_the_tournament(seat: Seat, **kwargs: Any) -> list[Record]:
    """Over all the tables that they have sat at. The chips are as the last finished hand left them."""
    if not seat.table.is_tournament:
        return []
    who = {"user": seat.user_id, "bot_name": seat.bot_name}
    entries = Entry.objects.entered().filter(tournament__tables__table=seat.table_id, **who)
    if (entry := entries.select_related("seat").first()) is None:
        return []
    seats = Seat.objects.filter(table__in_tournament__tournament=entry.tournament_id, **who)
    stack = entry.seat.stack if entry.seat and entry.state == Entry.State.IN else 0
    figures = [
        hands_figure(HandPlayer.objects.filter(seat__in=seats).count()),
        Figure(pgettext("a player's stack", "Chips"), chips(stack)),
        Figure(_("Knock-outs"), chips(KnockOut.objects.filter(by=entry).count())),
    ]
    return [Record(_("In this tournament"), figures)]
