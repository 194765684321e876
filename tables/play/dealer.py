"""The two ends of a hand: dealing the players in, and paying them out."""

from random import SystemRandom

from engine.button import Lineup, Wait, next_lineup, waits_after
from engine.carousel import Power, glimmers_on_deal, next_carousel
from engine.hand import Opening
from engine.record import Record
from tables.events import Kind
from tables.models import Seat, Table
from tables.play import bots, cashier, shuffling
from tables.play.current_hand import CurrentHand, DealtIn
from tables.play.hand_storage import store_hand
from tables.play.live import LiveTable

GENERATOR = SystemRandom()
BANK_REFILL_SECONDS = 1
"""For each hand dealt."""


def ready_seats(live: LiveTable) -> list[Seat]:
    """The seats that can be dealt in. At a cash table a bot without chips is one: it rebuys at the deal."""
    if live.table.is_tournament:
        return [seat for seat in live.seats if seat.stack]
    return [
        seat
        for seat in live.seats
        if seat.state == Seat.State.PLAYING
        and not seat.must_accept
        and (seat.stack or (seat.is_bot and live.table.is_cash))
    ]


def wait_of(table: Table, seat: Seat) -> Wait:
    return Wait(seat.wait) if _has_waiting(table) else Wait.NONE


def _has_waiting(table: Table) -> bool:
    return table.is_cash and table.waits_for_blinds and table.game.has_blinds


def can_deal(live: LiveTable) -> bool:
    if live.table.is_paused or live.table.held_for or live.table.is_closing:
        return False
    ready = ready_seats(live)
    return len(ready) >= 2 and (live.table.is_tournament or not all(seat.is_bot for seat in ready))


def is_practice_over(live: LiveTable) -> bool:
    with_chips = [seat for seat in live.seats if seat.stack]
    return live.table.is_practice and (len(with_chips) == 1 or all(seat.is_bot for seat in with_chips))


def deal(live: LiveTable) -> None:
    table, game = live.table, live.table.game
    players = _line_up(live)
    for seat in players:
        seat.bank_used = max(0.0, seat.bank_used - BANK_REFILL_SECONDS)
        if not seat.stack:
            cashier.sell_chips(live, seat, table.buy_in)
            live.log(Kind.REBOUGHT, seat, amount=table.buy_in)
    carousel = next_carousel(tuple(map(Power, table.last_carousel)), GENERATOR) if game.has_powers else ()
    table.last_carousel = [power.value for power in carousel] or table.last_carousel
    opening = Opening(
        game=game,
        stakes=table.stakes,
        stacks=tuple(seat.stack for seat in players),
        carousel=carousel,
        glimmers=tuple(glimmers_on_deal(seat.glimmers) for seat in players) if carousel else (),
    )
    record = Record(opening, shuffling.take_deck(live))
    table.hand_number += 1
    dealt_in = tuple(DealtIn(seat.pk, seat.position, seat.user_id, seat.name) for seat in players)
    live.current = CurrentHand(table.hand_number, dealt_in, record, record.replay(), live.now, table.game_key)


def is_in_next_hand(live: LiveTable, seat: Seat) -> bool:
    """Whether a ready seat will be dealt in, if nobody else comes or goes."""
    if wait_of(live.table, seat) is Wait.NONE or len(ready_seats(live)) < 2:
        return True
    return seat.position in _next_lineup(live).positions


def _line_up(live: LiveTable) -> list[Seat]:
    table, lineup = live.table, _next_lineup(live)
    seats = {seat.position: seat for seat in live.seats}
    waits = {position: wait_of(table, seat) for position, seat in seats.items()}
    if _has_waiting(table):
        waits = waits_after(waits, _last_lineup(table), lineup, posted_last=_posted_last(live))
    for position, wait in waits.items():
        seats[position].wait = wait.value
    table.last_lineup, table.last_big_blind_user_id = list(lineup.positions), seats[lineup.big_blind].user_id
    return [seats[position] for position in lineup.positions]


def _next_lineup(live: LiveTable) -> Lineup:
    table = live.table
    ready = {seat.position: wait_of(table, seat) for seat in ready_seats(live)}
    return next_lineup(
        ready,
        _last_lineup(table),
        GENERATOR,
        has_blinds=table.game.has_blinds,
        posted_last=_posted_last(live),
    )


def _last_lineup(table: Table) -> Lineup | None:
    return Lineup(tuple(table.last_lineup)) if table.last_lineup else None


def _posted_last(live: LiveTable) -> list[int]:
    return [seat.position for seat in live.people if seat.user_id == live.table.last_big_blind_user_id]


def settle(live: LiveTable) -> None:
    """Store the finished hand, and only now let its result reach the seats."""
    current = live.current
    assert current
    store_hand(live)
    bots.remember(live)
    for dealt_in, player in zip(current.players, current.hand.players, strict=True):
        seat = live.seat(dealt_in.seat_id)
        seat.stack = player.stack
        if current.hand.game.has_powers:
            seat.glimmers = player.glimmers
    release_seats(live)


def release_seats(live: LiveTable) -> None:
    """Do what was waiting for the hand to end."""
    for seat in list(live.seats):
        seat.stack, seat.added = seat.stack + seat.added, 0
        if seat.is_leaving or seat.is_dismissed:
            cashier.cash_out(live, seat)
        elif seat.state == Seat.State.LAST_HAND:
            seat.state = Seat.State.SITTING_OUT
