"""Dealer's choice: between hands, the players take turns to pick the game from the host's list."""

from random import randrange

from django.utils.translation import gettext as _

from accounts.refusal import Refused
from tables.events import Kind
from tables.mix import Order
from tables.models import Seat, Table
from tables.play import delays, lineup, rotation
from tables.play.live import LiveTable

SECONDS = 15


def is_due(table: Table) -> bool:
    """Whether a game must be chosen before the next hand."""
    return table.mix_hands_left == 0 and table.mix["order"] == Order.CHOICE


def next_chooser(live: LiveTable) -> Seat | None:
    """The first ready player, clockwise from the chair that the choice has reached. The host has the first."""
    table, host = live.table, live.seat_of(live.table.host_id or 0)
    start = (host.position if host else 0) if table.chooser is None else table.chooser
    return min(lineup.ready_seats(live), key=lambda seat: (seat.position - start) % table.size, default=None)


def chooser(live: LiveTable) -> Seat | None:
    """Who is being asked at this moment."""
    return next_chooser(live) if live.table.due_for == Table.Due.CHOICE else None


def ask(live: LiveTable) -> None:
    seat = next_chooser(live)
    assert seat
    live.table.chooser, live.current = seat.position, None
    live.set_due(Table.Due.CHOICE, delays.bot_thinking(against_people=True) if seat.is_bot else SECONDS)


def is_still_asked(live: LiveTable) -> bool:
    """Whether the question stands: the chooser may have gone, or the host have paused or changed the game."""
    seat = chooser(live)
    return bool(seat and seat.position == live.table.chooser and is_due(live.table) and lineup.can_deal(live))


def choose(live: LiveTable, seat: Seat, key: str) -> None:
    mix = live.table.game_mix
    if not mix or seat is not chooser(live):
        raise Refused(_("It is not your turn to choose the game."))
    if key not in (keys := [entry.key for entry in mix.games]):
        raise Refused(_("That game is not on the host’s list."))
    _begin(live, seat, keys.index(key), Kind.CHOSE_GAME)


def time_out(live: LiveTable) -> None:
    """A bot chooses at random. For a person who has not answered, the next game on the list is played."""
    seat, mix = chooser(live), live.table.game_mix
    assert seat and mix
    if seat.is_bot:
        _begin(live, seat, randrange(len(mix.games)), Kind.CHOSE_GAME)
    else:
        _begin(live, seat, live.table.mix_place + 1, Kind.CHOICE_TIMED_OUT)


def _begin(live: LiveTable, seat: Seat, place: int, kind: Kind) -> None:
    table = live.table
    rotation.turn_to(table, place)
    table.chooser, table.game_since = (seat.position + 1) % table.size, table.hand_number + 1
    live.log(kind, seat, game=table.game)
    live.set_due(Table.Due.NEXT_HAND, delays.announcing_game())
