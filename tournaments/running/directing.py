"""What a director can do. Each step checks who asks, and goes into the log that the players read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from itertools import count

from django.db import transaction
from django.utils.text import get_text_list

from accounts import clock
from accounts.models import User
from accounts.refusal import Refused
from engine.tournament.levels import MOST_MINUTES, level_number
from engine.tournament.places import KnockOut
from tables.models import Seat, Table
from tables.play import repair, seating
from tables.play.change import changing as changing_table
from tournaments.models import Entry, Tournament
from tournaments.running import ending, entries, level_clock, progress, terms
from tournaments.running.change import changing
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import place_knock_outs, put_out
from tournaments.running.live import LiveEvent
from tournaments.running.rights import can_direct as can_direct
from tournaments.running.rights import is_site_director

MOST_LEVEL = 300
MOST_WAITING = 10
"""To start or to end, of the tournaments made by somebody outside the group."""
FIXED_BY_AN_ENTRY = (
    "entry",
    "guarantee",
    "shares",
    "re_entries",
    "late_levels",
    "least_players",
    "bots_fill",
)
"""The terms that decide what a player pays, and what they can win."""

_TERMS_IN_WORDS = {
    "name": "the name",
    "game": "the game",
    "starts_at": "the start",
    "repeats": "how it repeats",
    "entry": "the entry",
    **dict.fromkeys(("guarantee", "shares"), "the prizes"),
    **dict.fromkeys(("least_players", "most_players"), "the number of players"),
    "table_size": "the table size",
    "stack": "the stack",
    "structure": "the levels",
    "antes": "the antes",
    "turn_seconds": "the time for a turn",
    "late_levels": "late registration",
    "re_entries": "re-entry",
    "bots_fill": "bots",
}

REGISTERING, RUNNING = Tournament.Status.REGISTERING, Tournament.Status.RUNNING


def is_playing(user: User, tournament: Tournament) -> bool:
    return tournament.entries.filter(user=user).exclude(state=Entry.State.WITHDRAWN).exists()


def least_to_start(tournament: Tournament) -> int:
    return 1 if tournament.bots_fill else tournament.least_players


def schedule(*, by: User, conditions: terms.Terms) -> Tournament:
    """Anybody can make a Sit & Go, or a private tournament."""
    _require_rights(by, conditions)
    with transaction.atomic():
        # Without the lock, tournaments made together would each count the others as not yet made.
        User.objects.select_for_update(no_key=True).get(pk=by.pk)
        unfinished = Tournament.objects.filter(creator=by, status__in=[REGISTERING, RUNNING])
        if not is_site_director(by) and unfinished.count() >= MOST_WAITING:
            raise Refused(
                f"You have {MOST_WAITING} tournaments waiting or under way, which is the most at a time."
            )
        return terms.create(conditions, creator=by)


def edit(*, tournament_id: int, by: User, conditions: terms.Terms) -> None:
    with _directed(tournament_id, by, REGISTERING) as event:
        tournament, old = event.tournament, terms.Terms.of(event.tournament)
        _require_rights(by, conditions)
        if (players := event.entries.count()) and any(
            getattr(old, n) != getattr(conditions, n) for n in FIXED_BY_AN_ENTRY
        ):
            raise Refused("Somebody has registered, so the entry and prize terms cannot change.")
        if players > conditions.most_players:
            raise Refused(f"{players:,} players have registered already.")
        if conditions.kind != tournament.kind or tournament.standing_id:
            raise Refused("This tournament's conditions cannot be changed.")
        if tournament.kind != Tournament.Kind.SCHEDULED:
            # When its bots come is set by the first registration, which may be newer than the form.
            conditions = replace(conditions, starts_at=tournament.starts_at)
        for name, value in conditions.columns().items():
            setattr(tournament, name, value)
        tournament.game, tournament.structure = conditions.game, conditions.structure
        changed = (
            words
            for name, words in _TERMS_IN_WORDS.items()
            if getattr(old, name) != getattr(conditions, name)
        )
        if what := get_text_list(list(dict.fromkeys(changed)), "and"):
            event.log(f"Changed: {what}.", by)


def start_now(*, tournament_id: int, by: User) -> None:
    with _directed(tournament_id, by, REGISTERING) as event:
        tournament, players = event.tournament, event.entries.count()
        if players < (least := least_to_start(tournament)):
            raise Refused(
                f"It takes {least:,} to start, and {players:,} {'has' if players == 1 else 'have'} registered."
            )
        event.log("Starting now.", by)
        progress.start(event)


def pause(*, tournament_id: int, by: User) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        if event.tournament.is_paused:
            raise Refused("The tournament is paused already.")
        left, event.tournament.is_paused = level_clock.time_left(event.tournament, event.now), True
        level_clock.set_time_left(event, left)
        event.log("Paused. Hands under way are finished.", by)


def resume(*, tournament_id: int, by: User) -> None:
    """From a pause, or else from a break."""
    with _directed(tournament_id, by, RUNNING) as event:
        tournament = event.tournament
        if not tournament.is_paused and tournament.hold != Tournament.Hold.BREAK:
            raise Refused("The tournament is neither paused nor on a break.")
        event.log("Play resumes.", by)
        if tournament.is_paused:
            tournament.is_paused = False
            level_clock.set_time_left(event, level_clock.time_left(tournament, event.now))
        else:
            level_clock.end_hold(event)


def change_level(*, tournament_id: int, by: User, level: int) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        tournament = event.tournament
        if not 1 <= level <= MOST_LEVEL:
            raise Refused(f"Choose a level from 1 to {MOST_LEVEL}.")
        level_clock.go_to_step(
            event, next(step for step in count() if level_number(tournament.structure, step) == level)
        )
        event.log(f"Level {level}, from the next hand: {tournament.stakes_at(tournament.level)}.", by)


def add_time(*, tournament_id: int, by: User, minutes: int) -> None:
    """To the break if there is one, and otherwise to the level."""
    with _directed(tournament_id, by, RUNNING) as event:
        tournament, more = event.tournament, _minutes(minutes)
        if is_break := tournament.hold == Tournament.Hold.BREAK:
            tournament.hold_length = (tournament.hold_length or timedelta(0)) + more
            tournament.hold_ends_at = tournament.hold_ends_at and tournament.hold_ends_at + more
        else:
            level_clock.set_time_left(event, level_clock.time_left(tournament, event.now) + more)
        event.log(f"{minutes} min added to the {'break' if is_break else 'level'}.", by)


def call_break(*, tournament_id: int, by: User, minutes: int) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        if event.tournament.hold == Tournament.Hold.BREAK:
            raise Refused("A break has been called already. You can add time to it.")
        level_clock.hold(event, Tournament.Hold.BREAK, _minutes(minutes))
        event.log(f"A {minutes}-minute break starts when every table has finished its hand.", by)


def announce(*, tournament_id: int, by: User, text: str) -> None:
    """It stays up until the next. An empty one takes it down."""
    with _directed(tournament_id, by, REGISTERING, RUNNING) as event:
        if len(text) > 200:
            raise Refused("An announcement can be at most 200 characters.")
        event.tournament.announcement = text
        event.log(f"“{text}”" if text else "The announcement is taken down.", by)


def remove_player(*, tournament_id: int, by: User, entry_id: int) -> None:
    with _directed(tournament_id, by, REGISTERING, RUNNING) as event:
        _require_impartial(event, by, "remove players")
        floor = Floor(event)
        floor.lock()
        # Whoever is out already went out first, and the chips that leave play must be the player's own.
        if floor.is_round_over:
            place_knock_outs(event, floor)
        entry = event.players_in.filter(pk=entry_id).select_related("user", "seat").first()
        if entry is None:
            raise Refused("That player is not in the tournament any more.")
        if entry.user_id is None and not is_site_director(by):
            raise Refused("Only the site's directors can remove a bot, because the house has paid its entry.")
        if entry.seat and event.players_in.count() == 1:
            raise Refused("That player has won the tournament.")
        entry.was_removed = True
        entry.save(update_fields=["was_removed"])
        if entry.seat is None:
            entries.withdraw(event, entry)
            event.log(f"{entry.name} is removed, and refunded.", by)
            return
        put_out(event, [KnockOut(entry.pk, entry.seat.stack)])
        with changing_table(entry.seat.table_id) as live:
            seating.stand_up(live, live.seat(entry.seat.pk), Seat.State.REMOVED)
        event.tell(entry.user_id)
        event.log(f"{entry.name} is removed, and their chips leave play.", by)


def resume_tables(*, tournament_id: int, by: User, void_hand: bool = False) -> None:
    """Those that an error has paused."""
    with _directed(tournament_id, by, RUNNING) as event:
        if void_hand:
            _require_impartial(event, by, "void a hand")
        faulty = event.tournament.tables.filter(table__status=Table.Status.FAULTY).order_by("table_id")
        if not faulty:
            raise Refused("No table is paused by an error.")
        for each in faulty:
            with suppress(Refused):
                repair.resume(table_id=each.table_id, void_hand=void_hand)
                void = " Its hand is void, and every bet is returned." if void_hand else ""
                event.log(f"{each} is resumed after an error.{void}", by)
        if len(faulty) == faulty.all().count():
            advice = "Ask the site's staff, or cancel the event." if void_hand else "Try voiding the hand."
            raise Refused(f"The error came back. {advice}")


def cancel(*, tournament_id: int, by: User, stop_repeating: bool = False) -> None:
    with _directed(tournament_id, by, REGISTERING, RUNNING) as event:
        _require_impartial(event, by, "cancel it")
        if stop_repeating:
            event.tournament.repeats = Tournament.Repeats.NEVER
        event.log("The tournament is cancelled.", by)
        ending.cancel(event)


@contextmanager
def _directed(tournament_id: int, by: User, *statuses: Tournament.Status) -> Iterator[LiveEvent]:
    with changing(tournament_id) as event:
        tournament = event.tournament
        if not can_direct(by, tournament):
            raise Refused("Only the tournament's director can do that.")
        if tournament.status not in statuses:
            stage = "has started" if tournament.status == RUNNING else "has not started"
            raise Refused(f"The tournament {'is over' if tournament.is_over else stage}.")
        yield event


def _require_rights(by: User, conditions: terms.Terms) -> None:
    if conditions.kind == Tournament.Kind.SCHEDULED and (conditions.starts_at or clock.now()) <= clock.now():
        raise Refused("The start must be in the future.")
    if is_site_director(by):
        return
    if conditions.guarantee:
        raise Refused("Only the site's directors can guarantee a pool.")
    if conditions.kind == Tournament.Kind.SCHEDULED and not conditions.is_private:
        raise Refused("Only the site's directors can schedule a public event.")


def _require_impartial(event: LiveEvent, by: User, what: str) -> None:
    if event.tournament.status == RUNNING and is_playing(by, event.tournament):
        raise Refused(f"You are playing in this tournament, so you cannot {what} after the start.")


def _minutes(minutes: int) -> timedelta:
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refused(f"Give from 1 to {MOST_MINUTES:,} minutes.")
    return timedelta(minutes=minutes)
