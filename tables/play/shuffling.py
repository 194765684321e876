"""A table's side of the provable deal. docs/provable-deal.md has the protocol.

`Table.next_shuffle` is the sealed deck of the next hand with its closed list of seeds; `Table.shuffle` is that of the
hand on show. A browser's seed waits on its seat, so that sending it takes no table's lock.
"""

import json
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from random import SystemRandom
from typing import Any

from engine.cards import Cards, parse_cards, spell_cards
from engine.games import Game
from engine.notation.stored import dump_game
from engine.proof.hashes import digest
from engine.proof.proof import Proof, Seed, prove
from engine.proof.sealed import SealedDeck, seal
from engine.view import View
from tables.play import dealers_choice, house_deals, lineup
from tables.play.live import LiveTable

GENERATOR = SystemRandom()
MIN_TIME_FOR_SEEDS = timedelta(seconds=1)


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


def gather_seeds(live: LiveTable) -> None:
    """Collect the revealed seeds. It runs first in every change, which may deal, or take a seat away."""
    fields = live.table.next_shuffle
    if fields and "game" not in fields:
        # Release 1 pledged it, for the only game that its table could play.
        fields = live.table.next_shuffle = fields | {"game": next_game_mark(live)}
    if fields and not all(value for _, value in fields["seeds"]):
        revealed = {digest(seat.seed): seat.seed for seat in live.seats if seat.seed}
        seeds = [[hashed, value or revealed.get(hashed)] for hashed, value in fields["seeds"]]
        live.table.next_shuffle = fields | {"seeds": seeds}


@lru_cache(maxsize=256)
def game_mark(game: Game, bomb_boards: int) -> str:
    """A short hash of all that decides where a hand's cards go and which of them win."""
    return digest(json.dumps([dump_game(game), bomb_boards], sort_keys=True))[:12]


def next_game_mark(live: LiveTable) -> str:
    return game_mark(live.table.game, house_deals.next_bomb_boards(live))


def close_list(live: LiveTable) -> None:
    """Close the list of seeds once the next game is fixed: when all who play have sent a hash, or as a hand ends."""
    table = live.table
    _drop_deck_of_another_game(live)
    if table.next_shuffle or not _is_next_game_fixed(live):
        return
    givers = [seat for seat in live.people if seat.seed_hand == table.hand_number + 1]
    has_everybody = all(seat in givers or seat.is_away or seat.is_absent for seat in live.people)
    has_ended = live.current is not None and live.under_way is None
    if givers and (has_ended or (has_everybody and len(live.seats) > 1)):
        shuffle = Shuffle(seal(GENERATOR), tuple(Seed(seat.seed_hash) for seat in givers))
        table.next_shuffle = shuffle.dump() | {"game": next_game_mark(live)}


def _is_next_game_fixed(live: LiveTable) -> bool:
    """Where the game can change, the seeds are asked for only once the next hand is on its way."""
    table = live.table
    if table.is_cash:
        return not live.under_way and not dealers_choice.is_due(table) and lineup.can_deal(live)
    return not (table.mix and live.under_way)


def _drop_deck_of_another_game(live: LiveTable) -> None:
    """The server knows a pledged deck's order, so no game may be picked to suit it."""
    table = live.table
    if table.next_shuffle and (
        table.next_shuffle["game"] != next_game_mark(live) or dealers_choice.is_due(table)
    ):
        table.next_shuffle, table.has_dropped_deck = None, True


def wait_for_seeds(live: LiveTable) -> bool:
    """Put the deal off if the pause before it was too short for the seeds to come, and say whether it was."""
    table = live.table
    if not table.next_shuffle or not table.due_from or all(value for _, value in table.next_shuffle["seeds"]):
        return False
    if is_too_soon := table.due_from <= live.now < table.due_from + MIN_TIME_FOR_SEEDS:
        table.due_at = table.due_from + MIN_TIME_FOR_SEEDS
    return is_too_soon


def take_deck(live: LiveTable) -> Cards:
    """The next hand's deck, ordered by whatever seeds have come."""
    table = live.table
    _drop_deck_of_another_game(live)
    fields = table.next_shuffle or Shuffle(seal(GENERATOR), ()).dump()
    # The game may have changed back since, so a browser cannot tell this from the game alone.
    table.shuffle = fields | {"replaced": True} if table.has_dropped_deck else fields
    table.next_shuffle, table.has_dropped_deck = None, False
    return Shuffle.load(table.shuffle).dealt
