"""Which cards a seat may know, worked out from the rules and not from `view`; and which an object holds."""

import re
from enum import Enum

from engine.cards import Card
from engine.events import RabbitHunted
from engine.hand import Hand, Phase


def cards_in(thing) -> set[Card]:
    """Every card that can be reached from `thing`. What it cannot look inside is an error."""
    if isinstance(thing, Card):
        return {thing}
    if thing is None or isinstance(thing, (int, str, Enum)):
        return set()
    if isinstance(thing, dict):
        parts = thing.items()
    elif isinstance(thing, (tuple, list, set, frozenset)):
        parts = thing
    else:
        # A wild card's stand-in is no card of the deck, and may be spelt like a hidden one.
        parts = [value for name, value in vars(thing).items() if name != "plays_as"]
    return set().union(*map(cards_in, parts))


def may_know(hand: Hand, seat: int | None) -> set[Card]:
    known = {*hand.board, *(hand.second_board or ()), hand.extra_card, *_rabbit(hand)}
    for player in hand.players:
        known.update(card for card, face in zip(player.cards, hand.game.faces, strict=False) if face == "u")
        known.update(player.cards if not player.has_folded and _hands_are_up(hand) else player.shown)
    if seat is not None:
        me = hand.players[seat]
        known.update([*me.cards, *me.discards, me.discarded, me.peeked and me.peeked.card])
    return known - {None}


def _hands_are_up(hand: Hand) -> bool:
    live = [player for player in hand.players if not player.has_folded]
    if len(live) < 2 or hand.phase in (Phase.BETTING, Phase.ANSWER):
        return False
    if hand.game.has_draw:
        return hand.phase in (Phase.AWARD, Phase.OVER)
    return hand.phase in (Phase.AWARD, Phase.OVER) or sum(player.stack > 0 for player in live) < 2


def _rabbit(hand: Hand) -> list[Card]:
    """Once it has been hunted: each deal that each board lacks, with a burn before it."""
    cards, deck = [], list(hand.deck)
    if any(isinstance(event, RabbitHunted) for event in hand.events):
        for street in hand.game.streets[hand.street + 1 :]:
            for _ in range(hand.opening.boards):
                cards, deck = cards + deck[1 : street.board + 1], deck[street.board + 1 :]
    return cards


def without_stand_ins(text):
    """In "Q♦ as K♥" the second names what a wild card stands for, which is nobody's card. A page marks it up."""
    return re.sub(r" as (<b [^>]*>)?(10|\w)[♣♦♥♠]", "", text)
