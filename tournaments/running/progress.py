"""Taking a tournament as far as it can go now. All of it follows from the stored state, so it is idempotent."""

from datetime import timedelta

from django.conf import settings

from accounts.plumbing.wake_ups import has_come
from engine.tournament import spin
from tables.models import Table
from tables.play.dealer import GENERATOR
from tournaments.models import Tournament
from tournaments.running import (
    deals,
    ending,
    entries,
    level_clock,
    pause_limit,
    prizes,
    re_entry_wait,
    recurrence,
    seat_assignment,
)
from tournaments.running.dealing import deal_and_show
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import settle_places
from tournaments.running.live import LiveEvent, Logged

SECONDS_TO_TAKE_SEATS = 7


def go_on(event: LiveEvent) -> None:
    tournament, is_up = event.tournament, event.is_site_up
    if tournament.is_registering and not tournament.is_in_maintenance:
        is_full = event.players_in.count() >= tournament.most_players
        if (is_full and not tournament.is_scheduled) or (is_up and has_come(tournament.starts_at, event.now)):
            start(event)
        elif is_up and not tournament.starts_at and has_come(tournament.lapses_at, event.now):
            event.log(Logged.CANCELLED_LAPSED)
            ending.cancel(event, Tournament.Cause.LAPSED)
    if tournament.is_running:
        pause_limit.stop_counting_if_resumed(event)
        _run(event)
    if is_up and not tournament.is_in_maintenance and has_come(pause_limit.cancels_at(tournament), event.now):
        is_for_chips = tournament.is_for_chips
        event.log(Logged.CANCELLED_ADJOURNED if is_for_chips else Logged.CANCELLED_PAUSED)
        ending.cancel(event, Tournament.Cause.ADJOURNED if is_for_chips else Tournament.Cause.PAUSED)


def start(event: LiveEvent) -> None:
    """Start the tournament, or cancel it if it has too few entrants."""
    tournament = event.tournament
    if tournament.bots_fill and event.players_in.exists():
        entries.add_bots(event, tournament.smallest_field - event.players_in.count())
    if (players := event.players_in.count()) < tournament.least_players:
        event.log(Logged.CANCELLED_TOO_FEW, needed=tournament.least_players, players=players)
        ending.cancel(event, Tournament.Cause.TOO_FEW)
        return
    tournament.status, tournament.started_at = Tournament.Status.RUNNING, event.now
    event.log(Logged.STARTED, players=players)
    if tournament.kind == Tournament.Kind.SPIN:
        drawn = spin.draw(tournament.odds, GENERATOR)
        tournament.multiplier, tournament.shares = drawn.multiplier, list(drawn.shares)
        event.log(Logged.MULTIPLIER, multiplier=drawn.multiplier)
    level_clock.hold(event, Tournament.Hold.START, timedelta(seconds=SECONDS_TO_TAKE_SEATS * settings.PACE))
    level_clock.go_to_step(event, 0)
    seat_assignment.seat_the_field(Floor(event))
    recurrence.follow(event)


def _run(event: LiveEvent) -> None:
    tournament, floor = event.tournament, Floor(event)
    if tournament.is_late_registration_open:
        seat_assignment.seat_late_entries(floor)
    field = settle_places(event, floor)
    deals.follow(event, floor)
    is_won = (field.left <= 1 and not tournament.waits_until) or tournament.left_for_winner == 0
    if is_won and (floor.is_still or not _is_showing_result(floor)):
        ending.finish(event, floor)
        return

    may_deal: tuple[int, ...] = ()
    if floor.is_round_over:
        seat_assignment.clear_chairs(floor)
        tournament.waits_until = tournament.waits_until and re_entry_wait.last_deadline(event)
        may_deal = seat_assignment.balance_tables(floor)
        is_bubble = field.left == len(prizes.prizes_of(tournament, field)) + 1 and len(floor.tables) > 1
        if is_bubble and not tournament.is_hand_for_hand:
            event.log(Logged.HAND_FOR_HAND)
        tournament.is_hand_for_hand = is_bubble
    _follow_hold_ups(event, floor)
    may_count_down = floor.can_take_a_break and not tournament.is_stopped
    if tournament.hold_length is not None and not tournament.hold_ends_at and may_count_down:
        tournament.hold_ends_at = event.now + tournament.hold_length
    deal_and_show(floor, field, () if _must_all_wait(floor) else may_deal)


def _must_all_wait(floor: Floor) -> bool:
    tournament = floor.tournament
    if tournament.is_stopped or tournament.hold or tournament.waits_until or tournament.deal_ends_at:
        return True
    # Hand-for-hand, no table may get a hand ahead of one that waits for a rebuy.
    return tournament.is_hand_for_hand and not all(table.is_idle for table in floor.tables.values())


def _follow_hold_ups(event: LiveEvent, floor: Floor) -> None:
    """Stop the level's clock while nobody can play, and start it again afterwards."""
    tournament = event.tournament
    is_held_up = bool(tournament.waits_until or tournament.deal_ends_at) or floor.is_stalled_by_error
    if is_held_up == tournament.is_held_up:
        return
    tournament.is_held_up = is_held_up
    level_clock.stop_or_start(event)
    if tournament.waits_until:
        is_for_rebuy = any(table.is_held for table in floor.tables.values())
        event.log(Logged.HELD_FOR_REBUY if is_for_rebuy else Logged.HELD_FOR_RE_ENTRY)
    elif tournament.deal_ends_at:
        event.log(Logged.HELD_FOR_DEAL)
    elif is_held_up:
        event.log(Logged.HELD_BY_FAULT)
    else:
        event.log(Logged.NO_LONGER_HELD)


def _is_showing_result(floor: Floor) -> bool:
    sound = [table.id for table in floor.tables.values() if not table.is_faulty]
    return Table.objects.filter(pk__in=sound, due_for=Table.Due.NEXT_HAND).exists()
