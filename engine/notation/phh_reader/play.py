"""Playing a written hand. PHH gives cards as they are dealt, so the deck is stacked before each deal."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.actions import Call, Check, Fold, Move, Peek, Raise, RunTwice, Swap
from engine.betting import act
from engine.cards import UNKNOWN, Card, Cards
from engine.dealing import deal, next_deal, start
from engine.errors import Illegal, WrongAmount
from engine.errors import gettext_noop as _
from engine.events import Returned
from engine.evolve import evolve
from engine.games import DOWN, MAX_SEATS, UP
from engine.hand import Hand, Opening, Phase
from engine.legal import to_call
from engine.notation.phh_reader.hand import CheckOrCall, DealtBoard, DealtTo, Line, Shown, WrittenHand
from engine.pots import award
from engine.step import step

_BETTING, _DEAL, _EXTRA_CARD, _AWARD = Phase.BETTING, Phase.DEAL, Phase.EXTRA_CARD, Phase.AWARD
"""Read after every line, and Python 3.11 is slow to look an enum's member up."""
_CALLS = [Call(seat) for seat in range(MAX_SEATS)]
_CHECKS = [Check(seat) for seat in range(MAX_SEATS)]


@dataclass(frozen=True)
class Outcome:
    """The result of playing a written hand."""

    hand: Hand
    """The hand, as far as it legally got."""
    awaits_draw: bool = False
    """The lines stop between a Sleeve Swap's discard and its new card."""
    refused: int | None = None
    """The first illegal line, counting from 1."""
    error: str = ""

    @property
    def unreturned(self) -> tuple[Returned, ...]:
        """The unmatched chips that count as still in the pot: those of a hand that stops in its draw."""
        if not self.hand.opening.game.has_draw or self.hand.is_over:
            return ()
        return tuple(event for event in self.hand.events if isinstance(event, Returned))

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips behind."""
        stacks = [player.stack for player in self.hand.players]
        for event in self.unreturned:
            stacks[event.seat] -= event.amount
        return tuple(stacks)


def play(written: WrittenHand) -> Outcome:
    """Play the lines up to the first illegal one. Raises `Malformed` for an opening that cannot be played."""
    dealer = _Dealer(_started(written.opening))
    for count, line in enumerate(written.lines, 1):
        try:
            dealer.take(line)
        except WrongAmount as error:
            reason = error.wording.format(written.unit.words(error.amount))
            return Outcome(dealer.hand, refused=count, error=reason)
        except Illegal as error:
            return Outcome(dealer.hand, refused=count, error=str(error))
    return Outcome(dealer.hand, awaits_draw=dealer.swap is not None)


def moves_of(written: WrittenHand) -> Iterator[tuple[int, Hand, Move]]:
    """Each player's move up to the first illegal line, with its line's number and the hand just before it."""
    dealer = _Dealer(_started(written.opening))
    for count, line in enumerate(written.lines, 1):
        before, is_last = dealer.hand, False
        try:
            dealer.take(line)
        except Illegal:
            if dealer.hand is before:
                return
            # The move was legal. It is the showdown that was refused, for having no known hand.
            is_last = True
        if isinstance(line, CheckOrCall):
            yield count, before, Call(line.seat) if to_call(before) else Check(line.seat)
        elif isinstance(line, Move):
            yield count, before, line
        if is_last:
            return


@lru_cache(maxsize=16)
def _started(opening: Opening) -> Hand:
    return start(opening, ())


class _Dealer:
    """Turns PHH's lines into the engine's actions, and checks that no card is dealt twice."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.dealt: set[Card] = set()
        self.street: dict[int, Cards] = {}
        self.due: dict[int, str] = {}
        self.swap: tuple[Hand, Swap] | None = None

    def take(self, line: Line) -> None:
        if self.swap:
            if line is not None and not isinstance(line, Shown):
                self._draw(line, *self.swap)
        elif type(line) is DealtTo:
            self._deal_player(line)
        elif type(line) is Fold or type(line) is Raise:
            self.hand = act(self.hand, line)
        elif type(line) is CheckOrCall:
            self.hand = act(self.hand, (_CALLS if to_call(self.hand) else _CHECKS)[line.seat])
        elif type(line) is DealtBoard:
            self._deal_board(line.cards)
        elif isinstance(line, (Peek, Swap)):
            before = self.hand
            self.hand = step(evolve(before, deck=(UNKNOWN, UNKNOWN)), line)
            self.swap = (before, line) if isinstance(line, Swap) else None
        elif isinstance(line, Move):
            self.hand = step(self.hand, line)
        if not self.street and self.hand.phase is not _BETTING:
            self._take_unwritten_steps()

    def _take_unwritten_steps(self) -> None:
        """PHH writes no agreement to run it twice, no draw in which all stood pat, and no award."""
        for seat in self.hand.voters:
            self.hand = step(self.hand, RunTwice(seat))
        hand = self.hand
        if hand.phase is _DEAL and hand.street == 0 and hand.opening.game.has_draw and not self._cards_due():
            self.hand = deal(hand)
        if self.hand.phase is _AWARD:
            self.hand = award(self.hand)

    def _draw(self, line: Line, before: Hand, swap: Swap) -> None:
        if not isinstance(line, DealtTo) or line.seat != swap.seat:
            raise Illegal(_("p{player} is due a card for the one discarded."), player=swap.seat + 1)
        self._note(line.cards, due=1)
        self.hand, self.swap = step(evolve(before, deck=line.cards), swap), None

    def _deal_player(self, line: DealtTo) -> None:
        seat, cards, street = line.seat, line.cards, self.street
        if not street:
            self.due = self._cards_due()
        if seat not in self.due or seat in street:
            raise Illegal(_("p{player} is not due any cards."), player=seat + 1)
        faces = self.due[seat]
        self._note(cards, len(faces))
        if UP in faces and (UNKNOWN, UP) in zip(cards, faces, strict=True):
            raise Illegal(_("A card dealt face up cannot be unknown."))
        street[seat] = cards
        if len(street) == len(self.due):
            hands = map(street.__getitem__, self.due)
            is_draw = self.hand.game.streets[self.hand.street + 1].is_draw
            deck = sum(hands if is_draw else zip(*hands, strict=True), ())
            self.hand, self.street = deal(evolve(self.hand, deck=deck)), {}

    def _cards_due(self) -> dict[int, str]:
        """The faces of the cards that the next deal gives, for each seat that gets any."""
        hand = self.hand
        if hand.phase is not _DEAL:
            return {}
        street = hand.game.streets[next_deal(hand)[0]]
        if street.is_draw:
            return {
                seat: DOWN * len(each.discards) for seat, each in enumerate(hand.players) if each.discards
            }
        return dict.fromkeys(hand.live_seats if street.faces else (), street.faces)

    def _deal_board(self, cards: Cards) -> None:
        hand = self.hand
        is_extra = hand.phase is _EXTRA_CARD
        due = hand.game.streets[next_deal(hand)[0]].board if hand.phase is _DEAL else int(is_extra)
        if not due:
            if hand.is_over and hand.is_turned_up and hand.board and hand.second_board is None:
                raise Illegal(_("The board is complete. A hand that is run twice needs `_runs = 2`."))
            raise Illegal(_("No board cards are due."))
        if UNKNOWN in cards:
            raise Illegal(_("A board card cannot be unknown."))
        self._note(cards, due=due)
        self.hand = deal(evolve(hand, deck=cards if is_extra else (UNKNOWN, *cards)))

    def _note(self, cards: Cards, due: int) -> None:
        if len(cards) != due:
            if due == 1:
                raise Illegal(_("This deal takes 1 card, not {given}."), given=len(cards))
            raise Illegal(_("This deal takes {due} cards, not {given}."), due=due, given=len(cards))
        dealt = self.dealt
        for card in cards:
            if card in dealt and card != UNKNOWN:
                raise Illegal(_("{card} has been dealt already."), card=str(card))
            dealt.add(card)
