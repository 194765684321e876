"""The end of a betting round, and what follows it: a deal, the draw, a vote on running it twice, or the award."""

from engine.events import Event, Returned, TurnedUp
from engine.evolve import evolve
from engine.hand import Hand, Phase, Player, PowerRound
from engine.house_rules import may_run_twice

_NO_POWERS_YET = PowerRound()
_DEAL, _AWARD = Phase.DEAL, Phase.AWARD
"""Read in every round, and Python 3.11 is slow to look an enum's member up."""


def close_round(hand: Hand, after_betting: tuple[Player, ...], events: tuple[Event, ...]) -> Hand:
    """Gather the bets, return what nobody called, and turn the hands up if no more betting can follow."""
    players, put_in, live, with_chips = list(after_betting), [], [], 0
    for seat, player in enumerate(after_betting):
        put_in.append(player.put_in)
        if player.acted_at is not None or player.bet:
            players[seat] = evolve(player, bet=0, acted_at=None)
        if not player.has_folded:
            live.append(seat)
            with_chips += player.stack > 0
    second, most = sorted(put_in)[-2:]
    if unmatched := most - second:
        seat = put_in.index(most)
        players[seat] = evolve(players[seat], stack=players[seat].stack + unmatched, put_in=second)
        events += (Returned(seat, unmatched),)
    phase, turns_up = _after_round(hand, len(live), with_chips)
    if turns_up and not hand.is_turned_up:
        events += tuple([TurnedUp(seat, players[seat].cards) for seat in live])
        if phase is _DEAL and may_run_twice(hand):
            hand, phase = evolve(hand, voters=tuple(live)), Phase.VOTE
    return evolve(
        hand,
        players=tuple(players),
        events=events,
        phase=phase,
        turn=live[0],
        bet=0,
        is_turned_up=turns_up,
        powers=_NO_POWERS_YET,
    )


def _after_round(hand: Hand, live: int, with_chips: int) -> tuple[Phase, bool]:
    """What follows a round, and whether the hands are face up for it. They never are for a draw."""
    if live == 1:
        return _AWARD, False
    streets = hand.opening.game.streets
    if hand.street < len(streets) - 1:
        return (Phase.DRAW, False) if streets[hand.street + 1].is_draw else (_DEAL, with_chips < 2)
    return _DEAL if len(hand.boards[-1]) < len(hand.board) else _AWARD, True
