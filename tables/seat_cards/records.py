"""The figures on a seat's card. They come from finished hands only, so they tell nothing of the one under way."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Sum
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.numbers import chips, signed
from accounts.models import User
from tables import signals
from tables.models import HandPlayer, Seat


@dataclass(frozen=True)
class Figure:
    label: str
    value: str
    tone: str = ""
    """A class: `gain` or `error`."""


@dataclass(frozen=True)
class Record:
    title: str
    figures: list[Figure]


def records_of(seat: Seat, viewer: User | None) -> list[Record]:
    """At this table, and then whatever the apps above add."""
    answers: list[tuple[Any, Any]] = signals.describing_seat.send(Seat, seat=seat, viewer=viewer)
    own = [] if seat.table.is_tournament else [_at_the_table(seat)]
    return own + [record for _receiver, records in answers for record in records]


def hands_figure(hands: int) -> Figure:
    return Figure(pgettext("how many were played", "Hands"), chips(hands))


def _at_the_table(seat: Seat) -> Record:
    """Over all their stays, as in the table's results."""
    stays = Seat.objects.filter(table=seat.table_id, user=seat.user_id, bot_name=seat.bot_name)
    played = HandPlayer.objects.filter(seat__in=stays)
    totals = played.aggregate(hands=Count("pk"), total=Sum("net", default=0))
    net = totals["total"]
    return Record(
        _("At this table"),
        [
            hands_figure(totals["hands"]),
            Figure(pgettext("hands that ended in a gain", "Won"), chips(played.filter(net__gt=0).count())),
            Figure(_("Net result"), signed(net), "gain" if net > 0 else "error" if net < 0 else ""),
        ],
    )
