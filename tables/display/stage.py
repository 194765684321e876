"""The work of a scene that is the same in every language."""

from engine.view import View, own_view, view
from tables.banner import BannerFacts
from tables.display import fairness, middle
from tables.display.chairs import chairs
from tables.display.fragment import Fragments
from tables.display.log import HandLog
from tables.display.memo import Memos
from tables.play import waiting_list
from tables.play.live import LiveTable

QUEUED = -1
"""Stands for the position of somebody who waits for a seat."""


class Stage:
    """One moment of a table. With the `memos` of an earlier one, what cannot have changed is not made again."""

    def __init__(self, live: LiveTable, memos: Memos | None = None) -> None:
        self.live, self.memos = live, Memos.of(live, memos)
        table, current = live.table, live.current
        across_hands, within_hand = self.memos
        self.seen = seen = view(current.hand, None) if current else None
        """The spectator's view, from which all that is public is made."""
        self.names = [player.name for player in current.players] if current else []
        self.positions = across_hands.get("positions", None, positions_at, live)
        self.listing = across_hands.get("listing", None, _listing, live)
        self.pledge = within_hand.get("pledge", table.next_shuffle, fairness.pledge, live)
        self.log = HandLog(current.number, current.players, seen) if current and seen else None
        self.board_grounds = middle.board_grounds(seen) if seen else None
        facts = (
            within_hand.get("facts", table.banner, BannerFacts.load, table.banner) if table.banner else None
        )
        self.felt: Fragments = {f"chair-{it.position}": it for it in chairs(live, seen, facts, within_hand)}
        self.felt["pots"] = middle.pots(seen)

    def seen_by(self, index: int | None) -> View | None:
        """The view of one who is dealt in, by their index in the hand; or else the spectator's."""
        if index is None or self.seen is None or self.live.current is None:
            return self.seen
        return own_view(self.live.current.hand, index, self.seen)


def positions_at(live: LiveTable) -> dict[int, int]:
    """By user, for all who sit or wait."""
    queued = {waiter.user_id: QUEUED for waiter in waiting_list.waiters(live.table)}
    return queued | {seat.user_id: seat.position for seat in live.seats if seat.user_id}


def _listing(live: LiveTable) -> tuple[object, ...]:
    table = live.table
    return (
        table.status,
        table.is_closing,
        table.is_paused,
        table.held_for,
        table.code,
        table.stakes,
        table.buy_ins,
        table.game_key,
        table.terms_version,
        [seat.pk for seat in live.seats],
    )
