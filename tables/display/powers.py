"""The Carousel, as one viewer sees it."""

from dataclasses import dataclass

from engine.carousel import Power
from engine.phrases import phrase
from engine.view import View
from tables.display.faces import Faces, faces
from tables.display.fragment import Fragment
from tables.play.current_hand import CurrentHand

_PURPOSES = {
    Power.PEEK: phrase("See the next card"),
    Power.SWAP: phrase("Trade a card"),
    Power.ANCHOR: phrase("Cap a rival"),
    Power.SHIELD: phrase("Block an anchor"),
}
"""Phrases, as the engine's reasons are, so that they are worded only when the Carousel is drawn afresh."""


@dataclass(frozen=True)
class PowerButton:
    power: Power
    caption: str
    is_usable: bool = False


@dataclass(frozen=True)
class Powers(Fragment):
    template = "powers"
    buttons: tuple[PowerButton, ...] = ()
    decision: str = ""
    """Empty unless a power can be used, so that other players' actions do not redraw this."""
    own_cards: Faces = ()
    targets: tuple[tuple[int, str], ...] = ()
    peeked: Faces = ()
    is_peek_stale: bool = False


_NO_POWERS = Powers()


def powers(current: CurrentHand | None, seen: View | None) -> Powers:
    if current is None or seen is None or not seen.opening.carousel:
        return _NO_POWERS
    if seen.seat is None:
        return Powers(tuple(PowerButton(power, _PURPOSES[power]) for power in seen.opening.carousel))
    buttons = tuple(
        PowerButton(offer.power, offer.why_not or _PURPOSES[offer.power], not offer.why_not)
        for offer in seen.offers
    )
    rivals = [current.players[index] for index in seen.anchor_targets if seen.can_use(Power.ANCHOR)]
    peeked = seen.peeked if seen.peeked and seen.peeked.street == seen.street else None
    return Powers(
        buttons=buttons,
        decision=current.decision if any(button.is_usable for button in buttons) else "",
        own_cards=faces(seen.cards) if seen.can_use(Power.SWAP) else (),
        targets=tuple((rival.position, rival.name) for rival in rivals),
        peeked=faces([peeked.card]) if peeked else (),
        is_peek_stale=bool(peeked and peeked.is_stale),
    )
