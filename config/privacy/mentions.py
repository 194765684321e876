"""Erasing a name from the few places that hold a copy of it. All others read it from the account."""

import re
from collections.abc import Callable

from django.db import transaction
from django.db.models import F, Min, Q, QuerySet

from accounts.models import User
from config.privacy import club_titles
from config.privacy.titled import tournaments_titled_by
from tables.models import Seat, Table
from tournaments import privacy
from tournaments.models import EventLogLine, Tournament

Rename = Callable[[str], str]

_WON = "Won by "
_REMOVED = " is removed"


def replace(user: User) -> None:
    """Replace each of the user's former names with their present one."""
    old = "|".join(map(re.escape, sorted(user.former_names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{old})(?!\w)", re.IGNORECASE)

    def rename(text: str) -> str:
        return pattern.sub(user.name, text)

    # In the order in which a title is copied, so that no copy made meanwhile brings the name back.
    _in_tournaments(user, rename)
    privacy.forget(user, rename)
    club_titles.replace(user, rename)
    _in_tables(user, rename)
    _in_sentences_of_release_1(user)
    for table_id in _sat_at(user).filter(hand__isnull=False).values_list("pk", flat=True):
        _in_hand_on_show(table_id, user)


def _sat_at(user: User) -> QuerySet[Table]:
    return Table.objects.filter(pk__in=Seat.objects.filter(user=user).values("table"))


def _in_tournaments(user: User, rename: Rename) -> None:
    made = Tournament.objects.filter(pk__in=tournaments_titled_by(user))
    for pk, name in made.values_list("pk", "name"):
        if rename(name) != name:
            made.filter(pk=pk).update(name=rename(name)[:60])


def _in_tables(user: User, rename: Rename) -> None:
    """Rename in the titles of what they opened.

    A cash table's first seat is its opener's, whoever hosts it now. A club's opens empty, and keeps its `host`.
    """
    of_no_club = _sat_at(user).filter(kind=Table.Kind.CASH, club=None)
    first_seats = of_no_club.annotate(first=Min("seats")).values("first")
    opened = Seat.objects.filter(user=user, pk__in=first_seats).values("table")
    theirs = Table.objects.filter(pk__in=opened).union(
        Table.objects.filter(in_tournament__tournament__in=tournaments_titled_by(user)),
        Table.objects.filter(host=user, club__isnull=False),
    )
    for pk, title in theirs.values_list("pk", "title"):
        if rename(title) != title:
            Table.objects.filter(pk=pk).update(title=rename(title)[:60])


def _in_sentences_of_release_1(user: User) -> None:
    """Rename in the log lines and banners that release 1 stored as English. Later ones hold only ids."""

    def renamed(text: str) -> str:
        if text.startswith(_WON):
            winners = f" and {text.removeprefix(_WON).removesuffix('.')} and "
            for name in user.former_names:
                winners = winners.replace(f" and {name} and ", f" and {user.name} and ")
            return f"{_WON}{winners.removeprefix(' and ').removesuffix(' and ')}."
        name, removed, rest = text.rpartition(_REMOVED)
        return f"{user.name}{removed}{rest}" if name in user.former_names else text

    entered = Tournament.objects.filter(entries__user=user)
    lines = EventLogLine.objects.filter(
        Q(text__startswith=_WON) | Q(text__contains=_REMOVED), tournament__in=entered, kind=""
    )
    for pk, text in lines.values_list("pk", "text"):
        if renamed(text) != text:
            EventLogLine.objects.filter(pk=pk).update(text=renamed(text)[:300])
    closed = Table.objects.filter(in_tournament__tournament__in=entered, status=Table.Status.CLOSED)
    for pk, banner in closed.filter(banner__waiting__startswith=_WON).values_list("pk", "banner"):
        assert banner
        Table.objects.filter(pk=pk).update(banner=banner | {"waiting": renamed(banner["waiting"])})


def _in_hand_on_show(table_id: int, user: User) -> None:
    """Rename in the hand on a table.

    Not through `changing`, which a faulty table refuses. The new version has every socket draw it afresh.
    """
    with transaction.atomic():
        table = Table.objects.filter(pk=table_id)
        if hand := table.select_for_update(no_key=True).values_list("hand", flat=True).get():
            players = [
                [*row[:3], user.name, *row[4:]] if row[2] == user.pk else row for row in hand["players"]
            ]
            if players != hand["players"]:
                table.update(hand=hand | {"players": players}, version=F("version") + 1)
