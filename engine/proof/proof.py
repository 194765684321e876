"""One viewer's proof of a deal: making it from their view, and checking it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Card
from engine.proof.hashes import commitment, dealing_order, digest, tree_hash
from engine.proof.places import places, steps_of
from engine.proof.sealed import SealedDeck
from engine.view import View


class Disproved(Exception):
    """The cards are not those that the commitment and the seeds give."""


@dataclass(frozen=True)
class Seed:
    """One browser's contribution to the shuffle."""

    hash: str
    value: str | None = None
    """None if its browser never revealed it."""


@dataclass(frozen=True)
class Opened:
    """One card of a proof, with what is needed to check its commitment."""

    place: str
    card: Card
    position: int
    salt: str


@dataclass(frozen=True)
class Proof:
    root: str
    seeds: tuple[Seed, ...]
    players: int
    steps: tuple[str, ...]
    cards: tuple[Opened, ...]
    unopened: tuple[str, ...]

    @property
    def is_shuffle_proved(self) -> bool:
        """Whether every seed was revealed, which proves the shuffle to whoever made one of them.

        With one missing, the server could have chosen between two deals.
        """
        return bool(self.seeds) and all(seed.value for seed in self.seeds)


def prove(deck: SealedDeck, seeds: tuple[Seed, ...], seen: View) -> Proof:
    """The proof for one viewer. It opens the cards in `seen`, and no others."""
    steps, order = tuple(steps_of(seen)), dealing_order(deck.root, tuple(seed.value for seed in seeds))
    known = set(_cards_with_owners(seen))
    opened = tuple(
        Opened(place, card, position, deck.salt(position))
        for owner, place, depth in _owned_places(len(seen.players), steps)
        if (owner, card := deck.cards[position := order[depth]]) in known
    )
    unopened = deck.hashes_beside({each.position for each in opened})
    return Proof(deck.root, seeds, len(seen.players), steps, opened, tuple(unopened))


@lru_cache(maxsize=256)
def _owned_places(players: int, steps: tuple[str, ...]) -> list[tuple[str, str, int]]:
    """Each place's owner, name and depth. They are the same in the proofs of all the hand's players."""
    return [(place.partition(".")[0], place, depth) for place, depth in places(players, steps).items()]


def _cards_with_owners(seen: View) -> Iterator[tuple[str, Card | None]]:
    for number, player in enumerate(seen.players, 1):
        yield from ((f"p{number}", card) for card in player.cards)
    for owner, board, rabbit in zip(("board", "second"), seen.boards, seen.rabbit, strict=False):
        yield from ((owner, card) for card in board + rabbit)
    yield "extra", seen.extra_card
    if seen.seat is not None:
        yield from ((f"p{seen.seat + 1}", card) for card in (seen.discarded, *seen.discards))
        yield f"peek{seen.seat + 1}", seen.peeked.card if seen.peeked else None


def check(proof: Proof) -> None:
    """Verify `proof`. Raises `Disproved`, or `Malformed` for steps that no hand could take."""
    for number, seed in enumerate(proof.seeds, 1):
        if seed.value and digest(seed.value) != seed.hash:
            raise Disproved(f"Seed {number} is not the one whose hash was listed.")
    order = dealing_order(proof.root, tuple(seed.value for seed in proof.seeds))
    due = {place: order[depth] for place, depth in places(proof.players, proof.steps).items()}
    commitments: dict[int, str] = {}
    positions: dict[Card, int] = {}
    for each in proof.cards:
        if due.get(each.place) != each.position:
            raise Disproved(f"{each.card} ({each.place}) is not from the position that the seeds chose.")
        sealed = commitment(each.position, each.card, each.salt)
        if commitments.setdefault(each.position, sealed) != sealed:
            raise Disproved(f"Position {each.position} is opened in two ways.")
        if positions.setdefault(each.card, each.position) != each.position:
            raise Disproved(f"The deck held {each.card} twice.")
    unopened = list(reversed(proof.unopened))

    def known(start: int, end: int) -> str | None:
        if any(start <= position < end for position in commitments):
            return commitments[start] if end - start == 1 else None
        return unopened.pop() if unopened else "missing"

    if tree_hash(known) != proof.root or unopened:
        raise Disproved("The cards and their salts do not give the root hash.")
