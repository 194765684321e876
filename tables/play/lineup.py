"""Who is dealt into a table's next hand, and where the button and the blinds go."""

from random import Random

from engine.button import Lineup, Wait, next_lineup, standing_still, waits_after
from tables.models import Seat, Table
from tables.play.live import LiveTable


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


def can_deal(live: LiveTable) -> bool:
    if live.table.is_paused or live.table.held_for or live.table.is_closing:
        return False
    ready = ready_seats(live)
    return len(ready) >= 2 and (live.table.is_tournament or not all(seat.is_bot for seat in ready))


def wait_of(table: Table, seat: Seat) -> Wait:
    return Wait(seat.wait) if seat.wait != Wait.NONE.value and _has_waiting(table) else Wait.NONE


def _has_waiting(table: Table) -> bool:
    return table.is_cash and table.waits_for_blinds and table.game.has_blinds


def is_in_next_hand(live: LiveTable, seat: Seat) -> bool:
    """Whether a ready seat's wait for the blinds is over by the next hand, if nobody else comes or goes."""
    if wait_of(live.table, seat) is Wait.NONE or len(ready_seats(live)) < 2:
        return True
    return seat.position in _next_lineup(live, Random()).positions


def line_up(live: LiveTable, generator: Random, *, is_bomb_pot: bool) -> tuple[list[Seat], list[Seat]]:
    """Move the button on. Returns those dealt in, from its left, and those for whom the game has no seat."""
    table, game = live.table, live.table.game
    seats, button = {seat.position: seat for seat in live.seats}, _last_button(table)
    if is_bomb_pot:
        ready = [seat.position for seat in ready_seats(live)]
        everybody = standing_still(ready, generator.choice(ready) if button is None else button)
    else:
        everybody = _next_lineup(live, generator)
    # Heads-up the button is one of the blinds, so keeping the two on its left would move it.
    keeps_blinds = game.has_blinds and not (is_bomb_pot and game.seats == 2)
    lineup = everybody.limited_to(game.seats, has_blinds=keeps_blinds)
    if not is_bomb_pot:
        table.last_button = lineup.button
        for seat in (seats[position] for position in lineup.positions if not game.has_blinds):
            seat.wait = Wait.NONE.value if seat.wait == Wait.NEWCOMER.value else seat.wait
        if game.has_blinds:
            _note_blinds(live, everybody)
            table.last_lineup, table.last_big_blind_user_id = (
                list(lineup.positions),
                seats[lineup.big_blind].user_id,
            )
    over = [seats[position] for position in everybody.positions if position not in lineup.positions]
    return [seats[position] for position in lineup.positions], over


def _note_blinds(live: LiveTable, lineup: Lineup) -> None:
    """Note who has paid or missed a blind. Hands without blinds leave what is owed as it is."""
    table = live.table
    waits = {seat.position: wait_of(table, seat) for seat in live.seats}
    if _has_waiting(table):
        waits = waits_after(waits, _last_blinds(table), lineup, posted_last=_posted_last(live))
    for seat in live.seats:
        seat.wait = waits[seat.position].value


def _next_lineup(live: LiveTable, generator: Random) -> Lineup:
    table, button = live.table, _last_button(live.table)
    ready = {seat.position: wait_of(table, seat) for seat in ready_seats(live)}
    if table.game.has_blinds:
        return next_lineup(ready, _last_blinds(table), generator, posted_last=_posted_last(live))
    return next_lineup(ready, None if button is None else Lineup((button,)), generator, has_blinds=False)


def _last_blinds(table: Table) -> Lineup | None:
    return Lineup(tuple(table.last_lineup)) if table.last_lineup else None


def _last_button(table: Table) -> int | None:
    """A table that release 1 stored has it only in `last_lineup`."""
    return table.last_lineup[-1] if table.last_button is None and table.last_lineup else table.last_button


def _posted_last(live: LiveTable) -> list[int]:
    return [seat.position for seat in live.people if seat.user_id == live.table.last_big_blind_user_id]
