"""A hand cut off before one decision, and the felt as its player saw it then."""

from dataclasses import dataclass, replace

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from engine.decisions import BringInDecision, DrawDecision
from engine.notation import stored
from engine.record import Record
from engine.view import View
from tables.coach.puzzles.puzzle import Puzzle
from tables.display.controls import BetControls, DrawControls
from tables.display.faces import own_faces
from tables.display.fragment import Fragment
from tables.display.layout import places
from tables.display.sizing import sizing
from tables.history.past_hand import PastHand, with_players
from tables.history.replayer import replay
from tables.models import Table


@dataclass(frozen=True)
class Spot(PastHand):
    """Its `record` has no later action, so nothing that is drawn from it can tell what came after."""

    action: int = 0

    @cached_property
    def record(self) -> Record:
        whole = stored.load(self.row.record)
        return replace(whole, actions=whole.actions[: self.action])


@dataclass(frozen=True)
class Felt:
    table: Table
    """The replayer's stand-in."""
    places: list[tuple[str, SafeString]]
    parts: dict[str, SafeString]
    log: list[tuple[SafeString, bool]]


def spots_of(puzzles: list[Puzzle]) -> list[Spot]:
    rows = with_players().in_bulk({puzzle.hand_id for puzzle in puzzles})
    return [Spot(rows[puzzle.hand_id], puzzle.seat, action=puzzle.action) for puzzle in puzzles]


def felt_of(spot: Spot) -> Felt:
    assert spot.seat is not None
    replayed = replay(spot)
    parts = {name: part for step in replayed.steps for name, part in step.parts.items()}
    around = places(replayed.table.size, spot.players[spot.seat].seat.position)
    return Felt(
        table=replayed.table,
        places=[(place.spot, parts[f"chair-{place.position}"]) for place in around],
        parts=parts | {"controls": _controls(spot.seen).render()},
        log=[line for step in replayed.steps for line in step.log],
    )


def _controls(seen: View) -> Fragment:
    if isinstance(seen.decision, DrawDecision):
        return DrawControls("", own_faces(seen), seen.decision.most)
    assert seen.legal and seen.seat is not None
    call, is_bring_in = seen.legal.call, isinstance(seen.decision, BringInDecision)
    return BetControls(
        "", call, call == seen.players[seen.seat].stack, sizing(seen, seen.legal), "", is_bring_in
    )
