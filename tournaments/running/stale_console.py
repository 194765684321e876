"""Keeping a console step from being taken twice, or from a page that is out of date."""

from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.plumbing.request_keys import request_key
from accounts.refusal import Refused
from tournaments.models import Tournament
from tournaments.running.change import lock_tournament
from tournaments.running.prizes import are_paid_on_cancelling, field_of


def console_state(tournament: Tournament) -> str:
    """A summary of all that changes what a step would do. Each form carries it."""
    facts = (
        tournament.log_lines.filter(director__isnull=False).count(),
        tournament.status,
        tournament.step,
        int(tournament.is_on_break),
        int(are_paid_on_cancelling(tournament, field_of(tournament))) + tournament.has_made_deal,
    )
    return ".".join(map(str, facts))


def take_once(
    step: Callable[[], None], *, tournament_id: int, state_shown: str, request: str, must_be_current: bool
) -> None:
    """Take a director's step, unless it is a repeat.

    `request` says who asks for what. The last one again, from the same page, does nothing.
    """
    key = request_key(state_shown, request)
    with transaction.atomic():
        tournament = lock_tournament(tournament_id)
        if tournament.last_step_key == key:
            return
        if must_be_current and not tournament.is_over and state_shown != console_state(tournament):
            raise Refused(
                _("The tournament has moved on since that page was drawn, so nothing was done. Look again.")
            )
        step()
        Tournament.objects.filter(pk=tournament_id).update(last_step_key=key)
