"""Calling off a planned evening of either kind."""

from django.db import transaction

from accounts.models import User
from tournaments.clubs.evenings import cash_nights
from tournaments.models import Evening, Tournament
from tournaments.running import directing
from tournaments.running.change import lock_tournament
from tournaments.running.permissions import require_director


def call_off(*, evening: Evening, by: User, stop_repeating: bool = False) -> None:
    if evening.tournament_id is None:
        cash_nights.call_off(evening=evening, by=by, stop_repeating=stop_repeating)
        return
    with transaction.atomic():
        # `cancel` would also end one that has started since the manager looked.
        require_director(by, lock_tournament(evening.tournament_id), Tournament.Status.REGISTERING)
        directing.cancel(tournament_id=evening.tournament_id, by=by, stop_repeating=stop_repeating)
