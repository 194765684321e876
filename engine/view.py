"""A hand as one seat, or a spectator, may know it. What they may not know is absent."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Cards
from engine.carousel import Power
from engine.decisions import Decision, decision_for
from engine.events import Event
from engine.games import UP, Game
from engine.hand import Hand, Opening, Peeked, Phase
from engine.legal import Legal, legal, pot_limit
from engine.made_hand import BEST_HAND, MadeHand
from engine.pots import Pot, can_show, pots
from engine.powers import anchor_targets, why_not


@dataclass(frozen=True)
class PlayerView:
    """One player as the viewer sees them."""

    stack: int
    bet: int
    put_in: int
    has_folded: bool
    cards: tuple[Card | None, ...]
    """In the order dealt, with None for each that the viewer cannot see."""
    glimmers: int
    cap: int | None
    """Under a Short Anchor, the most that they could now raise to."""


@dataclass(frozen=True)
class PowerOffer:
    """A power in the Carousel, with the reason why the viewer cannot use it now, if there is one."""

    power: Power
    why_not: str | None


@dataclass(frozen=True)
class View:
    """Everything that one seat, or a spectator, may know of a hand."""

    seat: int | None
    opening: Opening
    phase: Phase
    street: int
    players: tuple[PlayerView, ...]
    board: Cards
    extra_card: Card | None
    wild: frozenset[int]
    awaits_follower: bool
    bet: int
    pot: int
    pots: tuple[Pot, ...]
    turn: int | None
    """Whose turn it is; in an answer window, the player who anchored."""
    to_act: int | None
    is_turned_up: bool
    events: tuple[Event, ...]
    legal: Legal | None
    """The viewer's betting options; None unless it is their turn to bet."""
    offers: tuple[PowerOffer, ...]
    anchor_targets: tuple[int, ...]
    peeked: Peeked | None
    discarded: Card | None
    can_show: bool

    @property
    def game(self) -> Game:
        return self.opening.game

    @property
    def decision(self) -> Decision | None:
        """The viewer's decision; None unless the hand waits for them."""
        if self.seat is None or self.seat != self.to_act:
            return None
        return decision_for(self.seat, self.phase, self.legal)

    @cached_property
    def cards(self) -> Cards:
        """The viewer's own cards."""
        return () if self.seat is None else tuple(card for card in self.players[self.seat].cards if card)

    def made_hand(self, seat: int) -> MadeHand | None:
        """The best hand of `seat` so far under the game's first ranking, if the viewer can see all their cards."""
        cards = self.players[seat].cards
        seen = tuple(card for card in cards if card)
        if not seen or len(seen) < len(cards):
            return None
        return BEST_HAND[self.game.rankings[0]](seen, self.board, self.wild, self.game.exactly)

    def can_use(self, power: Power) -> bool:
        return PowerOffer(power, None) in self.offers


def view(hand: Hand, seat: int | None) -> View:
    """The hand as `seat` may know it; with None, as a spectator may."""
    me = None if seat is None else hand.players[seat]
    on_turn = hand.phase is Phase.BETTING and hand.turn == seat
    carousel = hand.opening.carousel
    return View(
        seat=seat,
        opening=hand.opening,
        phase=hand.phase,
        street=hand.street,
        players=tuple([_player(hand, other, other == seat) for other in range(len(hand.players))]),
        board=hand.board,
        extra_card=hand.extra_card,
        wild=hand.wild,
        awaits_follower=hand.awaits_follower and not hand.extra_card,
        bet=hand.bet,
        pot=hand.pot,
        pots=pots(hand),
        turn=hand.turn if hand.phase in (Phase.BETTING, Phase.ANSWER) else None,
        to_act=hand.to_act,
        is_turned_up=hand.is_turned_up,
        events=hand.events,
        legal=legal(hand) if on_turn else None,
        offers=() if seat is None else tuple(PowerOffer(p, why_not(hand, seat, p)) for p in carousel),
        anchor_targets=anchor_targets(hand, hand.turn) if on_turn and carousel else (),
        peeked=me.peeked if me else None,
        can_show=can_show(hand, seat),
        discarded=me.discarded if me else None,
    )


def _player(hand: Hand, seat: int, is_viewer: bool) -> PlayerView:
    player = hand.players[seat]
    cards: tuple[Card | None, ...] = player.cards
    if not is_viewer and (player.has_folded or not hand.is_turned_up):
        cards = tuple(
            [card if face == UP else None for card, face in zip(cards, hand.game.faces, strict=False)]
        )
    is_anchored = seat in hand.powers.anchored and player.can_act
    cap = min(pot_limit(hand, seat), player.bet + player.stack) if is_anchored else None
    return PlayerView(player.stack, player.bet, player.put_in, player.has_folded, cards, player.glimmers, cap)
