"""A hand as one seat, or a spectator, may know it. What they may not know is absent."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Cards
from engine.carousel import Power
from engine.decisions import BetDecision, BringInDecision, Decision, decision_of
from engine.events import Event, RabbitHunted
from engine.evolve import blank, evolve
from engine.games import Game
from engine.hand import Hand, Opening, Peeked, Phase
from engine.legal import Legal, is_completion, pot_limit
from engine.made_hand import MadeHand, best_hand
from engine.pots import Pot, hidden_cards, pots
from engine.powers import anchor_targets, why_not
from engine.rabbit import can_hunt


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
    decision: Decision | None = None
    """The viewer's; None unless the hand waits for them."""
    second_board: Cards | None = None
    discards: Cards = ()
    """The viewer's own, in the draw."""
    hidden: Cards = ()
    """The viewer's cards that they may show, once the hand is over."""
    can_hunt: bool = False
    voters: tuple[int, ...] = ()
    is_completion: bool = False
    """Whether a raise would complete the bring-in."""

    @property
    def game(self) -> Game:
        return self.opening.game

    @property
    def boards(self) -> tuple[Cards, ...]:
        """As `Hand.boards`."""
        return (self.board,) if self.second_board is None else (self.board, self.second_board)

    @property
    def rabbit(self) -> tuple[Cards, ...]:
        """For each board, the cards that a rabbit hunt has shown."""
        deals = [deal for event in self.events if isinstance(event, RabbitHunted) for deal in event.deals]
        return tuple(
            tuple(card for deal in deals if deal.is_second_board == bool(board) for card in deal.board)
            for board in range(len(self.boards))
        )

    @cached_property
    def cards(self) -> Cards:
        """The viewer's own cards."""
        return () if self.seat is None else tuple(card for card in self.players[self.seat].cards if card)

    def made_hand(self, seat: int) -> MadeHand | None:
        """The first of `made_hands`: the high hand, or in a low game the low."""
        return next(iter(self.made_hands(seat)), None)

    def made_hands(self, seat: int, board: int = 0) -> tuple[MadeHand, ...]:
        """The best hand of `seat` so far under each ranking that it qualifies for, if the viewer sees all of it."""
        cards, game = self.players[seat].cards, self.game
        seen = tuple(card for card in cards if card)
        if not seen or len(seen) < len(cards):
            return ()
        hands = (best_hand(each, seen, self.boards[board], self.wild, game.exactly) for each in game.rankings)
        return tuple(filter(None, hands))

    def can_use(self, power: Power) -> bool:
        return PowerOffer(power, None) in self.offers


_NO_VIEW, _NO_PLAYER = blank(View), blank(PlayerView)


def view(hand: Hand, seat: int | None) -> View:
    """The hand as `seat` may know it; with None, as a spectator may."""
    public = evolve(
        _NO_VIEW,
        seat=None,
        opening=hand.opening,
        phase=hand.phase,
        street=hand.street,
        players=tuple([_player(hand, other) for other in range(len(hand.players))]),
        board=hand.board,
        extra_card=hand.extra_card,
        wild=hand.wild,
        awaits_follower=hand.awaits_follower and not hand.extra_card,
        bet=hand.bet,
        pot=hand.pot,
        pots=pots(hand),
        turn=hand.turn if hand.phase in (Phase.BETTING, Phase.ANSWER, Phase.DRAW) else None,
        to_act=hand.to_act,
        is_turned_up=hand.is_turned_up,
        events=hand.events,
        legal=None,
        offers=(),
        anchor_targets=(),
        peeked=None,
        discarded=None,
        can_show=False,
        second_board=hand.second_board,
        voters=hand.voters,
    )
    return public if seat is None else own_view(hand, seat, public)


def own_view(hand: Hand, seat: int, public: View) -> View:
    """`view(hand, seat)`, for a caller that already has the spectator's view of that hand."""
    assert public.seat is None, "Another player's view would bring their cards with it."
    me, players = hand.players[seat], list(public.players)
    players[seat] = evolve(players[seat], cards=me.cards)
    on_turn = hand.phase is Phase.BETTING and hand.turn == seat
    carousel, is_over = hand.opening.carousel, hand.is_over
    due = decision_of(hand, seat)
    hidden = hidden_cards(hand, seat) if is_over else ()
    own = evolve(
        public,
        seat=seat,
        players=tuple(players),
        legal=due.options if isinstance(due, (BetDecision, BringInDecision)) else None,
        offers=tuple([PowerOffer(power, why_not(hand, seat, power)) for power in carousel]),
        anchor_targets=anchor_targets(hand, seat) if on_turn and carousel else (),
        peeked=me.peeked,
        can_show=bool(hidden),
        discarded=me.discarded,
        decision=due,
        discards=me.discards,
        hidden=hidden,
        can_hunt=is_over and can_hunt(hand),
        is_completion=on_turn and is_completion(hand),
    )
    # The spectator's, if `cached_property` has kept them.
    vars(own).pop("cards", None)
    return own


def _player(hand: Hand, seat: int) -> PlayerView:
    player = hand.players[seat]
    is_anchored = seat in hand.powers.anchored and player.can_act
    return evolve(
        _NO_PLAYER,
        stack=player.stack,
        bet=player.bet,
        put_in=player.put_in,
        has_folded=player.has_folded,
        cards=hand.public_cards(seat),
        glimmers=player.glimmers,
        cap=min(pot_limit(hand, seat), player.bet + player.stack) if is_anchored else None,
    )
