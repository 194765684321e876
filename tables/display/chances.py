"""Each hand's chance while an all-in is dealt out, worked out from the cards that everybody can see."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from engine.equity import Equities, Spot, spot_of
from engine.hand import Phase
from engine.view import View
from tables.shared_equities import public_equities

_CARDS_TO_COME = (Phase.VOTE, Phase.DEAL, Phase.EXTRA_CARD)


@dataclass(frozen=True)
class Share:
    """The part of a pot that a hand takes on average: its chance of winning, with ties and halves as fractions."""

    percent: int
    is_exact: bool
    """Whether 0 or 100 is certain, and not just the nearest figure."""

    @classmethod
    def of(cls, fraction: float, *, is_counted: bool) -> "Share":
        return cls(round(100 * fraction), is_counted and fraction in (0, 1))

    def __str__(self) -> str:
        if self.is_exact or 0 < self.percent < 100:
            return f"{self.percent}%"
        return ">99%" if self.percent else "<1%"


@dataclass(frozen=True)
class Chance:
    main: Share
    side: Share | None
    """Of all the side pots that the hand must beat somebody for."""
    is_best: bool
    is_split: bool
    """The pot goes in halves, so the figure is better called a share than a chance."""

    @property
    def spoken(self) -> str:
        if self.side is None:
            words = _("expected share {main}") if self.is_split else _("chance {main}")
        elif self.is_split:
            words = _("expected share {main} of the main pot, {side} on the side")
        else:
            words = _("chance {main} for the main pot, {side} on the side")
        return fill(words, main=str(self.main), side=str(self.side))


def chances(seen: View) -> dict[int, Chance]:
    """By index in the hand. There are none until the hands are face up, and none once the last card is out."""
    if not seen.is_turned_up or seen.phase not in _CARDS_TO_COME:
        return {}
    assert seen.seat is None, "A player's own view knows cards that the others must not learn of."
    spot = spot_of(seen)
    found = public_equities(spot)
    main = {seat: Share.of(found.by_pot[0][seat], is_counted=found.is_exact) for seat in spot.live}
    best = max(share.percent for share in main.values())
    is_split = seen.game.is_hi_lo or len(seen.boards) > 1
    return {
        seat: Chance(share, _on_the_side(spot, found, seat), share.percent == best, is_split)
        for seat, share in main.items()
    }


def _on_the_side(spot: Spot, found: Equities, seat: int) -> Share | None:
    parts = [
        (pot.amount, shares[seat])
        for pot, shares in zip(spot.pots[1:], found.by_pot[1:], strict=True)
        if seat in pot.seats and len(pot.seats) > 1
    ]
    if not parts:
        return None
    fraction = sum(amount * share for amount, share in parts) / sum(amount for amount, _share in parts)
    return Share.of(fraction, is_counted=found.is_exact)
