"""What a director can do. Each step checks who asks, and goes into the log that the players read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import count

from accounts.models import User
from accounts.refusal import Refused
from engine.tournament.levels import MOST_MINUTES, level_number
from engine.tournament.places import KnockOut
from tables.models import Seat, Table
from tables.play import repair, seating
from tables.play.change import changing as changing_table
from tournaments.models import Tournament
from tournaments.running import ending, entries, level_clock, progress
from tournaments.running.change import changing
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import place_knock_outs, put_out
from tournaments.running.live import LiveEvent
from tournaments.running.rights import is_site_director, require_director, require_impartial

MOST_LEVEL = 300
REGISTERING, RUNNING = Tournament.Status.REGISTERING, Tournament.Status.RUNNING


def least_to_start(tournament: Tournament) -> int:
    return 1 if tournament.bots_fill else tournament.least_players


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
        if not tournament.is_paused and not tournament.is_on_break:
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
        if is_break := tournament.is_on_break:
            tournament.hold_length = (tournament.hold_length or timedelta(0)) + more
            tournament.hold_ends_at = tournament.hold_ends_at and tournament.hold_ends_at + more
        else:
            level_clock.set_time_left(event, level_clock.time_left(tournament, event.now) + more)
        event.log(f"{minutes} min added to the {'break' if is_break else 'level'}.", by)


def call_break(*, tournament_id: int, by: User, minutes: int) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        if event.tournament.is_on_break:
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
        require_impartial(by, event.tournament, "remove players")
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
            require_impartial(by, event.tournament, "void a hand")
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
        require_impartial(by, event.tournament, "cancel it")
        if stop_repeating:
            event.tournament.repeats = Tournament.Repeats.NEVER
        event.log("The tournament is cancelled.", by)
        ending.cancel(event)


@contextmanager
def _directed(tournament_id: int, by: User, *statuses: Tournament.Status) -> Iterator[LiveEvent]:
    with changing(tournament_id) as event:
        require_director(by, event.tournament, *statuses)
        yield event


def _minutes(minutes: int) -> timedelta:
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refused(f"Give from 1 to {MOST_MINUTES:,} minutes.")
    return timedelta(minutes=minutes)
