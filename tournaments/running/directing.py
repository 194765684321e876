"""What a director can do. Each step checks who asks, and goes into the log that the players read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import count

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.friends import online
from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from engine.tournament.levels import MAX_MINUTES, level_number
from tables.models import Seat, Table
from tables.play import repair, seating
from tables.play.change import changing as changing_table
from tournaments.models import Entry, EntryNotice, Tournament
from tournaments.running import ending, entries, level_clock, notifying, pause_limit, progress, purchases
from tournaments.running.change import changing
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import place_knock_outs
from tournaments.running.live import LiveEvent, Logged
from tournaments.running.permissions import can_remove_bots, require_director, require_impartial

MAX_LEVEL = 300
MAX_REASON_LENGTH = 100
LAST_CALL = timedelta(seconds=30)
REGISTERING, RUNNING = Tournament.Status.REGISTERING, Tournament.Status.RUNNING


def least_to_start(tournament: Tournament) -> int:
    return 1 if tournament.bots_fill else tournament.least_players


def start_now(*, tournament_id: int, by: User) -> None:
    with _directed(tournament_id, by, REGISTERING) as event:
        tournament, players = event.tournament, event.entries.count()
        if players < (least := least_to_start(tournament)):
            raise Refused(
                fill(
                    ngettext(
                        "It takes {least:,} to start, and {count:,} has registered.",
                        "It takes {least:,} to start, and {count:,} have registered.",
                        players,
                    ),
                    least=least,
                    count=players,
                )
            )
        event.log(Logged.STARTING_NOW, by=by)
        progress.start(event)
        if tournament.is_scheduled:
            # Whoever is on the site hears of their seat. The others may not be back before it is over.
            present = online.among(list(event.entries.exclude(user=None).values_list("user", flat=True)))
            absent = event.entries.exclude(user__in=present)
            notifying.notify(event, absent, EntryNotice.Kind.STARTED_EARLY, by=by)


def pause(*, tournament_id: int, by: User) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        if event.tournament.is_paused:
            raise Refused(_("The tournament is paused already."))
        event.tournament.is_paused = True
        level_clock.stop_or_start(event)
        pause_limit.start_counting(event)
        event.log(Logged.PAUSED, by=by)
        _tell_of_adjournment(event)


def resume(*, tournament_id: int, by: User) -> None:
    """End a pause, or else a break. The add-on's gets a last call, while anybody has yet to take it."""
    with _directed(tournament_id, by, RUNNING) as event:
        tournament = event.tournament
        if not tournament.is_paused and not tournament.is_on_break:
            raise Refused(_("The tournament is neither paused nor on a break."))
        if not tournament.is_paused and _is_add_on_awaited(event):
            _make_last_call(event, by)
            return
        event.log(Logged.RESUMED, by=by)
        if tournament.is_paused:
            _tell_of_adjournment(event)
            tournament.is_paused = False
            level_clock.stop_or_start(event)
        else:
            level_clock.end_hold(event)


def _is_add_on_awaited(event: LiveEvent) -> bool:
    seated = event.entries.filter(Q(state=Entry.State.IN) | Q(is_deciding=True), user__isnull=False)
    return event.tournament.is_add_on_open and seated.filter(has_added_on=False, wants_add_on=False).exists()


def _make_last_call(event: LiveEvent, by: User) -> None:
    if level_clock.break_left(event) <= LAST_CALL:
        raise Refused(
            fill(
                _("The add-on is offered to all, so its break runs its last {seconds} seconds."),
                seconds=LAST_CALL.seconds,
            )
        )
    level_clock.set_break_left(event, LAST_CALL)
    event.log(Logged.ADD_ON_LAST_CALL, by=by, seconds=LAST_CALL.seconds)


def change_level(*, tournament_id: int, by: User, level: int) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        tournament = event.tournament
        if not 1 <= level <= MAX_LEVEL:
            raise Refused(fill(_("Choose a level from 1 to {most}."), most=MAX_LEVEL))
        level_clock.go_to_step(
            event, next(step for step in count() if level_number(tournament.structure, step) == level)
        )
        event.log_level(by=by)


def add_time(*, tournament_id: int, by: User, minutes: int) -> None:
    """Add time to the break if there is one, and otherwise to the level."""
    with _directed(tournament_id, by, RUNNING) as event:
        tournament, more = event.tournament, _minutes(minutes)
        if is_break := tournament.is_on_break:
            level_clock.set_break_left(event, level_clock.break_left(event) + more)
            _count_break_as_pause(event)
        else:
            level_clock.set_time_left(event, level_clock.time_left(tournament, event.now) + more)
        event.log(Logged.BREAK_EXTENDED if is_break else Logged.LEVEL_EXTENDED, by=by, minutes=minutes)


def call_break(*, tournament_id: int, by: User, minutes: int) -> None:
    with _directed(tournament_id, by, RUNNING) as event:
        if event.tournament.is_on_break:
            raise Refused(_("A break has been called already. You can add time to it."))
        level_clock.hold(event, Tournament.Hold.BREAK, _minutes(minutes))
        _count_break_as_pause(event)
        event.log(Logged.BREAK_CALLED, by=by, minutes=minutes)


def announce(*, tournament_id: int, by: User, text: str) -> None:
    """Put up an announcement, until the next. An empty one takes it down."""
    with _directed(tournament_id, by, REGISTERING, RUNNING) as event:
        if len(text) > 200:
            raise Refused(_("An announcement can be at most 200 characters."))
        event.tournament.announcement = text
        event.log(Logged.ANNOUNCEMENT if text else Logged.ANNOUNCEMENT_DOWN, by=by, announcement=text)


def remove_player(
    *, tournament_id: int, by: User, entry_id: int, void_hand: bool = False, reason: str = ""
) -> None:
    """Remove a player.

    They check or fold to the end of their hand, unless it is made void. Then `knock_outs` places them.
    """
    with _directed(tournament_id, by, REGISTERING, RUNNING) as event:
        require_impartial(by, event.tournament, "remove players")
        if len(reason) > MAX_REASON_LENGTH:
            raise Refused(fill(_("A reason can be at most {most} characters."), most=MAX_REASON_LENGTH))
        remove(event, entry_id, by=by, void_hand=void_hand, reason=reason)


def remove(
    event: LiveEvent, entry_id: int, *, by: User | None, void_hand: bool = False, reason: str = ""
) -> None:
    """Remove a player from a locked tournament. `by` is None where they have left its club."""
    floor = Floor(event)
    floor.lock()
    # Whoever is out already went out first.
    if floor.is_round_over:
        place_knock_outs(event, floor)
    entry = _removable(event, by, entry_id, void_hand=void_hand)
    entry.was_removed, entry.removal_reason = True, reason or entry.removal_reason
    entry.save(update_fields=["was_removed", "removal_reason"])
    purchases.take_back(event, entry)
    if entry.seat is None:
        entries.withdraw(event, entry)
        outcome = Logged.REMOVED_AND_REFUNDED
    else:
        outcome = _unseat(entry.seat, void_hand=void_hand)
    event.log(outcome, by=by, naming=[entry])
    notifying.notify(event, Entry.objects.filter(pk=entry.pk), EntryNotice.Kind.REMOVED, by=by)


def _removable(event: LiveEvent, by: User | None, entry_id: int, *, void_hand: bool) -> Entry:
    entry = event.players_in.filter(pk=entry_id).select_related("user", "seat").first()
    if entry is None or (entry.seat and entry.seat.left_at):
        raise Refused(_("That player is not in the tournament any more."))
    if entry.was_removed and not void_hand:
        raise Refused(_("That player is removed already, and leaves when their hand ends."))
    if entry.user_id is None and not can_remove_bots(by, event.tournament):
        raise Refused(_("Only the site's directors can remove a bot, because the house has paid its entry."))
    if entry.seat and not event.players_in.filter(was_removed=False).exclude(pk=entry.pk).exists():
        raise Refused(_("That player is the last one left in the tournament."))
    return entry


def _unseat(seat: Seat, *, void_hand: bool) -> Logged:
    """Take a removed player from their table, and return the kind of line for the log."""
    is_void = Table.objects.filter(pk=seat.table_id, status=Table.Status.FAULTY).exists()
    if is_void and not void_hand:
        raise Refused(_("An error has paused that player’s table. Resume it first, or void the hand."))
    if is_void:
        repair.resume(table_id=seat.table_id, void_hand=True)
    with changing_table(seat.table_id) as live:
        # One who was removed before has left with the void hand.
        if present := next((each for each in live.seats if each.pk == seat.pk), None):
            if void_hand and live.is_in_hand(present):
                is_void, present.state = True, Seat.State.REMOVED
                repair.void(live)
            else:
                seating.stand_up(live, present, Seat.State.REMOVED)
    if is_void:
        return Logged.REMOVED_WITH_VOID_HAND
    return Logged.REMOVED_AFTER_HAND if present in live.seats else Logged.REMOVED


def resume_tables(*, tournament_id: int, by: User, void_hand: bool = False) -> None:
    """Resume the tables that an error has paused."""
    with _directed(tournament_id, by, RUNNING) as event:
        if void_hand:
            require_impartial(by, event.tournament, "void a hand")
        faulty = event.tournament.tables.filter(table__status=Table.Status.FAULTY).order_by("table_id")
        if not faulty:
            raise Refused(_("No table is paused by an error."))
        for each in faulty:
            with suppress(Refused):
                repair.resume(table_id=each.table_id, void_hand=void_hand)
                kind = Logged.TABLE_RESUMED_WITH_VOID_HAND if void_hand else Logged.TABLE_RESUMED
                event.log(kind, by=by, table=each.number)
        if len(faulty) == faulty.all().count():
            if void_hand:
                raise Refused(_("The error came back. Ask the site's staff, or cancel the event."))
            raise Refused(_("The error came back. Try voiding the hand."))


def cancel(*, tournament_id: int, by: User, stop_repeating: bool = False) -> None:
    with _directed(tournament_id, by, REGISTERING, RUNNING) as event:
        require_impartial(by, event.tournament, "cancel it")
        if stop_repeating:
            event.tournament.repeats = Tournament.Repeats.NEVER
        event.log(Logged.CANCELLED, by=by)
        ending.cancel(event, Tournament.Cause.DIRECTOR, by=by)


@contextmanager
def _directed(tournament_id: int, by: User, *statuses: Tournament.Status) -> Iterator[LiveEvent]:
    with changing(tournament_id) as event:
        require_director(by, event.tournament, *statuses)
        yield event


def _tell_of_adjournment(event: LiveEvent) -> None:
    """Refresh the players' notices, which leave out the seat of an adjourned event."""
    if event.tournament.is_adjourned:
        event.tell_players_in()


def _count_break_as_pause(event: LiveEvent) -> None:
    tournament = event.tournament
    pause_limit.start_counting(event)
    ends_at = tournament.hold_ends_at or event.now + (tournament.hold_length or timedelta(0))
    if (cancels_at := pause_limit.cancels_at(tournament)) and cancels_at <= ends_at:
        if tournament.is_for_chips:
            raise Refused(
                _("That break is too long: an event is cancelled once it has stood still for a month.")
            )
        raise Refused(
            _(
                "That break is too long: a private event with credits at stake is cancelled once its pauses "
                "and breaks add up to 24 hours."
            )
        )


def _minutes(minutes: int) -> timedelta:
    if not 1 <= minutes <= MAX_MINUTES:
        raise Refused(fill(_("Give from 1 to {most:,} minutes."), most=MAX_MINUTES))
    return timedelta(minutes=minutes)
