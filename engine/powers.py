"""Using Naiko mode's powers: when each is allowed, and what it does."""

from engine.actions import Anchor, Pass, Peek, PowerMove, Shield, Swap
from engine.cards import UNKNOWN, Card
from engine.carousel import ACTIVATIONS_PER_ROUND, Power
from engine.errors import Illegal
from engine.events import AnchorHeld, PowerUsed
from engine.evolve import evolve
from engine.hand import Hand, Peeked, Phase


def why_not(hand: Hand, seat: int, power: Power) -> str | None:
    """Why `seat` cannot use `power` now, in a few words; None if they can."""
    if reason := _why_not_this_hand(hand, seat, power):
        return reason
    if power is Power.SHIELD:
        return None if hand.phase is Phase.ANSWER and hand.to_act == seat else "Only if anchored"
    if power is Power.PEEK and hand.street == len(hand.game.streets) - 1:
        return "No card to come"
    if power is Power.SWAP and (hand.street > 0 or hand.players[seat].acted_at is not None):
        return "Only before you first act"
    if hand.phase is not Phase.BETTING or hand.turn != seat:
        return "Only on your turn"
    if hand.powers.used_this_turn:
        return "One power a turn"
    if hand.powers.activations >= ACTIVATIONS_PER_ROUND:
        return "Three used this round"
    if power is Power.ANCHOR and not anchor_targets(hand, seat):
        return "No rival to anchor"
    return None


def _why_not_this_hand(hand: Hand, seat: int, power: Power) -> str | None:
    player = hand.players[seat]
    if power not in hand.opening.carousel:
        return "Not in this Carousel" if hand.game.has_powers else "This game has no powers"
    if power in player.powers_used:
        return "Used this hand"
    if player.has_folded:
        return "You have folded"
    if player.glimmers < power.cost:
        return f"Needs {power.cost} Glimmer{'s' * (power.cost > 1)}"
    return None


def anchor_targets(hand: Hand, seat: int) -> tuple[int, ...]:
    return tuple(
        rival
        for rival, player in enumerate(hand.players)
        if rival != seat and player.can_act and player.acted_at is None and rival not in hand.powers.targeted
    )


def use(hand: Hand, move: PowerMove) -> Hand:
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
                raise Illegal("There is no Short Anchor for you to answer.")
            return _hold(hand, seat)


def _pay(hand: Hand, seat: int, power: Power, target: int | None = None) -> Hand:
    if reason := why_not(hand, seat, power):
        raise Illegal(f"You cannot use {power.title}: {reason[0].lower()}{reason[1:]}.")
    player, powers = hand.players[seat], hand.powers
    player = evolve(player, glimmers=player.glimmers - power.cost, powers_used=player.powers_used | {power})
    if power is not Power.SHIELD:
        powers = evolve(powers, activations=powers.activations + 1, used_this_turn=True)
    events = (*hand.events, PowerUsed(seat, power, target))
    return evolve(hand, players=hand.players_with(seat, player), powers=powers, events=events)


def _swap(hand: Hand, seat: int, discard: Card) -> Hand:
    cards = list(hand.players[seat].cards)
    if discard not in cards:
        raise Illegal("You can only discard one of your own cards.")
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
            "Short Anchor needs a rival who can act, and has neither acted nor been targeted this round."
        )
    hand = evolve(hand, powers=evolve(hand.powers, targeted=(*hand.powers.targeted, target)))
    if _why_not_this_hand(hand, target, Power.SHIELD):
        return _hold(hand, target)
    return evolve(hand, phase=Phase.ANSWER)


def _hold(hand: Hand, target: int) -> Hand:
    powers = evolve(hand.powers, anchored=(*hand.powers.anchored, target))
    return evolve(hand, phase=Phase.BETTING, powers=powers, events=(*hand.events, AnchorHeld(target)))
