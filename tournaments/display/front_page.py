"""What a player's front page shows of events: those to come, and their latest results."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Exists, F, Max, OuterRef, Q, QuerySet, Subquery, Sum
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts import clock
from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables.models import Seat, Table
from tables.models.table import title_in_words
from tables.views.traces import Traces, traces_of
from tournaments.models import Answer, Entry, Evening, Result, Tournament

MAX_COMING = 6
MAX_RESULTS = 4
MAX_READ = 100


@dataclass(frozen=True, kw_only=True)
class Coming:
    key: str
    title: str
    path: str
    club_name: str | None
    kind: str
    starts_at: datetime | None
    """None for one that is under way, or that starts when it is full."""
    is_under_way: bool = False
    is_in: bool
    verb: str


@dataclass(frozen=True, kw_only=True)
class PastResult:
    key: str
    title: str
    path: str
    at: datetime
    place: int | None = None
    net: int | None = None
    """Left out where a place is all that was at stake."""


def coming_up(user: User, traces: Traces | None = None) -> list[Coming]:
    """The soonest first, in two queries. One that the user is in is never crowded out by their clubs' others."""
    traces = traces or traces_of(user)
    tournaments = _tournaments(user) if traces.in_events or traces.in_clubs else []
    nights = _cash_nights(user) if traces.is_member else []
    events = sorted([*tournaments, *nights], key=lambda it: it.starts_at or clock.now())
    kept = sorted(events, key=lambda it: not it.is_in)[: max(MAX_COMING, sum(it.is_in for it in events))]
    return [it for it in events if it in kept]


def _tournaments(user: User) -> list[Coming]:
    visible = Tournament.objects.visible_to(user)
    theirs = Q(pk__in=Tournament.objects.of(user)) | Q(pk__in=Tournament.objects.admitting(user.pk))
    entries = Entry.objects.filter(tournament=OuterRef("pk"), user=user, state=Entry.State.IN)
    unfinished = (
        visible.filter(theirs, status__in=[Tournament.Status.REGISTERING, Tournament.Status.RUNNING])
        # One in which they have a seat is among their tables.
        .exclude(Exists(entries.filter(seat__isnull=False, seat__left_at=None)))
        .annotate(club_name=F("club__name"), is_in=Exists(entries))
        .order_by("-is_in", F("starts_at").asc(nulls_first=True), "pk")
    )
    return [
        Coming(
            key=each.code,
            title=each.shown_name,
            path=each.get_absolute_url(),
            club_name=each.club_name,
            kind=_("Tournament") if each.is_scheduled else each.get_kind_display(),
            starts_at=each.starts_at if each.is_scheduled and each.is_registering else None,
            is_under_way=each.is_running,
            is_in=each.is_in,
            verb=_("You’re in") if each.is_in else _("Details"),
        )
        for each in unfinished.defer("levels")[:MAX_READ]
    ]


@compiled
def _planned_nights(user: User) -> QuerySet[Any]:
    reply = Answer.objects.filter(evening=OuterRef("pk"), member__user=user).values("reply")
    planned = (
        Evening.objects.visible_to(user)
        .filter(kind=Evening.Kind.CASH, status=Evening.Status.PLANNED)
        .select_related("club")
        .annotate(reply=Subquery(reply))
    )
    return planned.order_by("starts_at", "pk")[:MAX_READ]


def _cash_nights(user: User) -> list[Coming]:
    verbs = {
        Answer.Reply.YES: _("You’re in"),
        Answer.Reply.MAYBE: _("Maybe"),
        Answer.Reply.NO: pgettext("own answer", "Not coming"),
    }
    return [
        Coming(
            key=f"night-{each.pk}",
            title=each.shown_title,
            path=each.club.get_absolute_url(),
            club_name=each.club.name,
            kind=_("Cash game"),
            starts_at=each.starts_at,
            is_in=each.reply == Answer.Reply.YES,
            verb=verbs.get(each.reply) or _("Coming?"),
        )
        for each in _planned_nights(user)
    ]


def latest_results(user: User, traces: Traces | None = None) -> list[PastResult]:
    """The newest first, in at most three queries."""
    traces = traces or traces_of(user)
    results = [
        *(_at_cash_tables(user) if traces.has_left else ()),
        *(_in_tournaments(user) if traces.has_entered else ()),
        *(_played_elsewhere(user) if traces.is_member else ()),
    ]
    return sorted(results, key=lambda result: result.at, reverse=True)[:MAX_RESULTS]


@compiled
def _cash_totals(user: User) -> QuerySet[Any, Any]:
    stays = Seat.objects.filter(user=user, table__kind=Table.Kind.CASH)
    recent = stays.exclude(left_at=None).order_by("-left_at").values("table")[:MAX_READ]
    tables = Table.objects.visible_to(user).filter(pk__in=recent)
    totals = (
        stays.filter(table__in=tables)
        .exclude(table__in=Seat.objects.filter(user=user, left_at=None).values("table"))
        .values_list("table", "table__title")
        .annotate(at=Max("left_at"), net=Sum(F("stack") + F("added") - F("bought_in")))
    )
    return totals.order_by("-at")[:MAX_RESULTS]


def _at_cash_tables(user: User) -> list[PastResult]:
    """Over all their stays at each table that they have left."""
    return [
        PastResult(
            key=f"table-{pk}",
            title=title_in_words(title),
            path=reverse("table_results", args=[pk]),
            at=at,
            net=int(net),
        )
        for pk, title, at, net in _cash_totals(user)
    ]


def _in_tournaments(user: User) -> list[PastResult]:
    finished = Tournament.objects.visible_to(user).filter(status=Tournament.Status.FINISHED)
    entries = user.entries.filter(tournament__in=finished, place__isnull=False).select_related("tournament")
    return [
        PastResult(
            key=entry.tournament.code,
            title=entry.tournament.shown_name,
            path=entry.tournament.get_absolute_url(),
            at=entry.tournament.ended_at or entry.registered_at,
            place=entry.place,
            net=None if entry.tournament.is_for_chips else entry.won - entry.paid_in,
        )
        for entry in entries.order_by("-tournament__ended_at")[:MAX_RESULTS]
    ]


@compiled
def _results_elsewhere(user: User) -> QuerySet[Result]:
    nights = Evening.objects.visible_to(user).finished().filter(kind=Evening.Kind.ELSEWHERE)
    results = Result.objects.filter(evening__in=nights, player__user=user).select_related("evening__club")
    return results.order_by("-evening__starts_at")[:MAX_RESULTS]


def _played_elsewhere(user: User) -> list[PastResult]:
    return [
        PastResult(
            key=f"night-{result.evening_id}",
            title=result.evening.shown_title,
            path=reverse("club_evening", args=[result.evening.club.code, result.evening_id]),
            at=result.evening.ended_at or result.evening.starts_at,
            place=result.place,
            net=None if result.place else result.net,
        )
        for result in _results_elsewhere(user)
    ]
