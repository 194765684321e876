"""A hand of any game, dealt by the engine to players who never fold or raise."""

from dataclasses import dataclass
from random import Random

from engine.actions import Call, Check, Discard
from engine.cards import Cards, shuffled
from engine.dealing import start
from engine.decisions import BringInDecision, DrawDecision, decision
from engine.games import Game
from engine.hand import Hand, Opening, Phase
from engine.legal import to_call
from engine.lows import QUALIFIER, low_rank
from engine.made_hand import made_hand
from engine.ranking import Category, Ranking
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from tables.help.picture import Picture, picture

NAMES = ("Ada", "Ben", "Cleo")
MIN_BET = 20
_DEALS_FOR_A_SPLIT = 8


@dataclass(frozen=True)
class Sample:
    last_round: Picture
    showdown: Picture


def sample_hand(game: Game, generator: Random) -> Sample:
    names = NAMES[: game.seats]
    stakes = stakes_for(game, MIN_BET)
    hand = start(Opening(game, stakes, (100 * MIN_BET + stakes.ante,) * len(names)), shuffled(generator))
    while hand.street < len(game.streets) - 1 or hand.phase is not Phase.BETTING:
        hand = _next(hand)
    last_round = hand
    while not hand.is_over:
        hand = _next(hand)
    return Sample(picture(last_round, names, reader=0), picture(hand, names, since=last_round))


def typical_hand(game: Game, generator: Random) -> Sample:
    """As `sample_hand`, but a hi-lo game is dealt a few times over, for a pot that is split."""
    for _ in range(_DEALS_FOR_A_SPLIT if game.is_hi_lo else 1):
        sample = sample_hand(game, generator)
        if sum(bool(holder.halves) for holder in sample.showdown.holders) > 1:
            break
    return sample


def _next(hand: Hand) -> Hand:
    due = decision(hand)
    if isinstance(due, DrawDecision):
        return step(hand, Discard(due.seat, _useless(due.options, hand)[: due.most]))
    if isinstance(due, BringInDecision):
        return step(hand, due.default_move)
    return step(hand, dealers_action(hand) or (Call if to_call(hand) else Check)(hand.turn))


def _useless(cards: Cards, hand: Hand) -> Cards:
    """What a beginner would throw away: for a low, high cards and repeats; otherwise, what is not paired."""
    naturals = [card for card in cards if card.rank not in hand.wild]
    ranks = [card.rank for card in naturals]
    if hand.game.is_low:
        aces_are_low = Ranking.ACE_TO_FIVE in hand.game.rankings
        return tuple(
            card
            for index, card in enumerate(naturals)
            if (low_rank(card) if aces_are_low else card.rank) > QUALIFIER or card.rank in ranks[:index]
        )
    if made_hand(cards, wild=hand.wild).category >= Category.STRAIGHT:
        return ()
    return tuple(sorted(card for card in naturals if ranks.count(card.rank) == 1))[:3]
