"""How long a private event can stand paused before it is cancelled: 24 hours, or a month if it is for chips only.

With credits at stake, pauses add up, with the breaks that the director calls or lengthens, until an hour of play
comes between two of them. Otherwise a host could hold everybody's entry by resuming for one hand a day.
"""

from datetime import datetime, timedelta

from tournaments.models import Tournament
from tournaments.running.live import LiveEvent

MAX_PAUSED = timedelta(hours=24)
MAX_ADJOURNED = timedelta(days=31)
PLAY_THAT_RESETS = timedelta(hours=1)


def applies_to(tournament: Tournament) -> bool:
    """Whether the limit of 24 hours does."""
    return tournament.is_private and tournament.has_credits_at_stake


def cancels_at(tournament: Tournament) -> datetime | None:
    """When the tournament is cancelled, unless play resumes first."""
    if tournament.paused_since and tournament.is_running and tournament.is_for_chips:
        return tournament.paused_since + MAX_ADJOURNED
    if tournament.paused_since and tournament.is_running and applies_to(tournament):
        return tournament.paused_since + MAX_PAUSED - tournament.paused_before
    return None


def time_left(tournament: Tournament, now: datetime) -> timedelta:
    """The time allowed for the pause under way, or else for one that begins now."""
    if tournament.paused_since:
        return MAX_PAUSED - tournament.paused_before - (now - tournament.paused_since)
    if tournament.resumed_at and now - tournament.resumed_at >= PLAY_THAT_RESETS:
        return MAX_PAUSED
    return MAX_PAUSED - tournament.paused_before


def start_counting(event: LiveEvent) -> None:
    tournament = event.tournament
    tournament.paused_before = MAX_PAUSED - time_left(tournament, event.now)
    tournament.paused_since = event.now


def stop_counting_if_resumed(event: LiveEvent) -> None:
    tournament = event.tournament
    if tournament.paused_since and not (tournament.is_paused or tournament.is_on_break):
        tournament.paused_before += event.now - tournament.paused_since
        tournament.paused_since, tournament.resumed_at = None, event.now
