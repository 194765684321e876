"""What happens when a table's deadline passes. A late, lost or repeated wake-up is harmless."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from threading import Semaphore
from typing import Any

from django.db.models import F, Q

from accounts import clock
from accounts.plumbing import lanes, metrics, row_locks
from accounts.plumbing.wake_ups import NEAR, SWEEP_GRACE, has_come
from accounts.refusal import Refused
from engine.actions import BringIn, Check, Discard, Fold, Move
from engine.hand import Phase
from engine.step import dealers_action, default_move
from tables.events import Kind
from tables.models import Seat, Table
from tables.play import bots, dealers_choice, flow, gentle, heartbeat, outage, presence, raw_sql, seating
from tables.play.change import changing
from tables.play.live import LiveTable

logger = logging.getLogger(__name__)

TIMEOUTS_TO_SIT_OUT = 2

_TURNS = (Phase.BETTING, Phase.DRAW)
"""These have a time bank, and their timeouts count. An answer to a Short Anchor and a vote have neither."""
_TIMED_OUT_TO: dict[type, str] = {Fold: "fold", Check: "check", BringIn: "bring-in", Discard: "pat"}
_thinkers = Semaphore(2)
"""Each takes turns in the interpreter from the timers. With only one, a long thought would hold up every bot."""


def wake(table_id: int) -> None:
    table = raw_sql.table(table_id)
    if not _is_due(table):
        return
    if table.due_for == Table.Due.BOT:
        lanes.BOTS.run(table_id, partial(_wake_bot, table_id))
    else:
        _lock_and_fire(table_id, table.due_at, None)


def end_pause(table_id: int, due_at: datetime) -> None:
    """As `wake`, for the process that set this deadline, and so need not read it first."""
    if has_come(due_at, clock.now()) and heartbeat.is_up():
        _lock_and_fire(table_id, due_at, None)


def deadlines_to_queue() -> list[tuple[int, Any]]:
    """The deadlines that are near and have no task, or whose task should have run by now."""
    now = clock.now()
    near = Table.objects.filter(status=Table.Status.OPEN, due_at__lte=now + NEAR)
    unserved = near.filter(~Q(wake_at=F("due_at")) | Q(wake_at=None) | Q(due_at__lte=now - SWEEP_GRACE))
    return list(unserved.values_list("pk", "due_at"))


def _is_due(table: Table) -> bool:
    is_end_of_turn = table.due_for in Table.ENDS_OF_TURN
    return has_come(table.due_at, clock.now()) and heartbeat.is_up(to_end_a_turn=is_end_of_turn)


def _wake_bot(table_id: int) -> None:
    """It reads the table again, which may have moved on while this waited in the lane."""
    table = raw_sql.table(table_id)
    if table.due_for == Table.Due.BOT and has_come(table.due_at, clock.now()):
        _lock_and_fire(table_id, table.due_at, _think(table))


def _lock_and_fire(table_id: int, due_at: datetime | None, thought: tuple[str, Move] | None) -> None:
    with row_locks.in_background(f"Table {table_id}"), suppress(Refused), changing(table_id) as live:
        if due_at and live.table.due_at == due_at:
            metrics.TIMER_DELAY.observe(max(0, (live.now - due_at).total_seconds()))
            _fire(live, thought)


def _think(table: Table) -> tuple[str, Move] | None:
    """A bot's move and the decision that it answers, worked out before the table is locked."""
    try:
        if (live := LiveTable(table)).current:
            thinking = bots.thinking(live)
            lanes.release_connection()
            with _thinkers:
                return live.current.decision, thinking()
    except Exception:
        # The table changed as it was read, or the bot failed. Under the lock a real failure pauses the table.
        logger.debug("A bot at table %s thinks again under the lock.", table.pk)
    return None


def _fire(live: LiveTable, thought: tuple[str, Move] | None) -> None:
    current = live.under_way
    if live.table.due_for == Table.Due.CLOSING:
        seating.close(live)
    elif live.table.due_for == Table.Due.CHOICE:
        dealers_choice.time_out(live)
    elif current is None:
        flow.next_hand(live)
    elif action := dealers_action(current.hand):
        flow.play(live, action)
    elif live.table.due_for == Table.Due.BOT:
        move = thought[1] if thought and thought[0] == current.decision else bots.move(live)
        flow.play(live, gentle.at_level(live, move))
    elif _was_locked(live):
        _extend_turn(live)
    elif seconds := _bank_seconds(live):
        live.set_due(Table.Due.BANK, seconds)
    else:
        _time_out(live)


def _was_locked(live: LiveTable) -> bool:
    """Whether a lock kept this wake-up out. It will have kept the player's action out too."""
    assert live.table.due_at
    is_late = live.now - live.table.due_at > timedelta(seconds=row_locks.MAX_BACKGROUND_WAIT_SECONDS)
    return is_late and heartbeat.has_lock_timed_out(since=live.table.due_at)


def _extend_turn(live: LiveTable) -> None:
    table = live.table
    assert table.due_at and table.due_from
    lost = live.now + outage.RECONNECTING - table.due_at
    table.due_at, table.due_from = table.due_at + lost, table.due_from + lost


def _bank_seconds(live: LiveTable) -> float:
    """The time bank that now runs by itself, for a connected player with chips in the pot."""
    assert live.current and live.seat_to_act
    hand, seat = live.current.hand, live.seat_to_act
    is_on_turn = live.table.due_for == Table.Due.TIMEOUT and hand.phase in _TURNS
    if is_on_turn and hand.players[hand.turn].put_in and seat.seen_at > live.now - presence.LEASE:
        return max(0.0, live.table.bank_seconds - seat.bank_used)
    return 0


def _time_out(live: LiveTable) -> None:
    current, seat = live.current, live.seat_to_act
    assert current and seat
    move = default_move(current.hand)
    if current.hand.phase in _TURNS:
        seat.timeouts += 1
        seat.timed_out_to = _TIMED_OUT_TO[type(move)]
        if seat.timeouts >= TIMEOUTS_TO_SIT_OUT:
            seat.state, seat.sat_out_for = Seat.State.SITTING_OUT, Seat.Absence.TIMEOUTS
        live.log(Kind.TIMED_OUT_AND_SAT_OUT if seat.is_absent else Kind.TIMED_OUT, seat)
    flow.play(live, move, is_chosen=False)
