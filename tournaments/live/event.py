"""The reading of a tournament's own page."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from accounts import clock
from accounts.models import Member, User
from accounts.plumbing.compiled import compiled
from accounts.sockets.live_pages.drawing import NOTHING, draw, draw_once
from accounts.sockets.live_pages.reading import Reading, Viewer, per_language
from tournaments.display import bounties
from tournaments.display.deals import DealOnShow, deal_on_show
from tournaments.display.moments import is_drawing
from tournaments.display.overview import Overview
from tournaments.display.ranking import Ranking
from tournaments.live import sections
from tournaments.models import Entry, EventLogLine, KnockOut, Tournament
from tournaments.running import entries, purchases, rematches, term_changes

STACKS_SECONDS = 10.0
"""The end of a hand changes the stacks, and is not announced."""
DAYS_LEFT_SECONDS = 3600.0

_OF_THE_EVENT = ("name", "status", "started_at", "next_date_id", "is_late_registration_open")
_OF_A_PLAYERS_PROMPTS = ("rebuy_stage", "is_rebuy_open", "is_add_on_open", "has_pending_deal", "deal_ends_at")
_OF_AN_ENTRY = (
    *(
        "pk",
        "state",
        "place",
        "prize",
        "seat_id",
        "was_removed",
        "is_deciding",
        "decides_by",
        "times_entered",
    ),
    *("times_rebought", "has_added_on", "wants_rebuy", "wants_add_on", "missed_purchase", "bounties_won"),
    *("bounty", "deal_share"),
)


class EventReading(Reading):
    def __init__(self, name: str, user_ids: Collection[int], tournament: Tournament | None = None) -> None:
        super().__init__(name, user_ids)
        self.found = tournament or next(iter(with_code(name)), None)

    @property
    def tournament(self) -> Tournament:
        assert self.found
        return self.found

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.tournament)

    def admits(self, user_id: int) -> bool:
        """As `Tournaments.open_to`, which is asked only about those who are not members."""
        if self.found is None or not self.found.club_id:
            return self.found is not None
        if user_id in self._roles:
            return True
        user = User.objects.filter(pk=user_id).first()
        return Tournament.objects.open_to(user).filter(pk=self.found.pk).exists()

    @property
    def lasts(self) -> float | None:
        tournament = self.tournament
        if tournament.is_running:
            is_playing = not tournament.is_stopped or any(it.is_in_hand for it in self.ranking.open_tables)
            return STACKS_SECONDS if is_playing else None
        # Should the word of its start be lost, the page still leads to the seat.
        if tournament.is_registering and tournament.starts_at:
            left = (tournament.starts_at - clock.now()).total_seconds()
            return min(DAYS_LEFT_SECONDS, max(0, left) + STACKS_SECONDS)
        return STACKS_SECONDS if tournament.is_registering and self._entries else None

    def parts(self, viewer: Viewer) -> dict[str, SafeString]:
        row = self.ranking.row_of(viewer.user_id)
        own = self._heading() | {"own_rank": self._own_rank(viewer.user_id)}
        if row and is_drawing(self.tournament):
            # The figures, the prizes and the log would all give the Spin's draw away.
            return own
        page = self.ranking.page_asked_for(viewer.page, viewer.user_id)
        standings = sections.with_own_row(self._standings(page, viewer.sought, row is not None), row)
        return own | self._sections() | {"standings": standings}

    def facts(self, viewer: Viewer) -> object:
        entry = self._entries.get(viewer.user_id)
        own = self._of_an_entrant(entry) if entry else entries.why_closed(self.tournament, self._players)
        return self._of_the_event, own, self._of_a_host(viewer.user_id), self._roles.get(viewer.user_id)

    @per_language
    def _event(self) -> Overview:
        return Overview(self.tournament, None, self.ranking)

    @per_language
    def _heading(self) -> dict[str, SafeString]:
        it, event = self.tournament, self._event()
        return {
            "stage": draw_once(
                "tournaments/parts/stage.html", (it.status, event.stage), tournament=it, event=event
            ),
            "announcement": draw_once(
                "tournaments/parts/announcement.html", (it.announcement, it.is_over), tournament=it
            ),
            "pause_limit": draw("tournaments/event/pause_limit.html", tournament=it, event=event)
            if it.is_paused
            else draw_once("tournaments/event/pause_limit.html", None),
        }

    @per_language
    def _sections(self) -> dict[str, SafeString]:
        it, event = self.tournament, self._event()
        links = tuple((table.number, table.code) for table in self.ranking.open_tables)
        knock_outs = tuple(map(bounties.line_of, self._knock_outs))
        return {
            "figures": draw("tournaments/parts/figures.html", tournament=it, event=event),
            "deal": draw("tournaments/parts/deal.html", tournament=it, event=event)
            if self._deal
            else NOTHING,
            "tables": draw_once("tournaments/event/tables.html", links, tables=self.ranking.open_tables),
            "knock_outs": sections.knock_outs(it, knock_outs),
            "log": sections.log(it, self._log_lines),
            "prizes": sections.prizes(event),
            "levels": sections.levels(event, self.fingerprint),
        }

    @per_language
    def _standings(self, page: str, sought: str, has_entry: bool) -> SafeString:
        pager, rows = self.ranking.page(page, sought)
        path = self.tournament.get_absolute_url()
        return sections.standings(
            self._event(), self.ranking, pager, rows, sought=sought, search_path=path, has_entry=has_entry
        )

    def _own_rank(self, user_id: int) -> SafeString:
        row = self.ranking.row_of(user_id)
        if row is None or row.was_removed or not self.ranking.is_playing(row):
            return NOTHING
        return sections.own_rank(self.ranking.rank(row) or 0, self.ranking.field.left, row.stack or 0)

    @cached_property
    def fingerprint(self) -> str:
        return term_changes.fingerprint(self.tournament)

    @cached_property
    def _of_the_event(self) -> str:
        it = self.tournament
        rematch = rematches.rematch_of(it) if it.is_over else None
        columns = [getattr(it, name) for name in _OF_THE_EVENT]
        return repr((columns, self.fingerprint, is_drawing(it), rematch and rematch.pk))

    def _of_an_entrant(self, entry: Entry) -> object:
        it = self.tournament
        facts = [getattr(entry, name) for name in _OF_AN_ENTRY]
        if entry.place:
            facts += [
                entries.why_no_re_entry(it, entry),
                it.prizes is None,
                entry.decides_by and (it.waits_until, it.is_stopped),
            ]
        if it.is_running and (entry.state == Entry.State.IN or entry.is_deciding):
            facts += [self._of_the_prompts, it.rebuys and not purchases.why_no_rebuy(it, entry)]
            facts += [it.is_add_on_open and not purchases.why_no_add_on(it, entry)]
        return facts

    @cached_property
    def _of_the_prompts(self) -> str:
        it = self.tournament
        is_last_table = it.prizes is not None and len({row.table_id for row in self.ranking.still_in}) == 1
        deals = (
            (it.level_number, it.has_made_deal, self._deal and self._deal.accepted) if is_last_table else None
        )
        columns = [getattr(it, name) for name in _OF_A_PLAYERS_PROMPTS]
        clocks = (it.hold_ends_at, it.is_stopped) if it.is_add_on_open or it.deal_ends_at else None
        return repr((columns, deals, clocks))

    def _of_a_host(self, user_id: int) -> object:
        """Whoever directs a private event can start it from this page, and is asked about its field first."""
        it = self.tournament
        if not (it.is_private and it.is_registering):
            return None
        is_manager = self._roles.get(user_id, Member.Role.MEMBER) != Member.Role.MEMBER
        may_direct = is_manager or user_id == it.creator_id or user_id in self._superusers
        return (self._players, [line.pk for line in self._log_lines[:1]]) if may_direct else None

    @property
    def _players(self) -> int:
        return self.ranking.field.players

    @cached_property
    def _entries(self) -> dict[int | None, Entry]:
        ids = [row.pk for row in map(self.ranking.row_of, self.user_ids) if row]
        found = _entries(ids) if ids else ()
        return {entry.user_id: entry for entry in found}

    @cached_property
    def _roles(self) -> dict[int, str]:
        """Of the viewers who are members of its club."""
        if not self.tournament.club_id:
            return {}
        members = Member.objects.in_force().filter(club=self.tournament.club_id, user__in=self.user_ids)
        return dict(members.values_list("user", "role"))

    @cached_property
    def _superusers(self) -> set[int]:
        return set(User.objects.filter(pk__in=self.user_ids, is_superuser=True).values_list("pk", flat=True))

    @cached_property
    def _deal(self) -> DealOnShow | None:
        return deal_on_show(self.tournament)

    @cached_property
    def _log_lines(self) -> list[EventLogLine]:
        return sections.log_lines(self.tournament)

    @cached_property
    def _knock_outs(self) -> list[KnockOut]:
        return bounties.latest(self.tournament) if self.tournament.bounty else []


@compiled
def with_code(code: str) -> QuerySet[Tournament]:
    return Tournament.objects.filter(code=code)


@compiled
def _entries(ids: Collection[int]) -> QuerySet[Entry]:
    return Entry.objects.filter(pk__in=ids).select_related("seat")
