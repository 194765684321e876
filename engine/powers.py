"""Using Naiko mode's powers: when each is allowed, and what it does."""

from typing import NamedTuple

from engine.actions import Anchor, Pass, Peek, PowerMove, Shield, Swap
from engine.cards import UNKNOWN, Card
from engine.carousel import ACTIVATIONS_PER_ROUND, Power
from engine.errors import Illegal
from engine.errors import gettext_noop as _
from engine.events import AnchorHeld, PowerUsed
from engine.evolve import evolve
from engine.hand import Hand, Peeked, Phase
from engine.phrases import phrase


class _Obstacle(NamedTuple):
    """A reason why a power cannot be used. Each refusal is a whole sentence, so that it can be translated."""

    label: str
    refusal: str


_NOT_ANCHORED = _Obstacle(phrase("Only if anchored"), _("You cannot use {power}: only if anchored."))
_NO_CARD_TO_COME = _Obstacle(phrase("No card to come"), _("You cannot use {power}: no card to come."))
_HAS_ACTED = _Obstacle(
    phrase("Only before you first act"), _("You cannot use {power}: only before you first act.")
)
_OUT_OF_TURN = _Obstacle(phrase("Only on your turn"), _("You cannot use {power}: only on your turn."))
_USED_THIS_TURN = _Obstacle(phrase("One power a turn"), _("You cannot use {power}: one power a turn."))
_ROUND_IS_SPENT = _Obstacle(
    phrase("Three used this round"), _("You cannot use {power}: three used this round.")
)
_NO_TARGET = _Obstacle(phrase("No rival to anchor"), _("You cannot use {power}: no rival to anchor."))
_NOT_IN_CAROUSEL = _Obstacle(
    phrase("Not in this Carousel"), _("You cannot use {power}: not in this Carousel.")
)
_NO_POWERS = _Obstacle(
    phrase("This game has no powers"), _("You cannot use {power}: this game has no powers.")
)
_USED_THIS_HAND = _Obstacle(phrase("Used this hand"), _("You cannot use {power}: used this hand."))
_FOLDED = _Obstacle(phrase("You have folded"), _("You cannot use {power}: you have folded."))
_TOO_FEW_GLIMMERS = {
    1: _Obstacle(phrase("Needs 1 Glimmer"), _("You cannot use {power}: needs 1 Glimmer.")),
    2: _Obstacle(phrase("Needs 2 Glimmers"), _("You cannot use {power}: needs 2 Glimmers.")),
}
"""By the power's cost."""


def why_not(hand: Hand, seat: int, power: Power) -> str | None:
    """Why `seat` cannot use `power` now, in a few words; None if they can."""
    obstacle = _obstacle(hand, seat, power)
    return obstacle.label if obstacle else None


def _obstacle(hand: Hand, seat: int, power: Power) -> _Obstacle | None:
    if obstacle := _obstacle_this_hand(hand, seat, power):
        return obstacle
    if power is Power.SHIELD:
        return None if hand.phase is Phase.ANSWER and hand.to_act == seat else _NOT_ANCHORED
    if power is Power.PEEK and hand.street == len(hand.game.streets) - 1:
        return _NO_CARD_TO_COME
    if power is Power.SWAP and (hand.street > 0 or hand.players[seat].acted_at is not None):
        return _HAS_ACTED
    if hand.phase is not Phase.BETTING or hand.turn != seat:
        return _OUT_OF_TURN
    if hand.powers.used_this_turn:
        return _USED_THIS_TURN
    if hand.powers.activations >= ACTIVATIONS_PER_ROUND:
        return _ROUND_IS_SPENT
    if power is Power.ANCHOR and not anchor_targets(hand, seat):
        return _NO_TARGET
    return None


def _obstacle_this_hand(hand: Hand, seat: int, power: Power) -> _Obstacle | None:
    player = hand.players[seat]
    if power not in hand.opening.carousel:
        return _NOT_IN_CAROUSEL if hand.game.has_powers else _NO_POWERS
    if power in player.powers_used:
        return _USED_THIS_HAND
    if player.has_folded:
        return _FOLDED
    if player.glimmers < power.cost:
        return _TOO_FEW_GLIMMERS[power.cost]
    return None


def anchor_targets(hand: Hand, seat: int) -> tuple[int, ...]:
    """The rivals on whom `seat` could use Short Anchor now."""
    return tuple(
        rival
        for rival, player in enumerate(hand.players)
        if rival != seat and player.can_act and player.acted_at is None and rival not in hand.powers.targeted
    )


def use(hand: Hand, move: PowerMove) -> Hand:
    """Use a power, or answer a Short Anchor. Raises `Illegal`."""
    match move:
        case Peek(seat):
            hand = _pay(hand, seat, Power.PEEK)
            player = evolve(hand.players[seat], peeked=Peeked(hand.deck[1], hand.street))
            return evolve(hand, players=hand.players_with(seat, player))
        case Swap(seat, card):
            return _swap(_pay(hand, seat, Power.SWAP), seat, card)
        case Anchor(seat, target):
            return _anchor(_pay(hand, seat, Power.ANCHOR, target), seat, target)
        case Shield(seat):
            return evolve(_pay(hand, seat, Power.SHIELD), phase=Phase.BETTING)
        case Pass(seat):
            if hand.phase is not Phase.ANSWER or hand.to_act != seat:
                raise Illegal(_("There is no Short Anchor for you to answer."))
            return _apply_anchor(hand, seat)


def _pay(hand: Hand, seat: int, power: Power, target: int | None = None) -> Hand:
    if obstacle := _obstacle(hand, seat, power):
        raise Illegal(obstacle.refusal, power=power.title)
    player, powers = hand.players[seat], hand.powers
    player = evolve(player, glimmers=player.glimmers - power.cost, powers_used=player.powers_used | {power})
    if power is not Power.SHIELD:
        powers = evolve(powers, activations=powers.activations + 1, used_this_turn=True)
    events = (*hand.events, PowerUsed(seat, power, target))
    return evolve(hand, players=hand.players_with(seat, player), powers=powers, events=events)


def _swap(hand: Hand, seat: int, discard: Card) -> Hand:
    cards = list(hand.players[seat].cards)
    if discard not in cards:
        raise Illegal(_("You can only discard one of your own cards."))
    seen = {player.peeked.card for player in hand.players if player.peeked} - {UNKNOWN}
    deck = list(hand.deck)
    cards[cards.index(discard)] = deck.pop(next(at for at, card in enumerate(deck) if card not in seen))
    players = [
        evolve(player, peeked=evolve(player.peeked, is_stale=True)) if player.peeked else player
        for player in hand.players
    ]
    players[seat] = evolve(players[seat], cards=tuple(cards), discarded=discard)
    return evolve(hand, players=tuple(players), deck=tuple(deck))


def _anchor(hand: Hand, seat: int, target: int) -> Hand:
    if target not in anchor_targets(hand, seat):
        raise Illegal(
            _("Short Anchor needs a rival who can act, and has neither acted nor been targeted this round.")
        )
    hand = evolve(hand, powers=evolve(hand.powers, targeted=(*hand.powers.targeted, target)))
    if _obstacle_this_hand(hand, target, Power.SHIELD):
        return _apply_anchor(hand, target)
    return evolve(hand, phase=Phase.ANSWER)


def _apply_anchor(hand: Hand, target: int) -> Hand:
    """Apply a Short Anchor to `target`, and resume the betting."""
    powers = evolve(hand.powers, anchored=(*hand.powers.anchored, target))
    return evolve(hand, phase=Phase.BETTING, powers=powers, events=(*hand.events, AnchorHeld(target)))
