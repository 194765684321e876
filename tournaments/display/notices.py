"""Gathers an entrant's notices: of a waiting seat, changed terms, an early start, a cancellation or their removal."""

from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse

from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables.notices import Notice, unless_empty
from tournaments.models import Entry, EntryNotice, Tournament
from tournaments.running import term_changes
from tournaments.wording import notices as wording

MAX_SHOWN = 2
"""Each takes room from the felt. An older one shows when a newer one is dismissed."""


def _seated(user_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(
        Q(state=Entry.State.IN) | Q(is_deciding=True),
        user=user_id,
        was_removed=False,
        tournament__status=Tournament.Status.RUNNING,
    )


@compiled
def _seats(user_id: int) -> QuerySet[Entry]:
    of_the_event = ("code", "name", "creator", "is_for_chips", "is_paused", "club__code")
    columns = ("seat__table__code", *(f"tournament__{name}" for name in of_the_event))
    return _seated(user_id).select_related("tournament__club", "seat__table").only(*columns)


@unless_empty(lambda user_id, now: _seated(user_id))
def seat_notices(user: User, **kwargs: Any) -> list[Notice]:
    return [
        Notice(
            kind="tournament seat",
            words=wording.seat_is_ready(entry.tournament),
            path=entry.seat.table.get_absolute_url(),
            leads_from=_waiting_pages(entry.tournament),
        )
        for entry in _seats(user.pk)
        # An adjournment can last weeks.
        if entry.seat and not entry.tournament.is_adjourned
    ]


def _waiting_pages(tournament: Tournament) -> tuple[str, ...]:
    return tuple(each.get_absolute_url() for each in (tournament, tournament.club) if each)


@unless_empty(lambda user_id, now: EntryNotice.objects.filter(user=user_id))
def entry_notices(user: User, **kwargs: Any) -> list[Notice]:
    unread = EntryNotice.objects.filter(user=user).select_related("entry__tournament").order_by("-pk")
    return [_nameless(row) if _is_lost(row, user) else _notice(row) for row in unread[:MAX_SHOWN]]


def _is_lost(row: EntryNotice, user: User) -> bool:
    tournament = row.entry.tournament
    return bool(tournament.club_id) and not Tournament.objects.open_to(user).filter(pk=tournament.pk).exists()


def _nameless(row: EntryNotice) -> Notice:
    return Notice(
        kind="tournament of a club",
        words=wording.out_of_a_clubs_tournament(row.entry.tournament),
        dismiss_path=reverse("tournament_dismiss_notice", args=[row.pk]),
    )


def _notice(row: EntryNotice) -> Notice:
    tournament = row.entry.tournament
    # The event's own page says the rest, but not what has changed. With an anchor, the notice shows there too.
    anchor = "#conditions" if row.kind == EntryNotice.Kind.CHANGED else ""
    return Notice(
        kind=f"tournament {row.kind}",
        words=wording.entry_notice(row, term_changes.new_values(tournament, set(row.terms) - {"starts_at"})),
        path=tournament.get_absolute_url() + anchor,
        dismiss_path=reverse("tournament_dismiss_notice", args=[row.pk]),
    )
