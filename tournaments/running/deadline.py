"""When a tournament must next be woken."""

from datetime import datetime

from django.db.models import Min

from tournaments.models import Tournament
from tournaments.running import pause_limit


def next_deadline(tournament: Tournament) -> datetime | None:
    if tournament.is_in_maintenance or tournament.is_over:
        return None
    if tournament.is_registering:
        return tournament.starts_at or tournament.lapses_at
    deadlines = [tournament.hold_ends_at, tournament.level_ends_at, pause_limit.cancels_at(tournament)]
    deadlines.append(tournament.figures_due_at)
    if not tournament.stopped_at:
        deadlines += [tournament.waits_until, tournament.deal_ends_at, _first_rebuy_deadline(tournament)]
    return min(filter(None, deadlines), default=None)


def _first_rebuy_deadline(tournament: Tournament) -> datetime | None:
    if not tournament.rebuys or tournament.prizes is not None:
        return None
    first: datetime | None = tournament.entries.filter(is_deciding=True).aggregate(at=Min("decides_by"))["at"]
    return first
