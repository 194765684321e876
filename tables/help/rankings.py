"""The five-card hands that the help draws: the ranking charts, and pairs of hands compared.

Their words are phrases, which the templates put into the reader's language.
"""

from dataclasses import dataclass, replace
from functools import partial

from django.utils.functional import cached_property

from engine.cards import RANKS, SUITS, Card, parse_cards, parse_ranks, spell_cards, spell_ranks
from engine.commentary import wilds_became
from engine.games import Game
from engine.made_hand import MadeHand, best_hand
from engine.phrases import phrase
from engine.ranking import Ranking
from tables.display.faces import Faces, faces


@dataclass(frozen=True)
class Holding:
    cards: str
    wild: str = ""
    marked: str = ""
    ranking: Ranking = Ranking.HIGH

    @cached_property
    def made(self) -> MadeHand:
        made = best_hand(self.ranking, parse_cards(self.cards), wild=parse_ranks(self.wild))
        assert made, "Only lows that qualify are drawn."
        return made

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
class Chart:
    """The hands of one ranking, best first."""

    title: str
    note: str
    rungs: tuple[Rung, ...]


@dataclass(frozen=True)
class Comparison:
    first: Holding
    second: Holding
    is_tie: bool = False
    """Otherwise the first wins."""


_NATURAL = (
    Rung(phrase("Royal flush"), phrase("Ace to ten in one suit"), Holding("As Ks Qs Js Ts")),
    Rung(phrase("Straight flush"), phrase("Five in a row, in one suit"), Holding("9h 8h 7h 6h 5h")),
    Rung(
        phrase("Four of a kind"), phrase("Four of one rank"), Holding("Jc Jd Jh Js 4d", marked="Jc Jd Jh Js")
    ),
    Rung(phrase("Full house"), phrase("Three of a kind and a pair"), Holding("8s 8d 8c Kh Ks")),
    Rung(phrase("Flush"), phrase("Any five of one suit"), Holding("Ad Jd 8d 6d 3d")),
    Rung(phrase("Straight"), phrase("Five in a row; an ace is high or low"), Holding("Tc 9d 8s 7h 6c")),
    Rung(
        phrase("Three of a kind"), phrase("Three of one rank"), Holding("7c 7d 7s Kh 4c", marked="7c 7d 7s")
    ),
    Rung(
        phrase("Two pair"),
        phrase("The higher pair decides first"),
        Holding("Kd Kc 5h 5s 9d", marked="Kd Kc 5h 5s"),
    ),
    Rung(phrase("Pair"), phrase("Two of one rank"), Holding("Th Ts Ac 8d 4s", marked="Th Ts")),
    Rung(phrase("High card"), phrase("None of the above"), Holding("Ah Jc 8s 5d 3c", marked="Ah")),
)

_low = partial(Holding, ranking=Ranking.ACE_TO_FIVE)
_deuce_low = partial(Holding, ranking=Ranking.DEUCE_TO_SEVEN)

_QUALIFYING_LOWS = (
    Rung(phrase("Five low"), phrase("The wheel: nothing is lower"), _low("5h 4d 3c 2s Ah")),
    Rung(phrase("Six low"), phrase("A flush does no harm"), _low("6d 4d 3d 2d Ad")),
    Rung(phrase("Seven low"), phrase("Nor does a straight"), _low("7c 6h 5s 4d 3h")),
    Rung(phrase("Eight low"), phrase("The top card decides, then the next"), _low("8s 6c 4h 2d As")),
)
_ACE_TO_FIVE = (
    *_QUALIFYING_LOWS,
    Rung(phrase("Nine low to king low"), phrase("Any five different ranks"), _low("Kd 9s 7h 4c 2h")),
    Rung(phrase("Pair"), phrase("The lower the better, from aces"), _low("Ac Ad 7s 5h 3d", marked="Ac Ad")),
    Rung(phrase("Two pair"), phrase("Worse than any one pair"), _low("4s 4h 2c 2d 6s", marked="4s 4h 2c 2d")),
    Rung(
        phrase("Three of a kind"),
        phrase("Then a full house, and four of a kind"),
        _low("3s 3h 3c 8d 5c", marked="3s 3h 3c"),
    ),
)
_DEUCE_TO_SEVEN = (
    Rung(phrase("Seven low"), phrase("This one is the best of all"), _deuce_low("7h 5d 4c 3s 2h")),
    Rung(phrase("Eight low"), phrase("The top card decides, then the next"), _deuce_low("8s 6c 4h 3d 2s")),
    Rung(phrase("Nine low to king low"), phrase("No pair, straight or flush"), _deuce_low("Jd 9s 7h 4c 2d")),
    Rung(phrase("Ace low"), phrase("The ace is high, so this is no straight"), _deuce_low("Ah 5c 4s 3h 2c")),
    Rung(
        phrase("Pair"),
        phrase("The lower the better, from twos"),
        _deuce_low("2c 2d 7s 5h 3d", marked="2c 2d"),
    ),
    Rung(
        phrase("Two pair"), phrase("Then three of a kind"), _deuce_low("4s 4h 3c 3d 6s", marked="4s 4h 3c 3d")
    ),
    Rung(phrase("Straight"), phrase("Low cards do not save it"), _deuce_low("6d 5s 4d 3c 2h")),
    Rung(phrase("Flush"), phrase("Then the rest, down to a royal flush"), _deuce_low("7c 5c 4c 3c 2c")),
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
    "low-top-card": Comparison(_low("7s 6d 5c 4h 2s"), _low("8h 4d 3c 2d As")),
    "low-next-card": Comparison(_low("8c 5d 4s 3h 2c"), _low("8d 6h 3s 2h Ac")),
    "low-pair": Comparison(_low("Kc Qd 9s 8h 6c"), _low("Ah Ad 4s 3h 2d")),
    "deuce-straight": Comparison(_deuce_low("Kd Jc 8s 6h 3d"), _deuce_low("7s 6c 5h 4d 3c")),
    "deuce-ace": Comparison(_deuce_low("Ks Qh 9d 7c 6s"), _deuce_low("Ad 6d 4c 3s 2h")),
}


def charts(game: Game) -> tuple[Chart, ...]:
    """A chart for each ranking that wins in `game`."""
    return tuple(_chart_of(ranking, game.wild) for ranking in game.rankings)


def _chart_of(ranking: Ranking, wild: frozenset[int]) -> Chart:
    match ranking:
        case Ranking.HIGH:
            return Chart(phrase("High hands"), "", chart(wild))
        case Ranking.EIGHT_OR_BETTER:
            note = phrase("A low needs five different ranks of eight or under, with aces low.")
            return Chart(phrase("Low hands"), note, _with_wild_wheel(_QUALIFYING_LOWS, wild))
        case Ranking.ACE_TO_FIVE:
            note = phrase("The lowest hand wins. Aces are low, and straights and flushes are ignored.")
            return Chart(phrase("Ace-to-five lows"), note, _with_wild_wheel(_ACE_TO_FIVE, wild))
        case Ranking.DEUCE_TO_SEVEN:
            note = phrase("The lowest hand wins. Aces are high, and straights and flushes count against you.")
            return Chart(phrase("Deuce-to-seven lows"), note, _DEUCE_TO_SEVEN)


def _with_wild_wheel(rungs: tuple[Rung, ...], wild: frozenset[int]) -> tuple[Rung, ...]:
    """Where there are wild cards, the best low is drawn with one."""
    if not wild:
        return rungs
    wheel, *rest = rungs
    cards = [card._replace(rank=max(wild)) if card.rank == 3 else card for card in wheel.example.made.cards]
    example = _low(spell_cards(cards), spell_ranks(wild))
    return (replace(wheel, hint=phrase("A wild card is the lowest rank missing"), example=example), *rest)


def chart(wild: frozenset[int]) -> tuple[Rung, ...]:
    """The high hands, best first. Five of a kind appears where there are wild cards, drawn with one of them."""
    if not wild:
        return _NATURAL
    joker = max(wild)
    rank = max(set(RANKS) - wild or set(RANKS) - {joker})
    cards = spell_cards([*(Card(rank, suit) for suit in SUITS), Card(joker, "h")])
    return (
        Rung(phrase("Five of a kind"), phrase("Only with wild cards"), Holding(cards, spell_ranks(wild))),
        *_NATURAL,
    )
