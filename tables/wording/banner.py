"""The words of a tournament table's banner, and of its reason for waiting."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.languages.numbers import chips, ordinal
from accounts.languages.words import fill, listed
from tables.banner import BannerFacts, Countdown, Waiting
from tables.models import Seat

_COUNTDOWNS = {
    Countdown.START: _("Starts in"),
    Countdown.NEXT_LEVEL: pgettext_lazy("countdown", "Next level"),
    Countdown.BREAK: pgettext_lazy("countdown", "Break"),
    Countdown.RE_ENTRY: _("Re-entry"),
    Countdown.REBUY: pgettext_lazy("countdown", "Rebuy"),
    Countdown.DEAL: pgettext_lazy("countdown", "Deal"),
    Countdown.CANCELLATION: _("Cancelled in"),
}
_WAITING = {
    Waiting.START: _("The tournament is about to start."),
    Waiting.SPIN: _("You play for {pool:,} credits."),
    Waiting.MAINTENANCE: _("Paused for maintenance. Your chips are safe."),
    Waiting.RE_ENTRY: _("Waiting for those who are out to decide on re-entry."),
    Waiting.REBUY: _("Waiting for a decision on a rebuy."),
    Waiting.ADD_ON: _("On a break for the add-on."),
    Waiting.DEAL: _("Waiting for the answers to a deal."),
    Waiting.PAUSE: _("The director has paused the tournament."),
    Waiting.LIMITED_PAUSE: _(
        "The director has paused the tournament. After 24 hours of pauses, it is cancelled."
    ),
    Waiting.BREAK: _("On a break."),
    Waiting.BREAK_TO_COME: _("The break starts when every table has finished."),
    Waiting.HAND_FOR_HAND: _("Hand-for-hand: waiting for the other tables."),
    Waiting.HAND_FOR_HAND_FAULT: _(
        "Hand-for-hand: waiting for the director to resume a table that an error has paused."
    ),
    Waiting.FAULT: _("Waiting for the director to resume a table that an error has paused."),
    Waiting.BALANCING: _("Waiting for a hand to end at another table, so that the tables can be evened out."),
    Waiting.BROKEN_UP: _("This table has been broken up."),
    Waiting.CANCELLED: _("The tournament is cancelled."),
    Waiting.WON: _("Won by {names}."),
}


@dataclass(frozen=True, kw_only=True)
class BannerWords:
    url: str = ""
    figures: tuple[tuple[str, str], ...] = ()
    """Each a label and a value."""
    countdown: str = ""
    ends_at: str | None = None
    announcement: str = ""
    ranks: Mapping[str, str] = field(default_factory=dict)
    headline: str = ""
    waiting: str = ""
    roomy_figures: tuple[tuple[str, str], ...] = ()
    """Those that a phone has no room for."""
    facts: BannerFacts = field(default_factory=lambda: BannerFacts(url=""))
    """For what is shown of each seat."""

    def figures_for(self, seat_id: int) -> tuple[tuple[str, str], ...]:
        rank = self.ranks.get(str(seat_id))
        return (*self.figures, (pgettext("banner", "Your rank"), rank)) if rank else self.figures


def banner_words(stored: Mapping[str, Any]) -> BannerWords:
    if (facts := BannerFacts.load(stored)) is None:
        return _as_release_1_stored_it(stored)
    return BannerWords(
        url=facts.url,
        figures=_figures(facts) if facts.level else (),
        countdown=str(_COUNTDOWNS[Countdown(facts.countdown)]) if facts.ends_at else "",
        ends_at=facts.ends_at,
        announcement=facts.announcement,
        ranks={seat_id: ordinal(rank) for seat_id, rank in facts.ranks.items()},
        headline=f"×{chips(facts.multiplier)}" if facts.waiting == Waiting.SPIN else "",
        waiting=_why_waiting(facts) if facts.waiting else "",
        roomy_figures=(
            (gettext("Rebuys until"), fill(gettext("Level {level} ends"), level=facts.rebuy_levels)),
        )
        if facts.rebuy_levels
        else (),
        facts=facts,
    )


def _figures(facts: BannerFacts) -> tuple[tuple[str, str], ...]:
    prize = (pgettext("banner", "Next prize"), f"{chips(facts.next_prize)} ({ordinal(facts.next_place)})")
    if facts.is_pool_growing:
        prize = (pgettext("banner", "Prize pool"), chips(facts.pool))
    return (
        (gettext("Level"), str(facts.level)),
        (gettext("Players"), f"{chips(facts.left)}/{chips(facts.players)}"),
        (pgettext("banner", "Average"), chips(facts.average_stack)),
        *([prize] if facts.next_place else []),
    )


def _why_waiting(facts: BannerFacts) -> str:
    winners = Seat.objects.select_related("user").in_bulk(facts.winners) if facts.winners else {}
    names = listed(winners[pk].name for pk in facts.winners) if winners else ""
    return fill(_WAITING[Waiting(facts.waiting)], pool=facts.pool, names=names)


def _as_release_1_stored_it(stored: Mapping[str, Any]) -> BannerWords:
    countdown, ends_at = stored.get("clock") or ("", None)
    return BannerWords(
        figures=tuple(map(tuple, stored.get("facts", ()))),
        countdown=countdown,
        ends_at=ends_at,
        **{
            key: stored[key]
            for key in ("url", "announcement", "ranks", "headline", "waiting")
            if key in stored
        },
    )
