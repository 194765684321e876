"""Judging every decision that one player made in a stored hand."""

from engine.actions import Discard, PokerMove
from engine.coach.judge import judge
from engine.coach.verdict import Verdict
from engine.dealing import start
from engine.record import Record
from engine.step import step
from engine.view import view


def review(record: Record, seat: int, *, is_tournament: bool = False) -> dict[int, Verdict]:
    """The verdicts on the bets, bring-ins and discards of `seat`, by their index in `record.actions`."""
    hand, verdicts = start(record.opening, record.deck), {}
    for index, action in enumerate(record.actions):
        if isinstance(action, PokerMove | Discard) and action.seat == seat:
            verdicts[index] = judge(view(hand, seat), action, is_tournament=is_tournament)
        hand = step(hand, action)
    return verdicts
