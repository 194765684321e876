"""What one finished hand adds to a player's statistics."""

from dataclasses import dataclass

from engine.events import Acted, Ranked, StreetDealt, Verb, Won
from engine.view import View


@dataclass(frozen=True)
class Tally:
    """Counts and sums for one player, which add up over hands."""

    hands: int
    won: int
    """Ended with more chips than they began."""
    net: int
    big_blinds: float
    """The net, in minimum bets."""
    entered: int
    """Called, bet or raised in the first round. Blinds, antes, straddles and the bring-in do not count."""
    raised: int
    """Bet, raised or completed in the first round."""
    showdowns: int
    showdowns_won: int
    """Took at least a share of one pot, on either board, high or low."""
    bomb_pots: int = 0
    """Hands that had no first round, in which nobody could have `entered` or `raised`."""


def net_of(seen: View, seat: int) -> int:
    """The chips that `seat` has won or lost since the hand began."""
    return seen.players[seat].stack - seen.opening.stacks[seat]


def tally(seen: View, seat: int) -> Tally:
    """The tally of `seat` for a finished hand. It uses only public facts, so a spectator's view will do."""
    street, first_round, is_ranked, took_a_pot = 0, set(), False, False
    for event in seen.events:
        if isinstance(event, StreetDealt):
            street = event.street
        elif isinstance(event, Acted) and event.seat == seat and street == 0:
            first_round.add(event.verb)
        elif isinstance(event, Ranked) and event.seat == seat:
            is_ranked = True
        elif isinstance(event, Won) and event.seat == seat:
            took_a_pot = True
    net, raised = net_of(seen, seat), bool(first_round & {Verb.BET, Verb.RAISE})
    return Tally(
        hands=1,
        won=int(net > 0),
        net=net,
        big_blinds=net / seen.opening.stakes.min_bet,
        entered=int(raised or Verb.CALL in first_round),
        raised=int(raised),
        showdowns=int(is_ranked),
        showdowns_won=int(is_ranked and took_a_pot),
        bomb_pots=int(seen.opening.is_bomb_pot),
    )
