"""Hands played at random from a sealed deck, their proofs, and forgeries of those."""

from random import Random
from unittest.mock import patch

from engine.cards import DECK
from engine.proof.hashes import digest
from engine.proof.proof import Seed, prove
from engine.proof.sealed import seal
from engine.view import view
from tests.engine import random_play


def proved_hand(game, seed, choose=random_play.any_move):
    """The finished hand, with any shows and the rabbit, and the proof of each seat and of a spectator."""
    generator = Random(seed)
    deck, values = seal(generator), [generator.randbytes(16).hex() for _ in range(3)]
    with patch.object(random_play, "shuffled", lambda _: deck.dealt(values)):
        *_, last = random_play.moments(random_play.random_opening(game, generator), generator, choose)
    *_, (_, hand) = last, *random_play.late_moments(*last, generator)
    seeds = tuple(Seed(digest(value), value) for value in values)
    return hand, {seat: prove(deck, seeds, view(hand, seat)) for seat in (None, *range(len(hand.players)))}


def _other(text):
    return text[:-1] + ("1" if text[-1] == "0" else "0")


def forgeries(proof):
    """Each differs from `proof`, as JSON values, in one thing."""

    def changed(name, index, *words):
        return proof | {
            name: [*proof[name][:index], *([" ".join(words)] if words else []), *proof[name][index + 1 :]]
        }

    yield proof | {"root": _other(proof["root"])}
    yield proof | {"seeds": [*proof["seeds"], f"{digest('0' * 32)} {'0' * 32}"]}
    yield proof | {"unopened": [*proof["unopened"], proof["root"]]}
    for index, (hashed, value) in enumerate(map(str.split, proof["seeds"])):
        yield changed("seeds", index, hashed, _other(value))
        yield changed("seeds", index, _other(hashed), value)
        yield changed("seeds", index, digest(_other(value)), _other(value))
        yield changed("seeds", index, hashed)
        yield changed("seeds", index)
    for index, (place, card, position, salt) in enumerate(map(str.split, proof["cards"])):
        yield changed(
            "cards", index, place, str(DECK[0] if card != str(DECK[0]) else DECK[1]), position, salt
        )
        yield changed("cards", index, place, card, str((int(position) + 1) % 52), salt)
        yield changed("cards", index, place, card, position, _other(salt))
        yield changed("cards", index, "board.1" if place != "board.1" else "p1.1", card, position, salt)
    for index, hashed in enumerate(proof["unopened"]):
        yield changed("unopened", index, _other(hashed))
        yield changed("unopened", index)
