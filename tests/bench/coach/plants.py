"""Plain errors, defined by the cards and the bets alone, and planted at real decisions.

A rule takes the view at a decision, and gives that view with the error to make there, or None if it does not apply.
Where the player's own cards do not suit a rule, they get others that do.
"""

from dataclasses import replace
from random import Random

import numpy as np

from engine.actions import Call, Check, Discard, Fold, Raise
from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import card_bits, card_numbers, rank_bits, values
from engine.bots.sampling import deal_evenly, deck_without, with_known
from engine.cards import DECK, Card, parse_cards
from engine.decisions import BetDecision, DrawDecision
from engine.games import DOWN
from engine.ranking import Category, Ranking
from engine.view import View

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
    # A draw improves every hand, so one dealt at random is too low a mark there.
    return suiting(seen, lambda beats, beaten, has_low: beats >= (0.995 if seen.game.has_draw else 0.98))


def nuts(seen):
    """Nothing beats it, and few hands tie. In hi-lo it has a low too."""
    is_hi_lo = seen.game.is_hi_lo
    return suiting(
        seen, lambda beats, beaten, has_low: (beaten == 0) & (beats > 0.98) & (has_low == is_hi_lo)
    )


def nothing(seen):
    """Four hands in five beat it, and it has no low. At fixed limit, where a call is cheap, 19 in 20 do."""
    least = 0.95 if seen.game.is_fixed_limit else 0.8
    return suiting(seen, lambda beats, beaten, has_low: (beaten >= least) & ~has_low)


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


def making(seen: View | None, move, *values):
    return seen and (seen, move(seen.seat, *values))


def fold_a_premium_start(seen):
    return not seen.street and to_call(seen) and making(premium_start(seen), Fold)


def fold_queens_or_ace_king_first_in(seen):
    if not seen.street and 0 < to_call(seen) <= 1 and start_key(seen) == (2, "high") and seen.game.has_board:
        return making(
            holding(seen, parse_cards(Random(str(seen.cards)).choice(["QsQh", "AsKs", "AsKh"]))), Fold
        )
    return None


def shove_trash(seen):
    if not seen.street and shove_in_pots(seen) >= 15:
        return making(trash_start(seen), Raise, seen.legal.raise_to[1])
    return None


def call_a_reraise_with_trash(seen):
    return not seen.street and to_call(seen) >= 6 and making(trash_start(seen), Call)


def call_a_huge_raise_with_trash(seen):
    return not seen.street and to_call(seen) >= 15 and making(trash_start(seen), Call)


def fold_for_free_at_the_start(seen):
    return is_betting(seen) and not seen.street and not to_call(seen) and (seen, Fold(seen.seat))


def fold_for_free_later(seen):
    return is_betting(seen) and seen.street and not to_call(seen) and (seen, Fold(seen.seat))


def fold_a_monster(seen):
    return seen.street and to_call(seen) and making(monster(seen), Fold)


def call_a_big_last_bet_with_nothing(seen):
    is_big = to_call(seen) >= 2 if seen.game.is_fixed_limit else bet_in_pots(seen) >= 0.6
    return is_last(seen) and is_big and making(nothing(seen), Call)


def call_a_big_river_bet_with_no_pair(seen):
    """With the player's own Hold'em cards, or the first others, that are jack high or worse and make no pair."""
    if not (seen.game.code == "NT" and is_last(seen) and bet_in_pots(seen) >= 0.6):
        return None
    generator, on_board = Random(str(seen.cards)), {card.rank for card in seen.board}
    for cards in [seen.cards, *[generator.sample(DECK, 2) for _ in range(30)]]:
        ranks = {card.rank for card in cards}
        other = holding(seen, cards) if len(ranks - on_board) == 2 and max(ranks) <= 11 else None
        if other and other.made_hand(seen.seat).category <= Category.PAIR:
            return other, Call(seen.seat)
    return None


def check_the_nuts_last(seen):
    if (
        is_betting(seen)
        and is_last(seen)
        and not to_call(seen)
        and seen.legal.raise_to
        and closes_the_round(seen)
    ):
        return making(nuts(seen), Check)
    return None


def shove_with_nothing(seen):
    return seen.street and shove_in_pots(seen) >= 8 and making(nothing(seen), Raise, seen.legal.raise_to[1])


def fold_the_best_flush_draw_to_a_small_bet(seen):
    if seen.game.code != "NT" or seen.street != 1 or not 0 < bet_in_pots(seen) <= 0.35:
        return None
    suits = [card.suit for card in seen.board]
    suit = max(suits, key=suits.count)
    return suits.count(suit) == 2 and making(holding(seen, [Card(14, suit), Card(8, suit)]), Fold)


def break_a_made_hand(seen):
    if not isinstance(seen.decision, DrawDecision):
        return None
    cards = parse_cards("8s6h4d3c2h" if Ranking.HIGH not in seen.game.rankings else "9s8h7d6c5h")
    return making(holding(seen, cards), Discard, cards[-1 - len(seen.events) % 3 :])


RULES = [
    fold_a_premium_start,
    fold_queens_or_ace_king_first_in,
    shove_trash,
    call_a_reraise_with_trash,
    call_a_huge_raise_with_trash,
    fold_for_free_at_the_start,
    fold_for_free_later,
    fold_a_monster,
    call_a_big_last_bet_with_nothing,
    call_a_big_river_bet_with_no_pair,
    check_the_nuts_last,
    shove_with_nothing,
    fold_the_best_flush_draw_to_a_small_bet,
    break_a_made_hand,
]


def planted(views, most):
    """For each rule that applies to any of `views`, its name and up to `most` of its errors, from all over them."""
    views = Random(0).sample(views, len(views))
    for rule in RULES:
        errors = [error for error, _ in zip(filter(None, map(rule, views)), range(most), strict=False)]
        if errors:
            yield rule.__name__.replace("_", " "), errors
