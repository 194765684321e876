"""Playing a written hand. PHH gives cards as they are dealt, so the deck is stacked before each deal."""

from dataclasses import dataclass

from engine.actions import Action, Award, Call, Check, Deal, Peek, Swap
from engine.cards import UNKNOWN, Card, Cards
from engine.dealing import start
from engine.errors import Illegal
from engine.evolve import evolve
from engine.games import UP
from engine.hand import Hand, Phase
from engine.legal import to_call
from engine.notation.phh_read import CheckOrCall, DealtBoard, DealtTo, Line, Shown, WrittenHand
from engine.step import step


@dataclass(frozen=True)
class Outcome:
    hand: Hand
    """As far as it legally got."""
    awaits_draw: bool = False
    """The lines stop between a Sleeve Swap's discard and its new card."""
    refused: int | None = None
    """The first illegal line, counting from 1."""
    error: str = ""


def play(written: WrittenHand) -> Outcome:
    """Raises `Malformed` for an opening that cannot be played."""
    dealer = _Dealer(start(written.opening, ()))
    for count, line in enumerate(written.lines, 1):
        try:
            dealer.take(line)
        except Illegal as error:
            return Outcome(dealer.hand, refused=count, error=str(error))
    return Outcome(dealer.hand, awaits_draw=dealer.swap is not None)


class _Dealer:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.dealt: set[Card] = set()
        self.street: dict[int, Cards] = {}
        self.swap: tuple[Hand, Swap] | None = None

    def take(self, line: Line) -> None:
        if line is None or isinstance(line, Shown):
            return
        if self.swap:
            self._draw(line, *self.swap)
        elif isinstance(line, CheckOrCall):
            owes = self.hand.phase is Phase.BETTING and to_call(self.hand)
            self.hand = step(self.hand, Call(line.seat) if owes else Check(line.seat))
        elif isinstance(line, DealtTo):
            self._deal_player(line)
        elif isinstance(line, DealtBoard):
            self._deal_board(line.cards)
        elif isinstance(line, (Peek, Swap)):
            before = self.hand
            self._step(line, (UNKNOWN, UNKNOWN))
            self.swap = (before, line) if isinstance(line, Swap) else None
        else:
            self.hand = step(self.hand, line)
        if self.hand.phase is Phase.AWARD:
            self.hand = step(self.hand, Award())

    def _step(self, action: Action, deck: Cards) -> None:
        self.hand = step(evolve(self.hand, deck=deck), action)

    def _draw(self, line: Line, before: Hand, swap: Swap) -> None:
        if not isinstance(line, DealtTo) or line.seat != swap.seat:
            raise Illegal(f"p{swap.seat + 1} is due a card for the one discarded.")
        self._note(line.cards, due=1)
        self.hand, self.swap = before, None
        self._step(swap, line.cards)

    def _deal_player(self, line: DealtTo) -> None:
        hand = self.hand
        faces = hand.game.streets[hand.street + 1].faces if hand.phase is Phase.DEAL else ""
        if not faces or hand.players[line.seat].has_folded or line.seat in self.street:
            raise Illegal(f"p{line.seat + 1} is not due any cards.")
        self._note(line.cards, due=len(faces))
        if UP in faces and (UNKNOWN, UP) in zip(line.cards, faces, strict=True):
            raise Illegal("A card dealt face up cannot be unknown.")
        self.street[line.seat] = line.cards
        if len(self.street) == len(live := hand.live_seats):
            self._step(Deal(), tuple([self.street[seat][lap] for lap in range(len(faces)) for seat in live]))
            self.street = {}

    def _deal_board(self, cards: Cards) -> None:
        hand = self.hand
        is_extra = hand.phase is Phase.EXTRA_CARD
        due = hand.game.streets[hand.street + 1].board if hand.phase is Phase.DEAL else int(is_extra)
        if not due:
            raise Illegal("No board cards are due.")
        if UNKNOWN in cards:
            raise Illegal("A board card cannot be unknown.")
        self._note(cards, due=due)
        self._step(Deal(), cards if is_extra else (UNKNOWN, *cards))

    def _note(self, cards: Cards, *, due: int) -> None:
        if len(cards) != due:
            raise Illegal(f"This deal takes {due} card{'s' * (due > 1)}, not {len(cards)}.")
        for card in cards:
            if card in self.dealt and card != UNKNOWN:
                raise Illegal(f"{card} has been dealt already.")
            self.dealt.add(card)
