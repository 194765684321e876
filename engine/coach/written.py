"""Judging every decision in a PHH hand."""

from typing import NamedTuple

from engine.cards import UNKNOWN
from engine.coach.judge import judge
from engine.coach.verdict import Verdict
from engine.notation.phh_reader.hand import WrittenHand
from engine.notation.phh_reader.play import moves_of
from engine.view import View, view


class Reviewed(NamedTuple):
    number: int
    """Of the hand's action, from 1."""
    seen: View
    verdict: Verdict


def review_written(written: WrittenHand, *, is_tournament: bool = False) -> list[Reviewed]:
    """The verdict on each move of a player whose cards are known, up to the first illegal action."""
    reviewed = []
    for number, hand, move in moves_of(written):
        if UNKNOWN not in hand.players[move.seat].cards and number not in written.guessed:
            seen = view(hand, move.seat)
            reviewed.append(Reviewed(number, seen, judge(seen, move, is_tournament=is_tournament)))
    return reviewed
