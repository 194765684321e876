"""The five-card hands that the help draws: the ranking chart, and pairs of hands compared."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import RANKS, SUITS, Card, parse_cards, parse_ranks, spell_cards, spell_ranks
from engine.commentary import wilds_became
from engine.made_hand import MadeHand, made_hand
from tables.display.faces import Faces, faces


@dataclass(frozen=True)
class Holding:
    cards: str
    wild: str = ""
    marked: str = ""

    @cached_property
    def made(self) -> MadeHand:
        return made_hand(parse_cards(self.cards), wild=parse_ranks(self.wild))

    @property
    def faces(self) -> Faces:
        return faces(parse_cards(self.cards), parse_ranks(self.wild), parse_cards(self.marked))

    @property
    def wilds_became(self) -> str:
        return wilds_became(self.made)


@dataclass(frozen=True)
class Rung:
    title: str
    hint: str
    example: Holding


@dataclass(frozen=True)
class Comparison:
    first: Holding
    second: Holding
    is_tie: bool = False
    """Otherwise the first wins."""


_NATURAL = (
    Rung("Royal flush", "Ace to ten in one suit", Holding("As Ks Qs Js Ts")),
    Rung("Straight flush", "Five in a row, in one suit", Holding("9h 8h 7h 6h 5h")),
    Rung("Four of a kind", "Four of one rank", Holding("Jc Jd Jh Js 4d", marked="Jc Jd Jh Js")),
    Rung("Full house", "Three of a kind and a pair", Holding("8s 8d 8c Kh Ks")),
    Rung("Flush", "Any five of one suit", Holding("Ad Jd 8d 6d 3d")),
    Rung("Straight", "Five in a row; an ace is high or low", Holding("Tc 9d 8s 7h 6c")),
    Rung("Three of a kind", "Three of one rank", Holding("7c 7d 7s Kh 4c", marked="7c 7d 7s")),
    Rung("Two pair", "The higher pair decides first", Holding("Kd Kc 5h 5s 9d", marked="Kd Kc 5h 5s")),
    Rung("Pair", "Two of one rank", Holding("Th Ts Ac 8d 4s", marked="Th Ts")),
    Rung("High card", "None of the above", Holding("Ah Jc 8s 5d 3c", marked="Ah")),
)

COMPARISONS = {
    "rank": Comparison(Holding("9s 9d 9c 4h 4s"), Holding("8s 8d 8c Ah As")),
    "kicker": Comparison(Holding("As Ad Kc 7h 4s"), Holding("Ah Ac Qd Js 9c")),
    "suits": Comparison(Holding("Ks Js 9s 5s 3s"), Holding("Kh Jh 9h 5h 3h"), is_tie=True),
    "low-ace": Comparison(Holding("6d 5c 4s 3h 2d"), Holding("5h 4d 3c 2s Ah")),
    "no-corner": Comparison(Holding("4s 4d 9c 7h 5s"), Holding("Qd Kc As 2h 3d")),
    "five": Comparison(Holding("6s 6h 6d 6c 2h", wild="2"), Holding("As Ks Qs Js Ts", wild="2")),
    "wild-tie": Comparison(
        Holding("Js Tc 2d 8h 7s", wild="2"), Holding("Jd Th 9c 8s 7d", wild="2"), is_tie=True
    ),
    "wild-flush": Comparison(Holding("Ac Kc Jc 7c 4c", wild="2"), Holding("Ad 2s Td 8d 5d", wild="2")),
}


def chart(wild: frozenset[int]) -> tuple[Rung, ...]:
    """The ranking chart, best first. Five of a kind appears where there are wild cards, drawn with one of them."""
    if not wild:
        return _NATURAL
    joker = max(wild)
    rank = max(set(RANKS) - wild or set(RANKS) - {joker})
    cards = spell_cards([*(Card(rank, suit) for suit in SUITS), Card(joker, "h")])
    return (Rung("Five of a kind", "Only with wild cards", Holding(cards, spell_ranks(wild))), *_NATURAL)
