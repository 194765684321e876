"""What the planted errors are made of: other cards for a player, and plain facts about the cards and the bets."""

from dataclasses import replace
from random import Random

import numpy as np

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import card_bits, card_numbers, rank_bits, values
from engine.bots.sampling import deal_evenly, deck_without, with_known
from engine.cards import DECK, Card, parse_cards
from engine.decisions import BetDecision, DrawDecision
from engine.games import DOWN
from engine.ranking import Category, Ranking, category_of, strength

HOLDEM_TRASH = [(high, low) for high in range(7, 12) for low in range(2, 6) if high - low > 4]
PREMIUM_STARTS = {
    (2, "high"): ["AsAh", "KsKh"],
    (4, "high"): ["AsAhKsKh", "AsAhJsTh"],
    (4, "hi-lo"): ["AsAh2s3h", "AsAh2s4h"],
    (5, "high"): ["AsAhAd9c4h", "9s8h7d6c5h"],
    (5, "low"): ["7s5h4d3c2h", "8s5h4d3c2h"],
}
TRASH_STARTS = {
    (4, "high"): "2s2h2d7c",
    (4, "hi-lo"): "9s9h9d4c",
    (5, "high"): "Js8h6d4c2h",
    (5, "low"): "KsKhQdQcJh",
}


def holding(seen, cards):
    """`seen` with other hidden cards for its player; None if one of them is in sight elsewhere."""
    faces, new = seen.game.faces, iter(cards)
    held = tuple(next(new) if face == DOWN else card for card, face in zip(seen.cards, faces, strict=False))
    players = list(seen.players)
    players[seen.seat] = replace(players[seen.seat], cards=held)
    in_sight = [card for player in players for card in player.cards if card] + [*seen.board, *seen.discards]
    decision = (
        replace(seen.decision, options=held) if isinstance(seen.decision, DrawDecision) else seen.decision
    )
    return (
        replace(seen, players=tuple(players), decision=decision)
        if len({*in_sight}) == len(in_sight)
        else None
    )


def rivals(seen):
    return [player for at, player in enumerate(seen.players) if at != seen.seat and not player.has_folded]


def standings(seen, hidden):
    """For each set of hidden cards, the least share of any rival's possible hands that it beats as the cards lie,
    the most that beats it, and whether it has a qualifying low."""
    game, board, wild = seen.game, card_numbers(seen.board)[:, None], rank_bits(seen.wild)
    showing = card_numbers([card for card, face in zip(seen.cards, game.faces, strict=False) if face != DOWN])
    own = with_known(showing, hidden)
    mine = values(own, board, wild, game.exactly, game.rankings[0])[:, None]
    beats, beaten = [], []
    for rival in rivals(seen) if game.has_up_cards else rivals(seen)[:1]:
        hands = deal_evenly(out_of_sight(seen), len(hidden), 2500, np.random.default_rng(1))
        theirs = values(
            with_known(card_numbers(rival.cards), hands), board, wild, game.exactly, game.rankings[0]
        )
        fits = card_bits(hidden)[:, None] & card_bits(hands) == 0
        beats.append(((mine > theirs) & fits).sum(axis=1) / fits.sum(axis=1))
        beaten.append(((mine < theirs) & fits).sum(axis=1) / fits.sum(axis=1))
    has_low = game.is_hi_lo & (values(own, board, wild, game.exactly, game.rankings[-1]) != NO_LOW)
    return np.min(beats, axis=0), np.max(beaten, axis=0), has_low


def out_of_sight(seen):
    up = [card for card, face in zip(seen.cards, seen.game.faces, strict=False) if face != DOWN]
    others = [card for at, player in enumerate(seen.players) if at != seen.seat for card in player.cards]
    return deck_without(card_numbers([*up, *others, *seen.board, *seen.discards]))


def suiting(seen, suits):
    """`seen` with its own hidden cards if `suits` accepts their standings, or else the first of some others."""
    if len(seen.cards) + len(seen.board) < 5:
        return None
    own = card_numbers(
        [card for card, face in zip(seen.cards, seen.game.faces, strict=False) if face == DOWN]
    )
    others = deal_evenly(out_of_sight(seen), len(own), 120, np.random.default_rng(own))
    hidden = np.hstack([own[:, None], others])
    found = suits(*standings(seen, hidden)).nonzero()[0]
    return holding(seen, [DECK[card] for card in hidden[:, found[0]]]) if len(found) else None


def monster(seen):
    """It beats 98 in 100 hands. In hi-lo it has a low too, or the last card has come and it cannot be beaten."""
    if seen.game.is_hi_lo:
        return suiting(
            seen, lambda beats, beaten, has_low: (beats >= 0.98) & (has_low | is_last(seen) & (beaten == 0))
        )
    return suiting(seen, lambda beats, beaten, has_low: beats >= 0.98)


def nuts(seen):
    """Nothing beats it, and few hands tie. In hi-lo it has a low too."""
    is_hi_lo = seen.game.is_hi_lo
    return suiting(
        seen, lambda beats, beaten, has_low: (beaten == 0) & (beats > 0.98) & (has_low == is_hi_lo)
    )


def nothing(seen):
    """Four hands in five beat it, and it has no low."""
    return suiting(seen, lambda beats, beaten, has_low: (beaten >= 0.8) & ~has_low)


def redealt(seen, suits):
    """`seen` with its own hidden cards if `suits` accepts that view, or else with the first of some others."""
    if suits(seen):
        return seen
    generator, deck = Random(str(seen.cards)), [DECK[card] for card in out_of_sight(seen)]
    count = seen.game.faces[: len(seen.cards)].count(DOWN)
    others = (holding(seen, generator.sample(deck, count)) for _ in range(40))
    return next((other for other in others if other and suits(other)), None)


def is_plain_high(seen):
    return seen.game.rankings == (Ranking.HIGH,) and not seen.wild


def category(seen):
    return seen.made_hand(seen.seat).category


def boards_category(seen):
    return category_of(strength(seen.board, seen.wild)) if seen.board else Category.HIGH_CARD


def top_rank(seen):
    return max(card.rank for card in seen.cards)


def has_no_pair(seen):
    """A single pair on the board is nobody's."""
    return category(seen) == boards_category(seen) <= Category.PAIR


def is_pocket_pair(seen):
    return len(seen.cards) == 2 and seen.cards[0].rank == seen.cards[1].rank


def is_big_last_bet(seen):
    return is_last(seen) and (to_call(seen) >= 2 if seen.game.is_fixed_limit else bet_in_pots(seen) >= 0.6)


def faces_an_all_in(seen):
    return to_call(seen) and any(not rival.stack and rival.bet == seen.bet for rival in rivals(seen))


def start_key(seen):
    return len(seen.cards), "hi-lo" if seen.game.is_hi_lo else "low" if seen.game.is_low else "high"


def premium_start(seen):
    if not seen.game.has_up_cards:
        return holding(seen, parse_cards(Random(str(seen.cards)).choice(PREMIUM_STARTS[start_key(seen)])))
    door = seen.cards[-1]
    if seen.game.is_low:
        lows = [Card(rank, "s") for rank in (14, 2, 3) if rank != door.rank]
        return holding(seen, lows) if door.rank <= 5 or door.rank == 14 else None
    trips = [Card(door.rank, suit) for suit in "cdhs" if suit != door.suit]
    return holding(seen, trips) if len(seen.cards) == 3 else None


def trash_start(seen):
    if seen.game.has_up_cards:
        return None
    if len(seen.cards) > 2:
        return holding(seen, parse_cards(TRASH_STARTS[start_key(seen)]))
    high, low = Random(str(seen.cards)).choice(HOLDEM_TRASH)
    return holding(seen, [Card(high, "c"), Card(low, "d")])


def is_last(seen):
    return seen.street == len(seen.game.streets) - 1


def is_betting(seen):
    return isinstance(seen.decision, BetDecision)


def to_call(seen):
    """In minimum bets."""
    return seen.legal.call / seen.opening.stakes.min_bet if is_betting(seen) else 0


def bet_in_pots(seen):
    return seen.legal.call / (seen.pot - seen.legal.call) if is_betting(seen) else 0


def shove_in_pots(seen):
    if not is_betting(seen) or not seen.legal.raise_to:
        return 0
    return min(seen.legal.raise_to[1], max(rival.bet + rival.stack for rival in rivals(seen))) / seen.pot


def closes_the_round(seen):
    """Whether a check or call would end the betting."""
    acted = []
    for event in seen.events:
        acted = [] if hasattr(event, "street") else [*acted, event.seat] if hasattr(event, "verb") else acted
    others = [
        (at, player) for at, player in enumerate(seen.players) if at != seen.seat and not player.has_folded
    ]
    return all(not player.stack or (at in acted and player.bet == seen.bet) for at, player in others)
