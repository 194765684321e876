"""The two ends of a hand: dealing the players in, and paying them out."""

from random import SystemRandom

from engine.carousel import Power, glimmers_on_deal, next_carousel
from engine.hand import Opening
from engine.record import Record
from tables.events import Kind
from tables.models import Seat, Table
from tables.play import bots, cashier, house_deals, rotation, shuffling
from tables.play.current_hand import CurrentHand, DealtIn
from tables.play.hand_storage import store_hand
from tables.play.lineup import line_up
from tables.play.live import LiveTable

GENERATOR = SystemRandom()
BANK_REFILL_SECONDS = 1
"""For each hand dealt."""


def is_practice_over(live: LiveTable) -> bool:
    with_chips = [seat for seat in live.seats if seat.stack]
    return live.table.is_practice and (len(with_chips) == 1 or all(seat.is_bot for seat in with_chips))


def deal(live: LiveTable) -> None:
    table, bomb_boards = live.table, house_deals.next_bomb_boards(live)
    # The deck first: it was pledged for the hand as it is planned now.
    deck = shuffling.take_deck(live)
    players, over = line_up(live, GENERATOR, is_bomb_pot=bool(bomb_boards))
    for seat in players:
        seat.bank_used = max(0.0, seat.bank_used - BANK_REFILL_SECONDS)
        if not seat.stack:
            cashier.sell_chips(live, seat, table.buy_in)
            live.log(Kind.REBOUGHT, seat, amount=table.buy_in)
    if rotation.is_new_game_next(table):
        live.log(Kind.NEW_GAME, game=table.game, stakes=table.stakes)
    for seat in over:
        live.log(Kind.MISSES_HAND, seat, game=table.game, seats=table.game.seats)
    opening = _opening(table, players)
    if bomb_boards:
        opening = house_deals.as_bomb_pot(table, opening, boards=bomb_boards)
        live.log(Kind.BOMB_POT, amount=opening.stakes.ante)
    else:
        opening = house_deals.as_ordinary_hand(table, opening, players)
        rotation.count_hand(table, players=len(players) + len(over))
    record = Record(opening, deck)
    table.hand_number += 1
    dealt_in = tuple(DealtIn(seat.pk, seat.position, seat.user_id, seat.name) for seat in players)
    live.current = CurrentHand(table.hand_number, dealt_in, record, record.replay(), live.now, table.game_key)


def _opening(table: Table, players: list[Seat]) -> Opening:
    game, stacks = table.game, tuple(seat.stack for seat in players)
    if not game.has_powers:
        return Opening(game, table.stakes, stacks)
    carousel = next_carousel(tuple(map(Power, table.last_carousel)), GENERATOR)
    table.last_carousel = [power.value for power in carousel]
    glimmers = tuple(glimmers_on_deal(seat.glimmers) for seat in players)
    return Opening(game, table.stakes, stacks, carousel, glimmers)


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
