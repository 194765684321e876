"""All that a table shows at one moment: the public fragments, and each user's private ones."""

from collections.abc import Container
from dataclasses import dataclass

from engine.view import View, view
from tables.display import alerts, controls, fairness, middle, sitting_down, status
from tables.display.banner import banner, words_of
from tables.display.chairs import chairs
from tables.display.fragment import Fragment
from tables.display.game import game_strip
from tables.display.hints import hints
from tables.display.host import HostPanel, SeatRequests, hosting
from tables.display.log import HandLog
from tables.display.powers import powers
from tables.display.result import result
from tables.models import Seat
from tables.play import waiting_list
from tables.play.live import LiveTable

WATCHERS = 0
"""Stands for everybody without a seat, where a user's id would be."""

QUEUED = -1
"""Stands for the position of somebody who waits for a seat."""

Fragments = dict[str, Fragment]

_NOT_HOSTING: Fragments = {"host": HostPanel(), "requests": SeatRequests()}


@dataclass(frozen=True)
class Scene:
    public: Fragments
    private: dict[int, Fragments]
    """By user, never by chair: chairs change hands while sockets stay open."""
    for_managers: dict[int, Fragments]
    """At a club's cash table, what each of those also gets if they are a manager.

    Their sockets know whether they are, so that a change needs no query for it.
    """
    positions: dict[int, int]
    log: HandLog | None
    code: str
    allows_spectators: bool
    listing: tuple[object, ...]
    """What the lobby shows of it."""

    def may_watch(self, user_id: int) -> bool:
        return self.allows_spectators or self.positions.get(user_id, QUEUED) != QUEUED


def positions_at(live: LiveTable) -> dict[int, int]:
    """By user, for all who sit or wait."""
    queued = {waiter.user_id: QUEUED for waiter in waiting_list.waiters(live.table)}
    return queued | {seat.user_id: seat.position for seat in live.seats if seat.user_id}


def scene(live: LiveTable, viewers: Container[int] | None = None) -> Scene:
    """In the active language. With `viewers`, no other player's private fragments are made."""
    current, table = live.current, live.table
    seen = view(current.hand, None) if current else None
    names = [player.name for player in current.players] if current else []
    words = words_of(table)
    public: Fragments = {f"chair-{chair.position}": chair for chair in chairs(live, seen, words.facts)}
    public |= {
        "terms": middle.terms_of(live),
        "game": game_strip(live),
        "pots": middle.pots(seen),
        "board": middle.board(live, seen, names, words),
        "result": result(seen, names),
    }
    watching = _for_watchers(live, seen if table.allows_spectators else None) | {
        "banner": banner(words, None)
    }
    private = {WATCHERS: watching}
    for waiter in waiting_list.waiters(table):
        private[waiter.user_id] = watching | {
            "controls": sitting_down.waiting(live, waiter),
            "alerts": alerts.for_waiter(live, waiter),
        }
    pledge = fairness.pledge(live)
    for seat in live.people:
        assert seat.user_id
        if viewers is None or seat.user_id in viewers:
            private[seat.user_id] = _for_player(live, seat, seen, pledge) | {"banner": banner(words, seat)}
    seat_ids = [seat.pk for seat in live.seats]
    is_managed = table.club_id and table.is_cash
    return Scene(
        public=public,
        private=private,
        for_managers={user_id: hosting(live, user_id) for user_id in private} if is_managed else {},
        positions=positions_at(live),
        log=HandLog(current.number, current.players, seen) if current and seen else None,
        code=table.code,
        allows_spectators=table.allows_spectators,
        listing=(
            table.status,
            table.is_closing,
            table.is_paused,
            table.code,
            table.stakes,
            table.buy_ins,
            table.game_key,
            table.terms_version,
            seat_ids,
        ),
    )


def _for_watchers(live: LiveTable, seen: View | None) -> Fragments:
    return {
        "own": controls.OwnCards(),
        "controls": status.waiting_for_answer(live) if seen else status.Status(),
        "powers": powers(live.current, seen),
        "menu": status.SeatMenu(),
        "alerts": alerts.for_watchers(live),
        **_NOT_HOSTING,
        "pledge": fairness.Pledge(),
        "proof": fairness.ProofOfHand(),
    } | sitting_down.sit_form(live)


def _for_player(live: LiveTable, seat: Seat, public: View | None, pledge: fairness.Pledge) -> Fragments:
    current = live.current
    index = current.index_of(seat.pk) if current else None
    seen = view(current.hand, index) if current and index is not None else public
    host_id = None if live.table.club_id else live.table.host_id
    return {
        "own": controls.own_cards(seen),
        "controls": controls.controls(live, seat, seen),
        "powers": hints(seen)
        if live.table.is_practice and not live.game.has_powers
        else powers(current, seen),
        "menu": status.seat_menu(live, seat),
        "alerts": alerts.for_player(live, seat),
        **(hosting(live, host_id) if host_id and host_id == seat.user_id else _NOT_HOSTING),
        "pledge": pledge,
        "proof": fairness.proof_of_hand(live, seen if index is not None else None),
    }
