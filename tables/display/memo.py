"""Keeping the parts of a table's scene from one change to the next, for as long as what they are made of stays."""

from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from django.db.models import Model

from accounts.plumbing.changed_columns import attribute_names
from tables.models import Seat, Table
from tables.play.live import LiveTable

_Made = TypeVar("_Made")

# Any column that is not named here ends both memos when it changes, so a new one cannot leave a page out of date.
# Whatever is made from a column that goes by the move has it in its grounds.
_TABLE_BY_MOVE = (
    *("version", "hand", "next_shuffle", "habits", "readers", "banner"),
    *("due_for", "due_at", "due_from", "turn_left", "wake_at"),
)
_TABLE_BY_HAND = (
    *("hand_number", "shuffle", "has_dropped_deck", "hands_since_bomb_pot", "mix_hands_left"),
    *("last_lineup", "last_button", "last_big_blind_user_id", "last_carousel"),
)
_SEAT_BY_MOVE = ("seen_at", "seed_hand", "seed_hash", "seed", "bank_used")
_SEAT_BY_HAND = ("stack", "added", "bought_in", "glimmers", "wait", "idle_since", "timeouts", "timed_out_to")


class Memo:
    """What has been made while `stamp` held."""

    def __init__(self, stamp: object = None) -> None:
        self.stamp = stamp
        self._made: dict[Hashable, tuple[object, Any]] = {}

    def get(self, name: Hashable, grounds: object, make: Callable[..., _Made], *arguments: Any) -> _Made:
        """`make(*arguments)`, or what it gave last time. `grounds` is all that it depends on beside the stamp."""
        made: tuple[object, _Made] | None = self._made.get(name)
        if made is None or (made[0] is not grounds and made[0] != grounds):
            made = self._made[name] = (grounds, make(*arguments))
        return made[1]

    def renewed(self, stamp: object) -> "Memo":
        return self if stamp == self.stamp else Memo(stamp)


class Memos(NamedTuple):
    """They go by values, not by versions, so they hold whichever process made the changes in between."""

    across_hands: Memo
    """Lasts while the table has the same terms and the same people."""
    within_hand: Memo
    """Lasts while one hand is under way, and nothing changes but its play."""

    @classmethod
    def of(cls, live: LiveTable, earlier: "Memos | None" = None) -> "Memos":
        if earlier is None:
            earlier = cls(Memo(), Memo())
        table, seats = vars(live.table), live.seats
        people = [(_lasting_of_seat(vars(seat)), seat.name, seat.person_avatar) for seat in seats]
        across_hands = earlier.across_hands.renewed((_lasting_of_table(table), people))
        if (current := live.under_way) is None:
            return cls(across_hands, Memo())
        by_hand = _by_hand_of_table(table), [_by_hand_of_seat(vars(seat)) for seat in seats]
        stamp = across_hands, by_hand, current.players, current.hand.opening
        return cls(across_hands, earlier.within_hand.renewed(stamp))


def _all_but(model: type[Model], *names: str) -> Callable[[dict[str, Any]], object]:
    return itemgetter(*(name for name in attribute_names(model) if name not in names))


_lasting_of_table = _all_but(Table, *_TABLE_BY_MOVE, *_TABLE_BY_HAND)
_lasting_of_seat = _all_but(Seat, *_SEAT_BY_MOVE, *_SEAT_BY_HAND)
_by_hand_of_table, _by_hand_of_seat = itemgetter(*_TABLE_BY_HAND), itemgetter(*_SEAT_BY_HAND)
