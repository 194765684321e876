"""The finishing places of players who go out in the same hand, and who knocked each out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.events import Won
from engine.hand import Hand
from engine.pots import pots
from engine.ranking import Ranking


@dataclass(frozen=True)
class KnockOut:
    entry: int
    """Ids rise in order of registration."""
    chips: int
    """Their stack at the start of the hand."""


@dataclass(frozen=True)
class Finish:
    entries: tuple[int, ...]
    """More than one is a tie, in order of registration."""
    place: int
    """The best of the places that they cover."""


def finishes(out: Sequence[KnockOut], players_before: int) -> tuple[Finish, ...]:
    """The places of those who are `out`, worst first. During hand-for-hand, `out` covers every table."""
    result = []
    left = players_before
    shortest_first = sorted(out, key=lambda knock_out: (knock_out.chips, knock_out.entry))
    for _, equals in groupby(shortest_first, key=lambda knock_out: knock_out.chips):
        entries = tuple(knock_out.entry for knock_out in equals)
        left -= len(entries)
        result.append(Finish(entries, place=left + 1))
    return tuple(result)


def knocked_out_by(hand: Hand, seat: int) -> tuple[int, ...]:
    """The seats that won the pot with the last chips of `seat`, in a finished hand. In hi-lo, its high half.

    They are in order from the button's left. A tie for too few chips to go round can leave a winner out too,
    who then knocks nobody out.
    """
    last = max((index for index, pot in enumerate(pots(hand)) if seat in pot.seats), default=0)
    won = (event for event in hand.events if isinstance(event, Won) and event.pot == last)
    high = {share.seat for share in won if share.half in (None, Ranking.HIGH)}
    return tuple(sorted(winner for winner in high if hand.players[winner].stack))
