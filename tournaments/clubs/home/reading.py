"""The reading of a club's page."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from accounts import clock
from accounts.models import Club, Member
from accounts.sockets.live_pages.drawing import draw, draw_once
from accounts.sockets.live_pages.reading import Reading, Viewer, per_language
from tournaments.clubs.home.called_off import called_off
from tournaments.clubs.home.games import OpenEvent, OpenTable, Planned, games_of
from tournaments.clubs.home.results import Results, last_results
from tournaments.clubs.seasons.standings import Standings
from tournaments.clubs.seasons.summary import current_standings
from tournaments.models import Evening
from tournaments.running import term_changes

QUICK_PRESETS = 4
MINUTE, HALF_AN_HOUR = 60.0, 1800.0


class ClubReading(Reading):
    def __init__(self, name: str, user_ids: Collection[int], member: Member | None = None) -> None:
        """A view has found its `member` already."""
        super().__init__(name, user_ids)
        members = Member.objects.in_force().filter(club=int(name), user__in=self.user_ids)
        self._roles = {member.user_id: member.role} if member else dict(members.values_list("user", "role"))
        if member:
            self.club = member.club

    @cached_property
    def club(self) -> Club:
        return Club.objects.get(pk=self.name)

    def admits(self, user_id: int) -> bool:
        return user_id in self._roles

    @property
    def lasts(self) -> float | None:
        """Knock-outs are not announced to the club, and the time that is left runs down."""
        on_now, planned = self._games
        is_playing = any(
            it.tournament.is_running and not it.tournament.is_stopped
            for it in on_now
            if isinstance(it, OpenEvent)
        )
        if is_playing or any(it.evening.starts_at < clock.now() + timedelta(hours=2) for it in planned):
            return MINUTE
        return HALF_AN_HOUR if planned or self.called_off else None

    def games_for(self, user_id: int) -> tuple[list[OpenTable | OpenEvent], list[Planned]]:
        on_now, planned = self._games
        return [replace(it, user_id=user_id) for it in on_now], [
            replace(it, user_id=user_id) for it in planned
        ]

    def parts(self, viewer: Viewer) -> dict[str, SafeString]:
        return self._parts()

    def facts(self, viewer: Viewer) -> object:
        on_now, planned = self._games
        user_id, role = viewer.user_id, self._roles[viewer.user_id]
        own = [_own_facts(replace(it, user_id=user_id)) for it in on_now]
        replies = [
            (it.reply, it.is_registered) if (it := game.responses.get(user_id)) else None for game in planned
        ]
        return self._shared_facts(), own, replies, role, role != Member.Role.MEMBER and self._for_managers

    @per_language
    def _parts(self) -> dict[str, SafeString]:
        on_now, planned = self._games
        parts = {
            f"now-{it.evening.pk}": draw("clubs/home/now.html", game=it, evening=it.evening) for it in on_now
        }
        for index, game in enumerate(planned):
            pk, is_next = game.evening.pk, index == 0
            of_it = {"game": game, "evening": game.evening, "is_next": is_next}
            when = (pk, is_next, game.kind, game.time_left)
            parts[f"when-{pk}"] = draw_once("clubs/home/when.html", when, **of_it)
            parts[f"short-{pk}"] = draw_once(
                "clubs/home/short.html", (pk, is_next, game.entrants_short), **of_it
            )
            people = tuple(tuple(group.people) for group in game.groups)
            parts[f"who-{pk}"] = draw_once("clubs/home/who.html", (pk, game.kind, people), **of_it)
            for group in game.groups:
                count = (pk, group.reply, len(group.people))
                parts[f"{group.reply}-{pk}"] = draw_once("clubs/home/count.html", count, group=group, **of_it)
        return parts

    @per_language
    def _shared_facts(self) -> str:
        club, (on_now, planned) = self.club, self._games
        games = [_planned_facts(it) for it in planned]
        forms = [(it.evening.pk, it.evening.status, it.evening.title, _form_facts(it)) for it in on_now]
        off = [it.pk for it in self.called_off]
        return repr((club.code, club.notice, club.time_zone, games, forms, off, self._records))

    @cached_property
    def _records(self) -> object:
        results = [
            (evening.pk, evening.title, [(it.player_id, it.player.user_id, it.place, it.net) for it in lines])
            for evening, lines in self.results
        ]
        if (table := self.standings) is None:
            return results
        season = (
            table.season.pk,
            table.season.name,
            table.season.ends_on,
            table.season.is_closed,
            len(table.nights),
        )
        return results, season, [(it.user_id, it.avatar, it.place, it.standing.points) for it in table.lines]

    @cached_property
    def _for_managers(self) -> object:
        applicants = self.club.members.filter(state=Member.State.APPLIED).count()
        return applicants, self.size == 1, [(it.pk, it.name) for it in self.presets]

    @cached_property
    def _games(self) -> tuple[list[OpenTable | OpenEvent], list[Planned]]:
        return games_of(self.club)

    @cached_property
    def called_off(self) -> list[Evening]:
        return called_off(self.club)

    @cached_property
    def results(self) -> Results:
        return last_results(self.club)

    @cached_property
    def standings(self) -> Standings | None:
        return current_standings(self.club)

    @cached_property
    def presets(self) -> list[Any]:
        return list(self.club.presets.only("name", "club")[:QUICK_PRESETS])

    @cached_property
    def size(self) -> int:
        return self.club.members.admitted().count()


def _planned_facts(game: Planned) -> object:
    """What decides the card of a game that is to come, for everybody, but for who is coming."""
    it = game.evening
    terms = (
        it.tournament.has_credits_at_stake if it.tournament else (game.table_terms, game.is_oversubscribed)
    )
    heading = (it.pk, it.status, it.title, it.starts_at, it.counts)
    return heading, game.facts, game.repeats, game.is_crowd, bool(game.responses), game.seats, terms


def _form_facts(game: OpenTable | OpenEvent) -> object:
    """What decides the buttons of a game that is on, for everybody."""
    if isinstance(game, OpenTable):
        table = game.table
        return (
            table.code,
            table.is_closing,
            table.allows_spectators,
            table.is_for_chips and bool(game.free_seats),
        )
    return game.tournament.status, term_changes.fingerprint(game.tournament)


def _own_facts(game: OpenTable | OpenEvent) -> object:
    if isinstance(game, OpenTable):
        return game.is_seated
    own = game.own and (game.own.place, game.own.is_deciding)
    return own, game.own_table_id, game.can_register, game.can_re_enter
