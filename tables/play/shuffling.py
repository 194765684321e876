"""A table's side of the provable deal. docs/provable-deal.md has the protocol.

`Table.next_shuffle` is the sealed deck of the next hand with its closed list of seeds; `Table.shuffle` is that of the
hand on show. A browser's seed waits on its seat, so that sending it takes no table's lock.
"""

from dataclasses import dataclass
from random import SystemRandom
from typing import Any

from django.db import connection

from engine.cards import Cards, parse_cards, spell_cards
from engine.proof.hashes import digest
from engine.proof.proof import Proof, Seed, prove
from engine.proof.sealed import SealedDeck, seal
from engine.view import View
from tables.models import Seat
from tables.play.live import LiveTable

GENERATOR = SystemRandom()

_OFFER = (
    f"UPDATE {Seat._meta.db_table} SET seed_hand = %s, seed_hash = %s, seed = COALESCE(NULLIF(%s, ''), seed) "
    "WHERE user_id = %s AND table_id = %s AND left_at IS NULL"
)


@dataclass(frozen=True)
class Shuffle:
    deck: SealedDeck
    seeds: tuple[Seed, ...]

    @property
    def dealt(self) -> Cards:
        return self.deck.dealt([seed.value for seed in self.seeds])

    def proof(self, seen: View) -> Proof:
        return prove(self.deck, self.seeds, seen)

    def dump(self) -> dict[str, Any]:
        return {
            "cards": spell_cards(self.deck.cards),
            "secret": self.deck.secret,
            "root": self.deck.root,
            "seeds": [[seed.hash, seed.value] for seed in self.seeds],
        }

    @classmethod
    def load(cls, fields: dict[str, Any]) -> "Shuffle":
        deck = SealedDeck(parse_cards(fields["cards"]), fields["secret"])
        return cls(deck, tuple(Seed(*seed) for seed in fields["seeds"]))


def offer(*, table_id: int, user_id: int, hand: int, seed_hash: str, revealed: str) -> None:
    """Record the hash of a player's seed for `hand`, and their seed for the hand before, once that list is closed."""
    with connection.cursor() as cursor:
        cursor.execute(_OFFER, [hand, seed_hash, revealed, user_id, table_id])


def gather_seeds(live: LiveTable) -> None:
    """Collect the revealed seeds. It runs first in every change, which may deal, or take a seat away."""
    fields = live.table.next_shuffle
    if fields and not all(value for _, value in fields["seeds"]):
        revealed = {digest(seat.seed): seat.seed for seat in live.seats if seat.seed}
        seeds = [[hashed, value or revealed.get(hashed)] for hashed, value in fields["seeds"]]
        live.table.next_shuffle = fields | {"seeds": seeds}


def close_list(live: LiveTable) -> None:
    """Close the list of seeds, once a hand is coming and all who play have sent a hash, or else as a hand ends."""
    table = live.table
    if table.next_shuffle:
        return
    givers = [seat for seat in live.people if seat.seed_hand == table.hand_number + 1]
    has_everybody = all(seat in givers or seat.is_away or seat.is_absent for seat in live.people)
    has_ended = live.current is not None and live.under_way is None
    if givers and (has_ended or (has_everybody and len(live.seats) > 1)):
        table.next_shuffle = Shuffle(seal(GENERATOR), tuple(Seed(seat.seed_hash) for seat in givers)).dump()


def take_deck(live: LiveTable) -> Cards:
    """The next hand's deck, ordered by whatever seeds have come. Nobody is waited for."""
    table = live.table
    table.shuffle, table.next_shuffle = table.next_shuffle or Shuffle(seal(GENERATOR), ()).dump(), None
    return Shuffle.load(table.shuffle).dealt
