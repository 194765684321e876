"""The site's maintenance mode, in which a tournament neither starts, nor deals, nor runs a clock."""

from accounts import site
from tournaments.running import level_clock
from tournaments.running.live import LiveEvent, Logged


def follow_setting(event: LiveEvent) -> None:
    """Apply the maintenance setting. It is apart from the director's pause, so that neither ends the other."""
    tournament = event.tournament
    was_on = tournament.is_in_maintenance
    if tournament.is_over or site.is_in_maintenance(believed=was_on) == was_on:
        return
    tournament.is_in_maintenance = not was_on
    if not tournament.is_running:
        return
    level_clock.stop_or_start(event)
    event.log(Logged.MAINTENANCE_OVER if was_on else Logged.MAINTENANCE)
