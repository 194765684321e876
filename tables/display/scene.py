"""All that a table shows at one moment: the public fragments, and each user's private ones."""

from dataclasses import dataclass

from engine.commentary import Line, commentary
from engine.view import view
from tables.display import controls, middle
from tables.display.banner import banner
from tables.display.chairs import chairs
from tables.display.fragment import Fragment
from tables.display.powers import powers
from tables.play.live import LiveTable

WATCHERS = 0
"""Stands for everybody without a seat, where a user's id would be."""

Fragments = dict[str, Fragment]


@dataclass(frozen=True)
class Scene:
    public: Fragments
    private: dict[int, Fragments]
    """By user, never by chair: chairs change hands while sockets stay open."""
    positions: dict[int, int]
    hand_number: int
    log: tuple[Line, ...]
    listing: tuple[object, ...]
    """What the lobby shows of it."""


def scene(live: LiveTable) -> Scene:
    current, table = live.current, live.table
    seen = view(current.hand, None) if current else None
    names = [player.name for player in current.players] if current else []
    public: Fragments = {f"chair-{chair.position}": chair for chair in chairs(live, seen)}
    public |= {
        "terms": middle.Terms(table.game.name, str(table.stakes)),
        "pots": middle.pots(seen),
        "board": middle.board(live, seen, names),
        "result": middle.result(seen, names),
    }
    private: dict[int, Fragments] = {
        WATCHERS: {
            "own": controls.OwnCards(),
            "controls": controls.waiting_for_answer(live),
            "powers": powers(current, seen),
            "menu": controls.SeatMenu(),
            "banner": banner(table, None),
        }
    }
    positions = {}
    for seat in live.people:
        assert seat.user_id
        index = current.index_of(seat.pk) if current else None
        own = view(current.hand, index) if current and index is not None else seen
        positions[seat.user_id] = seat.position
        private[seat.user_id] = {
            "own": controls.own_cards(own),
            "controls": controls.controls(live, seat, own),
            "powers": powers(current, own),
            "menu": controls.seat_menu(live, seat),
            "banner": banner(table, seat),
        }
    log = (Line(f"Hand {table.hand_number:,}", is_heading=True), *commentary(seen, names)) if seen else ()
    return Scene(
        public, private, positions, table.hand_number, log, (table.status, *(s.pk for s in live.seats))
    )
