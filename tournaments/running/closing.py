"""Closing late registration, and fixing the prizes once nothing more can go into the pool."""

from django.db.models import Q

from tournaments.models import Tournament
from tournaments.running import prizes, purchases, re_entry_wait
from tournaments.running.live import LiveEvent, Logged


def close_if_prizes_are_reached(event: LiveEvent, field: prizes.Field) -> None:
    """With only prize places left, everything closes, once nobody is deciding whether to rebuy or re-enter."""
    tournament = event.tournament
    tournament.waits_until = None
    if tournament.prizes is None and prizes.are_reached(tournament, field):
        tournament.waits_until = re_entry_wait.last_deadline(event)
        if not tournament.waits_until:
            close_everything(event, field)


def close_by_level(event: LiveEvent, field: prizes.Field) -> None:
    """Close registration after its last level, and fix the prizes if rebuys and the add-on have closed too."""
    tournament = event.tournament
    if tournament.prizes is not None:
        return
    if not (tournament.has_closed_registration or tournament.level_number > tournament.late_levels):
        return
    if not _can_still_buy(event):
        close_everything(event, field)
    elif not tournament.has_closed_registration:
        tournament.has_closed_registration = True
        event.entries.filter(is_deciding=False, decides_by__isnull=False).update(decides_by=None)
        if tournament.late_levels:
            event.log(Logged.LATE_REGISTRATION_CLOSED)


def close_everything(event: LiveEvent, field: prizes.Field) -> None:
    tournament = event.tournament
    prizes.fix_prizes(event, field)
    if tournament.late_levels and not tournament.has_closed_registration:
        event.log(Logged.REGISTRATION_CLOSED, pool=sum(tournament.prizes))
    elif tournament.rebuy_levels:
        event.log(Logged.PRIZES_FIXED, pool=sum(tournament.prizes))
    if tournament.rebuy_levels:
        purchases.drop_requests(event)
        event.tell_players_in()
    tournament.has_closed_registration, tournament.rebuy_stage = True, Tournament.RebuyStage.CLOSED
    tournament.last_rebuy_tables = tournament.waits_until = None


def _can_still_buy(event: LiveEvent) -> bool:
    tournament = event.tournament
    if not tournament.rebuy_levels:
        return False
    if tournament.rebuy_stage != Tournament.RebuyStage.CLOSED or tournament.last_rebuy_tables:
        return True
    return event.entries.filter(purchases.WANTS_CHIPS | Q(is_deciding=True)).exists()
