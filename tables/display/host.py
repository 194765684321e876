"""The fragments of the host's panel, and of requests for a seat."""

from dataclasses import dataclass

from tables.display.fragment import Fragment
from tables.play import stakes, waiting_list
from tables.play.live import LiveTable
from tables.wording import terms


@dataclass(frozen=True)
class Guest:
    seat_id: int
    name: str
    is_bot: bool


@dataclass(frozen=True)
class HostPanel(Fragment):
    template = "host_panel"
    is_host: bool = False
    can_hand_over: bool = False
    is_for_credits: bool = False
    is_paused: bool = False
    allows_spectators: bool = False
    needs_approval: bool = False
    waits_for_blinds: bool | None = None
    """None where the host has no say: at a public table, and in a game without blinds."""
    stakes_kind: str = ""
    min_bet: int = 0
    buy_in: int = 0
    min_buy_in: int | None = None
    can_call_bomb_pot: bool = False
    is_bomb_pot_called: bool = False
    turn_seconds: int = 0
    bank_seconds: int = 0
    guests: tuple[Guest, ...] = ()
    waiting: tuple[waiting_list.Waiter, ...] = ()


@dataclass(frozen=True)
class SeatRequests(Fragment):
    template = "seat_requests"
    first: waiting_list.Waiter | None = None
    more: int = 0


def hosting(live: LiveTable, user_id: int) -> dict[str, Fragment]:
    return {"host": host_panel(live, user_id), "requests": seat_requests(live)}


def host_panel(live: LiveTable, user_id: int) -> HostPanel:
    table = live.table
    others = [seat for seat in live.seats if seat.user_id != user_id and not seat.is_dismissed]
    return HostPanel(
        is_host=True,
        can_hand_over=not table.club_id,
        is_for_credits=table.is_for_credits,
        is_paused=table.is_paused,
        allows_spectators=table.allows_spectators,
        needs_approval=table.needs_approval,
        waits_for_blinds=table.waits_for_blinds
        if table.is_private and (table.stakes.big_blind or table.mix)
        else None,
        stakes_kind=terms.stakes_kind(table) + (" mix" if table.hosts_mix else ""),
        min_bet=stakes.usual_min_bet(table),
        min_buy_in=table.min_buy_in,
        can_call_bomb_pot=bool(table.house_rules.get("bomb_ante")),
        is_bomb_pot_called=table.is_bomb_pot_called,
        buy_in=table.buy_in,
        turn_seconds=table.turn_seconds,
        bank_seconds=table.bank_seconds,
        guests=tuple(Guest(seat.pk, seat.name, seat.is_bot) for seat in others),
        waiting=tuple(waiting_list.waiters(table)),
    )


def seat_requests(live: LiveTable) -> SeatRequests:
    asking = [waiter for waiter in waiting_list.waiters(live.table) if not waiter.is_approved]
    return SeatRequests(asking[0], len(asking) - 1) if asking else SeatRequests()
