"""The lists of tournaments."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet

from accounts import clock
from accounts.models import User
from engine.tournament.rotation import Rotation
from tables import catalogue
from tournaments.display.clock import stage
from tournaments.models import Entry, StandingEvent, Tournament, mixes
from tournaments.running import prizes, spin_odds

MAX_LISTED = 100
MAX_RECENT = 10
MAX_IN_LOBBY = 3
SOON = timedelta(days=7)
REGISTERING, RUNNING = Tournament.Status.REGISTERING, Tournament.Status.RUNNING
SCHEDULED = Tournament.Kind.SCHEDULED


@dataclass(frozen=True)
class Listed:
    tournament: Tournament
    field: prizes.Field
    own: Entry | None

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

    @property
    def taken(self) -> int:
        return self.copy.players if self.copy else 0

    @property
    def chairs(self) -> list[bool]:
        return [chair < self.taken for chair in range(self.seats)]

    @property
    def top_spin_pool(self) -> int:
        rows = self.copy.tournament.odds if self.copy else spin_odds.on_offer()
        return self.entry * max(row.multiplier for row in rows)


@dataclass(frozen=True, kw_only=True)
class Listing:
    own: list[Listed]
    of_clubs: list[Listed]
    spins: list[Offer]
    sit_and_gos: list[Offer]
    players_sit_and_gos: list[Listed]
    scheduled: list[Listed]
    running: list[Listed]
    own_results: list[Listed]
    recent: list[Listed]


def listing(user: User | None) -> Listing:
    visible = Tournament.objects.visible_to(user)
    own = visible.of(user) if user else visible.none()
    others = visible.filter(is_private=False).exclude(pk__in=Tournament.objects.of(user)) if user else visible
    waiting, on_offer = others.filter(status=REGISTERING, standing=None), offers(user)
    unfinished = own.filter(status__in=[REGISTERING, RUNNING])
    # Not by its status, whose index would have SQLite sort them all.
    ended = others.filter(ended_at__isnull=False).exclude(status=Tournament.Status.CANCELLED)
    by_start = F("starts_at").asc(nulls_first=True)
    scheduled_first = Q(kind=SCHEDULED)
    return Listing(
        own=(listed := _listed(unfinished.order_by("-status", by_start, "pk"), user)),
        of_clubs=of_clubs(user, but=[each.tournament.pk for each in listed]),
        spins=[offer for offer in on_offer if offer.standing.is_spin],
        sit_and_gos=[offer for offer in on_offer if not offer.standing.is_spin],
        players_sit_and_gos=_listed(waiting.exclude(kind=SCHEDULED).order_by("-pk"), user),
        scheduled=_listed(waiting.filter(kind=SCHEDULED).order_by(by_start, "pk"), user),
        running=_listed(
            others.filter(status=RUNNING).alias(first=scheduled_first).order_by("-first", "-pk"), user
        ),
        own_results=_listed(own.exclude(ended_at=None).order_by("-ended_at"), user, MAX_RECENT),
        recent=_listed(ended.order_by("-ended_at"), user, MAX_RECENT),
    )


def of_clubs(user: User | None, *, but: Collection[int]) -> list[Listed]:
    """The unfinished tournaments of the user's clubs, and any that they have a pass for."""
    if user is None:
        return []
    unfinished = (
        Tournament.objects.visible_to(user).admitting(user.pk).filter(status__in=[REGISTERING, RUNNING])
    )
    soonest = unfinished.exclude(pk__in=but).order_by("-status", F("starts_at").asc(nulls_first=True), "pk")
    return _listed(soonest, user)


def starting_soon(user: User | None) -> list[Listed]:
    is_open = Q(status=REGISTERING, starts_at__lte=clock.now() + SOON) | Q(
        status=RUNNING, prizes__isnull=True, has_closed_registration=False
    )
    public = Tournament.objects.visible_to(None).filter(is_open, kind=SCHEDULED)
    return _listed(public.order_by("starts_at", "pk"), user, MAX_IN_LOBBY)


def offers(user: User | None) -> list[Offer]:
    open_copies = Tournament.objects.visible_to(None).filter(status=REGISTERING, standing__is_enabled=True)
    copies = {listed.tournament.standing_id: listed for listed in _listed(open_copies.order_by("pk"), user)}
    games, found = mixes.choices(catalogue.on_offer()), []
    for standing in StandingEvent.objects.filter(is_enabled=True):
        copy = copies.get(standing.pk)
        if rotation := copy.tournament.rotation if copy else games.get(standing.game_key):
            terms = copy.tournament if copy else standing
            found.append(
                Offer(
                    standing=standing,
                    copy=copy,
                    rotation=rotation,
                    entry=terms.entry,
                    seats=copy.tournament.most_players if copy else standing.players,
                    bots_fill=terms.bots_fill,
                )
            )
    return found


def _listed(tournaments: QuerySet[Any], user: User | None, most: int = MAX_LISTED) -> list[Listed]:
    found = list(tournaments.defer("levels").annotate(club_name=F("club__name"))[:most])
    entries = Entry.objects.filter(tournament__in=found).entered()
    counted = map(dict[str, Any], entries.values("tournament").annotate(**prizes.FIELD_COUNTS))
    fields = {row.pop("tournament"): prizes.Field(**row) for row in counted}
    own = {entry.tournament_id: entry for entry in entries.filter(user=user)} if user else {}
    return [Listed(each, fields.get(each.pk, prizes.Field(0, 0, 0)), own.get(each.pk)) for each in found]
