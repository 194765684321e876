"""A frozen copy of the first bot's solid style, as a baseline: equity against random hands, and pot odds."""

from dataclasses import dataclass
from random import Random

from engine.actions import Anchor, Call, Check, Fold, Move, Pass, Peek, PowerMove, Raise, Shield, Swap
from engine.cards import DECK, Card, Cards
from engine.carousel import Power
from engine.events import Acted, StreetDealt, Verb
from engine.hand import Phase
from engine.legal import Legal
from engine.ranking import holding_strength
from engine.view import View


@dataclass(frozen=True)
class Temperament:
    entry: float
    """How many times a fair share of the pot a starting hand must be worth to play it."""
    caution: float
    """How much a call must beat the pot odds by."""
    aggression: float
    """How often a strong hand bets or raises."""
    bluff: float
    """How often a weak hand bets when checked to."""
    bet_size: float
    """The usual bet, as a share of the pot."""


SOLID = Temperament(entry=1.22, caution=1.10, aggression=0.80, bluff=0.12, bet_size=0.65)
_MAX_RIVALS = 3
_STRONG = 1.3
"""Times a fair share of the pot."""


def decide(seen: View, generator: Random) -> Move:
    """A legal move for the seat that `seen` belongs to, which must be the one to act."""
    seat = seen.to_act
    assert seat is not None and seat == seen.seat
    rivals = min(_MAX_RIVALS, sum(not player.has_folded for player in seen.players) - 1)
    share = equity(seen, generator, rivals=rivals)
    worth = share * (rivals + 1)
    if seen.phase is Phase.ANSWER:
        return Shield(seat) if worth > 1 else Pass(seat)
    assert seen.legal
    if power := _power(seen, seat, worth, generator):
        return power
    temperament, options = SOLID, seen.legal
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


_RANKINGS = 900
"""Hands ranked for one estimate, which keeps a decision near 5 ms."""


def equity(seen: View, generator: Random, *, rivals: int) -> float:
    """Against at most `rivals` of the players still in."""
    game = seen.game
    live = [player for seat, player in enumerate(seen.players) if seat != seen.seat and not player.has_folded]
    holdings = [seen.cards] + [tuple(c for c in player.cards if c) for player in live[:rivals]]
    board = seen.board + peeked_card(seen)
    gone = {*seen.cards, *board, seen.discarded, seen.extra_card}
    gone.update(card for event in seen.events if isinstance(event, StreetDealt) for _, card in event.up_cards)
    unseen = [card for card in DECK if card not in gone]
    needed = game.board_size - len(board) + sum(len(game.faces) - len(cards) for cards in holdings)
    # Under a rule of exactly N private cards, one ranking tries many selections.
    deals = max(24, _RANKINGS // len(holdings) // (12 if game.exactly else 1))
    won = 0.0
    for _ in range(deals):
        drawn = generator.sample(unseen, needed)
        whole_board = _filled(board, game.board_size, drawn)
        values = [
            holding_strength(_filled(cards, len(game.faces), drawn), whole_board, seen.wild, game.exactly)
            for cards in holdings
        ]
        if values[0] == (best := max(values)):
            won += 1 / values.count(best)
    return won / deals


def peeked_card(seen: View) -> Cards:
    peeked = seen.peeked
    return (peeked.card,) if peeked and peeked.street == seen.street and not peeked.is_stale else ()


def _filled(cards: Cards, size: int, drawn: list[Card]) -> Cards:
    return (*cards, *[drawn.pop() for _ in range(size - len(cards))])
