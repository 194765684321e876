"""`judge` and `advise`, the entry points of the coach."""

from dataclasses import replace

from engine.actions import Discard, Move, PowerMove
from engine.cards import SUITS, Card
from engine.coach.bets import judge_bet
from engine.coach.draws import judge_draw
from engine.coach.prospects import Prospects
from engine.coach.reasons import Reason
from engine.coach.verdict import Verdict
from engine.decisions import DrawDecision, RunTwiceDecision, ShieldDecision
from engine.view import View


def judge(seen: View, move: Move, *, is_tournament: bool = False) -> Verdict:
    """The verdict on a legal `move` by the seat that `seen` belongs to. A power is never faulted.

    It counts chips. With `is_tournament`, a fold that the prizes could justify is not marked.
    """
    return _verdict(seen, move, is_tournament)


def advise(seen: View, *, is_tournament: bool = False) -> Verdict:
    """The verdict on the best move found. It never advises a power."""
    return _verdict(seen, None, is_tournament)


def _verdict(seen: View, move: Move | None, is_tournament: bool) -> Verdict:
    decision = seen.decision
    if decision is None or isinstance(decision, RunTwiceDecision):
        raise ValueError(
            "The coach needs the view of a player who is to bet, discard or answer a Short Anchor."
        )
    plain = _plain(seen)
    if isinstance(decision, DrawDecision):
        assert move is None or isinstance(move, Discard)
        return judge_draw(plain, move)
    if isinstance(decision, ShieldDecision) or isinstance(move, PowerMove):
        move = move or decision.default_move
        return Verdict(move, round(Prospects(plain).equity(), 3), 0.0, move, 0.0, reason=Reason.POWER)
    return judge_bet(plain, move, is_tournament=is_tournament)


def _plain(seen: View) -> View:
    """`seen` without what must make no difference: the order of the player's cards, and before a flop their suits."""
    assert seen.seat is not None
    if seen.game.has_up_cards:
        return seen
    cards = sorted(seen.cards, reverse=True)
    if seen.game.has_board and not seen.street and not seen.discarded and not seen.peeked:
        held = {suit: [card.rank for card in cards if card.suit == suit] for suit in SUITS}
        renamed = dict(zip(sorted(held, key=held.__getitem__, reverse=True), SUITS, strict=True))
        cards = sorted([Card(card.rank, renamed[card.suit]) for card in cards], reverse=True)
    players = list(seen.players)
    players[seen.seat] = replace(players[seen.seat], cards=tuple(cards))
    return replace(seen, players=tuple(players))
