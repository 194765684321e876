"""A bot's decision: its equity, weighed against the price and coloured by its style."""

from random import Random

from engine.actions import Anchor, Call, Check, Fold, Move, Pass, Peek, PowerMove, Raise, Shield, Swap
from engine.bots.equity import equity
from engine.bots.styles import TEMPERAMENTS, Style, Temperament
from engine.carousel import Power
from engine.events import Acted, Verb
from engine.hand import Phase
from engine.legal import Legal
from engine.view import View

_MOST_RIVALS = 3
_STRONG = 1.3
"""Times a fair share of the pot."""


def decide(seen: View, style: Style, generator: Random) -> Move:
    """A legal move for the seat that `seen` belongs to, which must be the one to act."""
    seat = seen.to_act
    assert seat is not None and seat == seen.seat
    rivals = min(_MOST_RIVALS, sum(not player.has_folded for player in seen.players) - 1)
    share = equity(seen, generator, rivals=rivals)
    worth = share * (rivals + 1)
    if seen.phase is Phase.ANSWER:
        return Shield(seat) if worth > 1 else Pass(seat)
    assert seen.legal
    if power := _power(seen, seat, worth, generator):
        return power
    temperament, options = TEMPERAMENTS[style], seen.legal
    raises = sum(
        isinstance(event, Acted) and event.verb in (Verb.BET, Verb.RAISE) and event.seat != seat
        for event in seen.events
    )
    # Each bet from a rival says that their cards are better than random ones.
    share **= 1 + 0.3 * min(raises, 4)
    worth = share * (rivals + 1)
    is_strong = worth > (_STRONG if seen.street else temperament.entry + 0.1)
    bluffs = not raises and (seen.street > 0 or worth > temperament.entry - 0.1)
    urge = temperament.aggression if is_strong else temperament.bluff * bluffs
    if options.raise_to and generator.random() < urge:
        return Raise(seat, _size(seen, options, temperament, generator))
    if not options.call:
        return Check(seat)
    if seen.street == 0 and not raises and not seen.game.is_stud:
        discount = options.call / seen.opening.stakes.min_bet
        return Call(seat) if worth >= temperament.entry * (0.6 + 0.4 * discount) else Fold(seat)
    pot_odds = options.call / (seen.pot + options.call)
    heads_up_share = share ** (1 / rivals)
    return Call(seat) if (share + heads_up_share) / 2 >= pot_odds * temperament.caution else Fold(seat)


def _size(seen: View, options: Legal, temperament: Temperament, generator: Random) -> int:
    assert options.raise_to
    least, most = options.raise_to
    wanted = seen.bet + (seen.pot + options.call) * temperament.bet_size * generator.uniform(0.8, 1.25)
    unit = max(1, seen.opening.stakes.min_bet // 2)
    amount = round(wanted / unit) * unit
    return most if amount > 0.8 * most else max(least, amount)


def _power(seen: View, seat: int, worth: float, generator: Random) -> PowerMove | None:
    if seen.can_use(Power.SWAP):
        low, high = sorted(seen.cards)
        if high.rank >= 12 and low.rank <= 8:
            return Swap(seat, low)
    if seen.can_use(Power.PEEK) and seen.street > 0 and 0.5 < worth < _STRONG:
        return Peek(seat)
    if seen.can_use(Power.ANCHOR) and 0.9 < worth < _STRONG and generator.random() < 0.5:
        return Anchor(seat, max(seen.anchor_targets, key=lambda rival: seen.players[rival].stack))
    return None
