"""Moving a table on as far as it can go without waiting, and setting the deadline for what comes next."""

from datetime import timedelta

from django.conf import settings

from accounts import site
from accounts.plumbing.after_commit import after_commit
from engine.actions import Action, Anchor, LateMove, Peek, PowerMove, RunOnce, RunTwice, Swap, Vote
from engine.hand import Hand, Phase
from engine.step import dealers_action, default_move
from tables import signals
from tables.events import Kind, TableEvent
from tables.models import Seat, Table
from tables.play import dealer, dealers_choice, delays, house_deals, lineup, rotation, shuffling
from tables.play.hand_storage import store_late_moves
from tables.play.live import LiveTable

EMPTY_SECONDS = {False: 15 * 60, True: 24 * 3600}
"""How long a public and a private table stay open with nobody seated."""
CLUB_OPEN_SECONDS, CLUB_QUIET_SECONDS = 4 * 3600, 3600
"""A club's table stays open for the first, while people drift in. It then closes after the second without play."""
VOTE_SECONDS = 8
"""For all who are left to agree to run it twice."""


def play(live: LiveTable, action: Action, *, is_chosen: bool = True) -> None:
    """Apply an action, and carry on. It raises the engine's `Illegal` before anything has changed."""
    table, mover = live.table, live.seat_to_act
    assert live.current
    live.current = live.current.then(action, is_chosen=is_chosen)
    # The system's clock may have been set back since the deadline was set.
    left = max(timedelta(0), (table.due_at or live.now) - max(live.now, table.due_from or live.now))
    if isinstance(action, Vote) and live.current.hand.voters:
        return
    if isinstance(action, LateMove):
        store_late_moves(live)
        live.set_due(Table.Due.NEXT_HAND, max(left.total_seconds(), delays.looking_at_shown_cards()))
        return
    if table.due_for == Table.Due.BANK and mover:
        mover.bank_used, left = max(0.0, table.bank_seconds - left.total_seconds()), timedelta(0)
    if isinstance(action, (Peek, Swap, Anchor)):
        table.turn_left = left
    carry_on(live)


def carry_on(live: LiveTable) -> None:
    """Take every step that needs no waiting, in a hand just started or stepped, and set the next deadline."""
    assert live.current
    while action := _without_waiting(live, live.current.hand):
        is_for_the_absent = not isinstance(action, Vote) and live.seat_to_act is not None
        live.current = live.current.then(action, is_chosen=not is_for_the_absent)
    hand, seat = live.current.hand, live.seat_to_act
    if hand.is_over:
        dealer.settle(live)
        live.set_due(
            Table.Due.NEXT_HAND, delays.reading_result(hand, may_hunt_rabbit=live.table.rules.hunts_rabbit)
        )
    elif seat is None:
        live.set_due(Table.Due.DEALER, delays.between_all_in_streets())
    elif hand.voters:
        live.set_due(Table.Due.TIMEOUT, VOTE_SECONDS)
    elif seat.is_bot:
        against_people = any(live.current.players[index].user_id for index in hand.live_seats)
        live.set_due(Table.Due.BOT, delays.bot_thinking(against_people=against_people))
    elif hand.phase is Phase.ANSWER:
        live.set_due(Table.Due.TIMEOUT, settings.SHIELD_SECONDS)
    elif isinstance(live.current.record.actions[-1], PowerMove):
        assert live.table.turn_left is not None
        live.set_due(Table.Due.TIMEOUT, live.table.turn_left.total_seconds())
    else:
        live.set_due(Table.Due.TIMEOUT, live.table.turn_seconds)


def _without_waiting(live: LiveTable, hand: Hand) -> Action | None:
    if hand.voters:
        return _vote_without_waiting(live, hand)
    if seat := live.seat_to_act:
        return default_move(hand) if seat.is_absent else None
    # In an all-in each street and the award wait their turn, so that nothing can give the result away.
    if hand.is_turned_up and not all(hand.players[index].stack for index in hand.live_seats):
        return None
    return dealers_action(hand)


def _vote_without_waiting(live: LiveTable, hand: Hand) -> Vote | None:
    """Whoever is absent runs it once, and bots agree to twice."""
    assert live.current
    seats = {index: live.seat(live.current.players[index].seat_id) for index in hand.voters}
    refusals = [RunOnce(index) for index, seat in seats.items() if seat.is_absent]
    votes: list[Vote] = [*refusals, *(RunTwice(index) for index, seat in seats.items() if seat.is_bot)]
    return votes[0] if votes else None


def next_hand(live: LiveTable) -> None:
    if shuffling.wait_for_seeds(live):
        return
    live.clear_due()
    if live.table.is_tournament and any(may for _, may in signals.asking_to_deal.send(Table, live=live)):
        deal(live)
        return
    is_ready = lineup.can_deal(live) and not live.table.is_tournament
    if is_ready and site.is_in_maintenance():
        live.table.held_for, live.current = Table.Hold.MAINTENANCE, None
    elif is_ready and dealers_choice.is_due(live.table):
        dealers_choice.ask(live)
    elif is_ready and live.current and is_change_next(live):
        live.current = None
        live.set_due(Table.Due.NEXT_HAND, delays.announcing_game())
    elif is_ready:
        deal(live)
    elif not dealer.is_practice_over(live):
        live.current = None


def is_change_next(live: LiveTable) -> bool:
    """Whether the next hand is announced on an empty felt: it is of another game, or a bomb pot."""
    return rotation.is_new_game_next(live.table) or bool(house_deals.next_bomb_boards(live))


def deal(live: LiveTable) -> None:
    dealer.deal(live)
    carry_on(live)


def between_hands(live: LiveTable) -> None:
    """After every change: keep the idle clocks true, and give a resting table its next deadline."""
    table = live.table
    for seat in live.people:
        is_idle = not (table.is_paused or table.held_for) and (
            seat.state == Seat.State.SITTING_OUT or seat.must_accept or not seat.stack + seat.added
        )
        seat.idle_since = (seat.idle_since or live.now) if is_idle else None
    if table.status != Table.Status.OPEN or live.under_way:
        return
    rotation.move_on(live)
    if table.due_for == Table.Due.NEXT_HAND or dealers_choice.is_still_asked(live):
        return
    if table.is_tournament:
        if table.due_for != Table.Due.TOURNAMENT:
            table.due_for = Table.Due.TOURNAMENT
            after_commit(signals.table_waiting.send, Table, table_id=table.pk)
    elif table.is_closing:
        live.set_due(Table.Due.CLOSING, 0)
    elif lineup.can_deal(live):
        live.set_due(Table.Due.NEXT_HAND, delays.before_first_hand())
    elif live.people and (not table.club_id or table.is_paused or table.held_for):
        live.clear_due()
    elif table.club_id:
        _close_when_quiet(live)
    elif table.due_for != Table.Due.CLOSING:
        live.set_due(Table.Due.CLOSING, EMPTY_SECONDS[table.is_private] if table.is_cash else 0)


def _close_when_quiet(live: LiveTable) -> None:
    """Even with somebody left sitting, or one forgotten tab would keep the night's results from being recorded."""
    has_newcomer = any(isinstance(it, TableEvent) and it.kind is Kind.SAT_DOWN for it in live.events)
    if live.table.due_for != Table.Due.CLOSING or has_newcomer:
        open_for = (live.now - live.table.opened_at).total_seconds()
        live.set_due(Table.Due.CLOSING, max(CLUB_OPEN_SECONDS - open_for, CLUB_QUIET_SECONDS))
