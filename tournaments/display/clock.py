"""Where a tournament has got to, and what its clock counts down."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts import clock
from accounts.languages.words import fill
from engine.tournament.levels import Break, step_at
from tournaments.models import Entry, Tournament
from tournaments.running.level_clock import time_left


@dataclass(frozen=True)
class Countdown:
    label: str
    left: timedelta
    is_ticking: bool

    @property
    def left_ms(self) -> int:
        return max(0, round(self.left.total_seconds() * 1000))

    @property
    def is_long(self) -> bool:
        return self.left >= timedelta(hours=1)

    def __str__(self) -> str:
        if self.left.days > 1:
            days = round(self.left / timedelta(days=1))
            return fill(ngettext("{count} day", "{count} days", days), count=days)
        minutes, seconds = divmod(ceil(self.left_ms / 1000), 60)
        hours, minutes = divmod(minutes, 60)
        return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def stage(tournament: Tournament) -> str:
    if not tournament.is_running:
        return tournament.get_status_display()
    if tournament.is_stopped:
        return pgettext("a tournament is", "Paused")
    if tournament.deal_ends_at:
        return _("Deciding on a deal")
    if tournament.is_on_break:
        return _("Add-on break") if tournament.is_add_on_open else _("On a break")
    if tournament.is_held_up and tournament.waits_until:
        return _("Waiting for a decision") if tournament.rebuys else _("Waiting for re-entries")
    if tournament.is_held_up:
        return _("Held up by an error")
    if tournament.is_hand_for_hand:
        return _("Hand-for-hand")
    if tournament.is_late_registration_open:
        return _("Late registration")
    return _("Rebuys open") if tournament.is_rebuy_open else pgettext("a tournament is", "Running")


def countdown(tournament: Tournament) -> Countdown | None:
    now = clock.now()
    if tournament.is_stopped and tournament.hold_length is not None and not tournament.hold_ends_at:
        label = _("Break paused at") if tournament.is_on_break else _("Paused at")
        return Countdown(label, tournament.hold_length, is_ticking=False)
    if tournament.is_registering and tournament.starts_at:
        left = tournament.starts_at - now
        label = _("Starts in") if tournament.is_scheduled else _("Bots join in")
        return Countdown(label, left, is_ticking=left.days <= 1)
    if not tournament.is_running:
        return None
    if tournament.waits_until:
        label = _("Time to decide") if tournament.rebuys else _("Re-entry closes in")
        return _until(tournament, label, tournament.waits_until)
    if tournament.deal_ends_at:
        return time_to_answer(tournament)
    if tournament.hold_ends_at:
        label = _("First hand in") if tournament.hold == Tournament.Hold.START else _("Break ends in")
        return Countdown(label, tournament.hold_ends_at - now, is_ticking=True)
    if tournament.is_on_break:
        return Countdown(_("Break after this hand"), tournament.hold_length or timedelta(0), is_ticking=False)
    is_break_next = isinstance(step_at(tournament.structure, tournament.step + 1), Break)
    is_still = tournament.is_stopped or tournament.is_held_up
    label = _("Paused at") if is_still else _("Break in") if is_break_next else _("Next level in")
    return Countdown(label, time_left(tournament, now), is_ticking=bool(tournament.level_ends_at))


def time_to_decide(tournament: Tournament, entry: Entry) -> Countdown | None:
    """The countdown for a player to rebuy or re-enter, while their table or the event waits for the answer."""
    if not (entry.decides_by and (tournament.waits_until or entry.is_deciding)):
        return None
    deciding = _until(tournament, _("Time to decide"), entry.decides_by)
    return deciding if deciding.left else None


def time_to_answer(tournament: Tournament) -> Countdown | None:
    """The countdown of an open deal."""
    return (
        _until(tournament, _("Time for the deal"), tournament.deal_ends_at)
        if tournament.deal_ends_at
        else None
    )


def until_break(tournament: Tournament) -> Countdown | None:
    """The playing time until the next break that the structure lists."""
    left = time_left(tournament, clock.now())
    for step in tournament.structure[tournament.step + 1 :]:
        if isinstance(step, Break):
            return Countdown(_("Next break"), left, is_ticking=bool(tournament.level_ends_at))
        left += timedelta(minutes=step.minutes)
    return None


def _until(tournament: Tournament, label: str, deadline: datetime) -> Countdown:
    return Countdown(
        label, tournament.time_until(deadline, clock.now()), is_ticking=not tournament.stopped_at
    )
