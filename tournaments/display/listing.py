"""The lists of tournaments."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils.functional import cached_property

from accounts import clock
from accounts.models import User
from accounts.plumbing.changed_columns import attribute_names
from accounts.plumbing.compiled import compiled
from engine.tournament.rotation import Rotation
from tables import catalogue
from tables.views.traces import traces_of
from tournaments.display.clock import stage
from tournaments.models import Entry, StandingEvent, Tournament, mixes
from tournaments.running import prizes, spin_odds

MAX_LISTED = 100
MAX_RECENT = 10
MAX_IN_LOBBY = 3
SOON = timedelta(days=7)
REGISTERING, RUNNING = Tournament.Status.REGISTERING, Tournament.Status.RUNNING
SCHEDULED = Tournament.Kind.SCHEDULED
_BY_START = F("starts_at").asc(nulls_first=True)
_UNSEEN = {"due_at", "wake_at", "level_ends_at", "last_step_key"}


@dataclass(frozen=True)
class Listed:
    tournament: Tournament
    field: prizes.Field
    own: Entry | None

    @cached_property
    def facts(self) -> str:
        """All that its tile can show, but for the viewer's own entry."""
        columns = vars(self.tournament)
        shown = [columns.get(name) for name in attribute_names(Tournament) if name not in _UNSEEN]
        return repr((shown, columns["club_name"], self.field))

    @property
    def players(self) -> int:
        return self.field.players

    @property
    def pool(self) -> int:
        return sum(prizes.prizes_of(self.tournament, self.field))

    @property
    def stage(self) -> str:
        return stage(self.tournament)

    @property
    def is_open(self) -> bool:
        is_taking = self.tournament.is_registering or self.tournament.is_late_registration_open
        return is_taking and self.players < self.tournament.most_players

    @property
    def is_in(self) -> bool:
        return self.own is not None and self.own.state == Entry.State.IN and not self.tournament.is_over


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A standing event, on the terms of its open copy if it has one just now."""

    standing: StandingEvent
    copy: Listed | None
    rotation: Rotation
    entry: int
    seats: int
    bots_fill: bool
    top_multiplier: int
    """0 unless it is a Spin."""

    @property
    def taken(self) -> int:
        return self.copy.players if self.copy else 0

    @property
    def chairs(self) -> list[bool]:
        return [chair < self.taken for chair in range(self.seats)]

    @property
    def top_spin_pool(self) -> int:
        return self.entry * self.top_multiplier


@dataclass(frozen=True, kw_only=True)
class PublicLists:
    offers: list[Offer]
    players_sit_and_gos: list[Listed]
    scheduled: list[Listed]
    running: list[Listed]
    recent: list[Listed]
    """More than are shown, since a viewer's own are left out."""

    @property
    def unfinished(self) -> list[Listed]:
        copies = [offer.copy for offer in self.offers if offer.copy]
        return [*copies, *self.players_sit_and_gos, *self.scheduled, *self.running]


@dataclass(frozen=True, kw_only=True)
class OwnLists:
    own: list[Listed]
    of_clubs: list[Listed]
    results: list[Listed]


def public_lists() -> PublicLists:
    unfinished = _with_fields(_public_unfinished())
    waiting = [it for it in unfinished if it.tournament.is_registering]
    running = [it for it in unfinished if it.tournament.is_running]
    return PublicLists(
        offers=offers(),
        players_sit_and_gos=[it for it in reversed(waiting) if not it.tournament.is_scheduled][:MAX_LISTED],
        scheduled=sorted((it for it in waiting if it.tournament.is_scheduled), key=_start)[:MAX_LISTED],
        running=sorted(running, key=lambda it: (not it.tournament.is_scheduled, -it.tournament.pk))[
            :MAX_LISTED
        ],
        recent=_with_fields(_public_recent()),
    )


def _start(listed: Listed) -> datetime:
    return listed.tournament.starts_at or listed.tournament.created_at


@compiled
def _public_unfinished() -> QuerySet[Tournament]:
    is_listed = Q(status=REGISTERING, standing=None) | Q(status=RUNNING)
    return _for_tiles(Tournament.objects.visible_to(None).filter(is_listed)).order_by("pk")


@compiled
def _public_recent() -> QuerySet[Tournament]:
    # Not by its status, whose index would have SQLite sort them all.
    ended = Tournament.objects.visible_to(None).filter(ended_at__isnull=False)
    return _for_tiles(ended.exclude(status=Tournament.Status.CANCELLED)).order_by("-ended_at")[
        : 2 * MAX_RECENT
    ]


def own_lists(user: User) -> OwnLists:
    traces = traces_of(user)
    if not (traces.in_events or traces.in_clubs):
        return OwnLists(own=[], of_clubs=[], results=[])
    own = Tournament.objects.visible_to(user).of(user)
    unfinished = _listed(
        own.filter(status__in=[REGISTERING, RUNNING]).order_by("-status", _BY_START, "pk"), user
    )
    return OwnLists(
        own=unfinished,
        of_clubs=of_clubs(user, but=[each.tournament.pk for each in unfinished]) if traces.in_clubs else [],
        results=_listed(own.exclude(ended_at=None).order_by("-ended_at"), user, MAX_RECENT),
    )


def of_clubs(user: User, *, but: Collection[int]) -> list[Listed]:
    """The unfinished tournaments of the user's clubs, and any that they have a pass for."""
    unfinished = (
        Tournament.objects.visible_to(user).admitting(user.pk).filter(status__in=[REGISTERING, RUNNING])
    )
    soonest = unfinished.exclude(pk__in=but).order_by("-status", _BY_START, "pk")
    return _listed(soonest, user)


def starting_soon() -> list[Listed]:
    return _with_fields(_starting_before(clock.now() + SOON))


@compiled
def _starting_before(moment: datetime) -> QuerySet[Tournament]:
    is_late_open = Q(status=RUNNING, prizes__isnull=True, has_closed_registration=False)
    is_open = Q(status=REGISTERING, starts_at__lte=moment) | is_late_open
    public = Tournament.objects.visible_to(None).filter(is_open, kind=SCHEDULED)
    return _for_tiles(public).order_by("starts_at", "pk")[:MAX_IN_LOBBY]


@compiled
def _open_copies() -> QuerySet[Tournament]:
    copies = Tournament.objects.visible_to(None).filter(status=REGISTERING, standing__is_enabled=True)
    return _for_tiles(copies).order_by("pk")


@compiled
def _standing_events() -> QuerySet[StandingEvent]:
    return StandingEvent.objects.filter(is_enabled=True)


def offers() -> list[Offer]:
    copies = {it.tournament.standing_id: it for it in _with_fields(_open_copies())}
    games, found = mixes.choices(catalogue.on_offer()), []
    odds_on_offer = cache(spin_odds.on_offer)
    for standing in _standing_events():
        copy = copies.get(standing.pk)
        if rotation := copy.tournament.rotation if copy else games.get(standing.game_key):
            terms = copy.tournament if copy else standing
            odds = (copy.tournament.odds if copy else odds_on_offer()) if standing.is_spin else ()
            found.append(
                Offer(
                    standing=standing,
                    copy=copy,
                    rotation=rotation,
                    entry=terms.entry,
                    seats=copy.tournament.most_players if copy else standing.players,
                    bots_fill=terms.bots_fill,
                    top_multiplier=max((row.multiplier for row in odds), default=0),
                )
            )
    return found


def with_ids(ids: Collection[int]) -> list[Listed]:
    return _with_fields(_with_ids(ids))


@compiled
def _with_ids(ids: Collection[int]) -> QuerySet[Tournament]:
    return _for_tiles(Tournament.objects.filter(pk__in=ids))


def _listed(tournaments: QuerySet[Tournament], user: User, most: int = MAX_LISTED) -> list[Listed]:
    if not (found := _with_fields(list(_for_tiles(tournaments)[:most]))):
        return []
    entries = Entry.objects.entered().filter(user=user, tournament__in=[it.tournament for it in found])
    own = {entry.tournament_id: entry for entry in entries}
    return [replace(it, own=own.get(it.tournament.pk)) for it in found]


def _for_tiles(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return tournaments.defer("levels").annotate(club_name=F("club__name"))


def _with_fields(tournaments: list[Tournament]) -> list[Listed]:
    counted = _field_counts([it.pk for it in tournaments]) if tournaments else []
    fields = {row.pop("tournament"): prizes.Field(**row) for row in counted}
    return [Listed(it, fields.get(it.pk, prizes.Field(0, 0, 0)), None) for it in tournaments]


@compiled
def _field_counts(ids: Collection[int]) -> QuerySet[Any, Any]:
    entries = Entry.objects.filter(tournament__in=ids).entered()
    return entries.values("tournament").annotate(**prizes.FIELD_COUNTS)
