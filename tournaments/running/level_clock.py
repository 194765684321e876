"""Levels and breaks. The level's clock runs unless the event is paused, held up, on a break or about to start."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import F

from accounts.plumbing.wake_ups import has_come
from engine.tournament.levels import Break, level_number, step_at
from tables.models import Table
from tournaments.models import Entry, Tournament
from tournaments.running.live import LiveEvent, Logged

CLOCKS = ("level_ends_at", "hold_ends_at", "paused_since", "resumed_at", "stopped_at", "deal_ends_at")
"""The moments of a running tournament that an outage moves."""
ADD_ON_BREAK_MINUTES = 3
"""Where the structure has no break after the last level for rebuys."""
_SHORTEST_ADD_ON_BREAK = timedelta(minutes=1)


def time_left(tournament: Tournament, now: datetime) -> timedelta:
    if tournament.level_ends_at:
        return max(timedelta(0), tournament.level_ends_at - now)
    return tournament.level_left or timedelta(0)


def set_time_left(event: LiveEvent, left: timedelta, *, since: datetime | None = None) -> None:
    """Set the level's time, and start or stop its clock. Call it after any change to the pause or the hold."""
    tournament = event.tournament
    if tournament.is_stopped or tournament.is_held_up or tournament.hold:
        tournament.level_ends_at, tournament.level_left = None, left
    else:
        tournament.level_ends_at, tournament.level_left = (since or event.now) + left, None


def stop_or_start(event: LiveEvent) -> None:
    """Stop or start the clocks, after a pause or a hold-up begins or ends. `progress` restarts a break's."""
    tournament = event.tournament
    set_time_left(event, time_left(tournament, event.now))
    if tournament.is_stopped and tournament.hold_ends_at:
        tournament.hold_length = max(timedelta(0), tournament.hold_ends_at - event.now)
        tournament.hold_ends_at = None
    if tournament.is_stopped:
        tournament.stopped_at = event.play_time
    elif tournament.stopped_at:
        stood, tournament.stopped_at = event.now - tournament.stopped_at, None
        tournament.deal_ends_at = tournament.deal_ends_at and tournament.deal_ends_at + stood
        event.entries.filter(decides_by__isnull=False).update(decides_by=F("decides_by") + stood)


def go_to_step(event: LiveEvent, step: int, *, since: datetime | None = None) -> None:
    tournament = event.tournament
    is_open = tournament.rebuy_stage == Tournament.RebuyStage.OPEN and tournament.prizes is None
    if is_open and 0 < tournament.rebuy_levels < level_number(tournament.structure, step):
        _end_rebuy_levels(event)
    tournament.step = step
    set_time_left(event, timedelta(minutes=tournament.level.minutes), since=since)


def _end_rebuy_levels(event: LiveEvent) -> None:
    """Close rebuys, but for those who run out in a hand that has been dealt, and offer the add-on in a break."""
    tournament = event.tournament
    tournament.rebuy_stage = Tournament.RebuyStage.CLOSED
    event.tell_players_in()
    if tournament.rebuys:
        open_tables = tournament.tables.exclude(table__status=Table.Status.CLOSED)
        tournament.last_rebuy_tables = list(open_tables.values_list("table_id", flat=True))
        event.log(Logged.REBUYS_CLOSED)
    if not tournament.add_on_chips:
        return
    if tournament.is_on_break:
        set_break_left(event, max(break_left(event), _SHORTEST_ADD_ON_BREAK))
    else:
        hold(event, Tournament.Hold.BREAK, timedelta(minutes=ADD_ON_BREAK_MINUTES))
        event.log(Logged.BREAK_CALLED, minutes=ADD_ON_BREAK_MINUTES)
    tournament.rebuy_stage = Tournament.RebuyStage.ADD_ON
    event.players_in.filter(user=None, was_removed=False).update(wants_add_on=True)
    event.log(Logged.ADD_ON_OFFERED, chips=tournament.add_on_chips, price=tournament.add_on_price)


def break_left(event: LiveEvent) -> timedelta:
    tournament = event.tournament
    return (
        tournament.hold_ends_at - event.now
        if tournament.hold_ends_at
        else tournament.hold_length or timedelta(0)
    )


def set_break_left(event: LiveEvent, left: timedelta) -> None:
    tournament = event.tournament
    tournament.hold_length, tournament.hold_ends_at = left, tournament.hold_ends_at and event.now + left


def hold(event: LiveEvent, why: Tournament.Hold, length: timedelta) -> None:
    """Hold play for `length`, from when every table has finished its hand. The level's clock stops at once."""
    tournament = event.tournament
    left = time_left(tournament, event.now)
    tournament.hold, tournament.hold_length, tournament.hold_ends_at = why, length, None
    set_time_left(event, left)


def end_hold(event: LiveEvent) -> None:
    tournament = event.tournament
    if tournament.is_on_break:
        event.log(Logged.BREAK_OVER)
    if tournament.is_add_on_open:
        tournament.rebuy_stage = Tournament.RebuyStage.CLOSED
        event.tell_players_in()
    tournament.hold, tournament.hold_length, tournament.hold_ends_at = "", None, None
    set_time_left(event, time_left(tournament, event.now))


def catch_up(event: LiveEvent) -> None:
    """Apply the levels and breaks that are due. One that is noticed late still began when the last one ended."""
    tournament = event.tournament
    if not tournament.is_running:
        return
    if has_come(tournament.hold_ends_at, event.now):
        end_hold(event)
    while has_come(ended_at := tournament.level_ends_at, event.now):
        step, minutes = tournament.step + 1, 0
        while isinstance(row := step_at(tournament.structure, step), Break):
            step, minutes = step + 1, minutes + row.minutes
        if minutes:
            hold(event, Tournament.Hold.BREAK, timedelta(minutes=minutes))
            event.log(Logged.BREAK_CALLED, minutes=minutes)
        go_to_step(event, step, since=ended_at)
        event.log_level()


def give_time_back(since: datetime, now: datetime, **kwargs: Any) -> None:
    """Move every clock on by an outage. A start that fell within it is not moved: it happens now."""
    running = Tournament.objects.filter(status=Tournament.Status.RUNNING)
    ids = list(running.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))
    clocks = (*CLOCKS, "waits_until", "figures_due_at", "due_at")
    running.filter(pk__in=ids).update(wake_at=None, **{name: F(name) + (now - since) for name in clocks})
    deciding = Entry.objects.filter(tournament__in=ids, decides_by__isnull=False)
    deciding.update(decides_by=F("decides_by") + (now - since))
