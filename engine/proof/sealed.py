"""A shuffled deck as the server commits to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from engine.cards import Cards, shuffled
from engine.proof.hashes import POSITIONS, commitment, dealing_order, digest


@dataclass(frozen=True)
class SealedDeck:
    cards: Cards
    """By position, which is not the order in which they are dealt."""
    secret: str
    """Each position's salt comes from it. It is never shown, so one salt tells nothing of another."""

    @property
    def root(self) -> str:
        return _tree(self)[0, POSITIONS]

    def salt(self, position: int) -> str:
        return digest(f"{position}:{self.secret}")[:32]

    def dealt(self, seeds: Sequence[str | None]) -> Cards:
        """The deck in the order that `seeds` give it, top first."""
        return tuple(self.cards[position] for position in dealing_order(self.root, tuple(seeds)))

    def hashes_beside(self, opened: Collection[int], start: int = 0, end: int = POSITIONS) -> list[str]:
        """The fewest hashes that give the root with the `opened` positions, from the lowest position."""
        tree, mask = _tree(self), sum(1 << position for position in set(opened))
        hashes, spans = [], [(start, end)]
        while spans:
            start, end = spans.pop()
            if not mask & ((1 << end) - (1 << start)):
                hashes.append(tree[start, end])
            elif end - start > 1:
                middle = (start + end) // 2
                spans += (middle, end), (start, middle)
        return hashes


def seal(generator: Random) -> SealedDeck:
    """Shuffle a deck and draw its secret. Real play must pass `random.SystemRandom()`."""
    return SealedDeck(shuffled(generator), generator.randbytes(32).hex())


def _halved(start: int, end: int) -> list[tuple[int, int]]:
    """The ranges of two positions or more within this one, each after its halves."""
    middle = (start + end) // 2
    return [*_halved(start, middle), *_halved(middle, end), (start, end)] if end - start > 1 else []


_LEAVES, _BRANCHES = [(position, position + 1) for position in range(POSITIONS)], _halved(0, POSITIONS)


@lru_cache(maxsize=64)
def _tree(deck: SealedDeck) -> dict[tuple[int, int], str]:
    hashes = {span: commitment(span[0], deck.cards[span[0]], deck.salt(span[0])) for span in _LEAVES}
    for span in _BRANCHES:
        start, end = span
        middle = (start + end) // 2
        hashes[span] = digest(hashes[start, middle] + hashes[middle, end])
    return hashes
