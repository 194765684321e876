"""The games on a club's page, those that are on and those to come, as one member sees them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import clock
from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.names import search_key
from tables.models import Seat, Table
from tables.play.table_terms import TableTerms
from tournaments.clubs.evenings import summaries
from tournaments.clubs.evenings.attendance import Response, responses_to
from tournaments.clubs.seasons import days
from tournaments.models import Answer, Entry, Evening, Tournament
from tournaments.running import entries as entering
from tournaments.running import term_changes

MAX_NAMES_ON_SHOW = 30


@dataclass(frozen=True)
class OpenTable:
    evening: Evening
    table: Table
    seats: list[Seat]
    user_id: int = 0

    @property
    def facts(self) -> list[str]:
        return summaries.of_table(self.table)

    @property
    def people(self) -> list[User]:
        return [seat.user for seat in self.seats if seat.user]

    @property
    def free_seats(self) -> int:
        return self.table.size - len(self.seats)

    @property
    def is_seated(self) -> bool:
        return any(seat.user_id == self.user_id for seat in self.seats)


@dataclass(frozen=True)
class OpenEvent:
    """A tournament that is running, or a Sit & Go that is filling."""

    evening: Evening
    tournament: Tournament
    entries: list[Entry]
    user_id: int = 0

    @property
    def facts(self) -> list[str]:
        return summaries.of_tournament(self.tournament)

    @cached_property
    def players_in(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.state == Entry.State.IN or entry.is_deciding]

    @property
    def people(self) -> list[User]:
        return [entry.user for entry in self.players_in if entry.user]

    @cached_property
    def own(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.user_id == self.user_id), None)

    @property
    def own_table_id(self) -> int | None:
        seat = self.own and self.own.seat
        return seat.table_id if seat and not seat.left_at else None

    @property
    def can_register(self) -> bool:
        return not self.own and not entering.why_closed(self.tournament, len(self.entries))

    @property
    def fingerprint(self) -> str:
        """So that a tap cannot register for an event whose edit has put credits at stake since."""
        return term_changes.fingerprint(self.tournament)

    @property
    def can_re_enter(self) -> bool:
        return self.own is not None and not entering.why_no_re_entry(self.tournament, self.own)


@dataclass(frozen=True)
class Group:
    """Those who gave one reply."""

    reply: Answer.Reply
    people: list[Response]


@dataclass(frozen=True)
class Planned:
    evening: Evening
    responses: dict[int, Response]
    user_id: int = 0

    @property
    def kind(self) -> str:
        return _("Tournament") if self.evening.tournament else _("Cash night")

    @property
    def facts(self) -> list[str]:
        tournament = self.evening.tournament
        return summaries.of_tournament(tournament) if tournament else summaries.of_table(self._terms.draft())

    @property
    def table_terms(self) -> list[tuple[str, str]]:
        """A cash night has no page of its own until it opens."""
        return list(summaries.rest_of(self._terms))

    @property
    def is_crowd(self) -> bool:
        return len(self.responses) > MAX_NAMES_ON_SHOW

    @property
    def repeats(self) -> str:
        repeats = Tournament.Repeats((self.evening.tournament or self.evening.cash_night).repeats)
        return "" if repeats == Tournament.Repeats.NEVER else str(repeats.label)

    @property
    def time_left(self) -> str:
        """Days are the club's calendar's, so that Thursday is always in 3 days on a Monday."""
        start, now, club = self.evening.starts_at, clock.now(), self.evening.club
        if (left := start - now).days >= 2:
            count = (days.day_of(club, start) - days.day_of(club, now)).days
            return fill(ngettext("in {count} day", "in {count} days", count), count=count)
        if (hours := left / timedelta(hours=1)) >= 1.5:
            return fill(ngettext("in {count} hour", "in {count} hours", round(hours)), count=round(hours))
        if (minutes := left / timedelta(minutes=1)) >= 1.5:
            return fill(
                ngettext("in {count} minute", "in {count} minutes", round(minutes)), count=round(minutes)
            )
        return _("about to start")

    @property
    def own(self) -> Response | None:
        return self.responses.get(self.user_id)

    @cached_property
    def groups(self) -> list[Group]:
        people = sorted(self.responses.values(), key=lambda response: search_key(response.name))
        return [Group(reply, [it for it in people if it.reply == reply]) for reply in Answer.Reply]

    @property
    def seats(self) -> int:
        """For people."""
        tournament = self.evening.tournament
        return tournament.most_players if tournament else self._terms.size - len(self._terms.bots)

    @property
    def is_oversubscribed(self) -> bool:
        return len(self.groups[0].people) > self.seats

    @property
    def entrants_short(self) -> int:
        """How many more must register, or the tournament is cancelled."""
        if (tournament := self.evening.tournament) is None:
            return 0
        registered = sum(response.is_registered for response in self.responses.values())
        return max(0, (1 if tournament.bots_fill else tournament.least_players) - registered)

    @cached_property
    def _terms(self) -> TableTerms:
        return TableTerms.load(self.evening.cash_night.terms)


def games_of(club: Club) -> tuple[list[OpenTable | OpenEvent], list[Planned]]:
    """What is on now and what is planned, each in order of time, in at most five queries.

    They are as nobody sees them, until they are given a `user_id`.
    """
    unfinished = club.evenings.filter(status__in=[Evening.Status.PLANNED, Evening.Status.ON])
    evenings = list(
        unfinished.select_related("tournament", "table", "cash_night").order_by("starts_at", "pk")
    )
    planned = [evening for evening in evenings if _is_to_come(evening)]
    responses = responses_to(planned)
    on_now = _on_now([evening for evening in evenings if not _is_to_come(evening)])
    return on_now, [Planned(evening, responses[evening.pk]) for evening in planned]


def _is_to_come(evening: Evening) -> bool:
    has_set_time = evening.tournament is None or evening.tournament.is_scheduled
    return evening.status == Evening.Status.PLANNED and has_set_time


def _on_now(evenings: list[Evening]) -> list[OpenTable | OpenEvent]:
    seats, entries = defaultdict(list), defaultdict(list)
    taken = Seat.objects.filter(table__in=[it.table_id for it in evenings if it.table_id], left_at=None)
    for seat in taken.select_related("user").order_by("pk"):
        seats[seat.table_id].append(seat)
    entered = Entry.objects.entered().filter(
        tournament__in=[it.tournament_id for it in evenings if it.tournament_id]
    )
    for entry in entered.select_related("user", "seat").order_by("pk"):
        entries[entry.tournament_id].append(entry)
    games: list[OpenTable | OpenEvent] = []
    for evening in evenings:
        if evening.tournament:
            games.append(OpenEvent(evening, evening.tournament, entries[evening.tournament.pk]))
        elif evening.table:
            games.append(OpenTable(evening, evening.table, seats[evening.table.pk]))
    return games
