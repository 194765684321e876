"""A hand of any game, dealt by the engine to players who only check and call."""

from dataclasses import dataclass
from random import Random

from engine.actions import Call, Check
from engine.cards import shuffled
from engine.dealing import start
from engine.games import Game
from engine.hand import Hand, Opening, Phase
from engine.legal import to_call
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from tables.help.picture import Picture, picture

NAMES = ("Ada", "Ben", "Cleo")
MIN_BET = 20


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


def _next(hand: Hand) -> Hand:
    return step(hand, dealers_action(hand) or (Call if to_call(hand) else Check)(hand.turn))
