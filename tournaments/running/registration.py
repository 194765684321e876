"""A player's requests of a tournament: registering, unregistering and re-entering."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from tournaments.models import Answer, Entry, StandingEvent, Tournament
from tournaments.models.entry import PAID_IN
from tournaments.running import entries, recurrence, term_changes
from tournaments.running.change import changing
from tournaments.running.knock_outs import catch_up_places
from tournaments.running.live import LiveEvent
from tournaments.running.permissions import require_entrant


def seconds_until_bots(tournament: Tournament) -> int | None:
    """The wait for bots after the first registration. In a private or scheduled event they come at the start."""
    if not tournament.bots_fill or tournament.is_private or tournament.is_scheduled:
        return None
    return 30 if tournament.creator_id else 8


def register(
    *, tournament_id: int, user: User, entry_shown: int | None = None, terms_shown: str = ""
) -> None:
    """Register a player. `terms_shown` is the `fingerprint` of the terms on their page."""
    with changing(tournament_id) as event:
        _register(event, user, entry_shown, terms_shown)


def join_standing(
    *, standing: StandingEvent, user: User, entry_shown: int | None = None, terms_shown: str = ""
) -> Tournament:
    """Register for a standing event's open copy, or for the next one if that fills first."""
    while True:
        with changing(recurrence.open_copy(standing).pk) as event:
            if event.tournament.is_registering:
                if not event.entries.filter(user=user).exists():
                    _register(event, user, entry_shown, terms_shown)
                return event.tournament


def unregister(*, tournament_id: int, user: User) -> None:
    with changing(tournament_id) as event:
        entry = entries.entry_of(event, user)
        if event.tournament.is_over:
            raise Refused(_("The tournament is over."))
        if not event.tournament.is_registering:
            raise Refused(
                _("It is too late to unregister: registration is final once the tournament starts.")
            )
        entries.withdraw(event, entry)
        if event.tournament.club_id:
            Answer.objects.filter(
                evening__tournament=tournament_id, member__user=user, reply=Answer.Reply.YES
            ).delete()


def re_enter(*, tournament_id: int, user: User) -> None:
    with changing(tournament_id) as event:
        require_entrant(user, event.tournament)
        catch_up_places(event)
        entries.add_again(event, entries.entry_of(event, user))


def stay_out(*, tournament_id: int, user: User) -> None:
    """Decide against a rebuy or a re-entry, so that nobody waits. They can still re-enter while that is open."""
    with changing(tournament_id) as event:
        catch_up_places(event)
        if event.entries.filter(user=user, decides_by__isnull=False).update(decides_by=None):
            event.tell(user.pk)


def credits_in_entries(user_id: int, **kwargs: Any) -> int:
    unfinished = Entry.objects.filter(user_id=user_id, tournament__ended_at=None).entered()
    for_credits = unfinished.filter(tournament__is_for_chips=False)
    return int(for_credits.aggregate(paid=Sum(PAID_IN, default=0))["paid"])


def _register(event: LiveEvent, user: User, entry_shown: int | None, terms_shown: str) -> None:
    """Register, unless the terms have been edited since the player read them."""
    tournament = event.tournament
    require_entrant(user, tournament)
    if entry_shown not in (None, tournament.entry):
        raise Refused(
            fill(
                _("The entry has just changed to {entry:,}. You are not registered yet."),
                entry=tournament.entry,
            )
        )
    if tournament.entries.filter(user=user, was_removed=True).exists():
        raise Refused(_("The director has removed you from this tournament."))
    if event.entries.filter(user=user).exists():
        raise Refused(_("You have registered already."))
    missed = term_changes.changed_since(terms_shown, tournament) if terms_shown else []
    if news := " ".join(term_changes.new_values(tournament, term_changes.OF_PLAY.intersection(missed))):
        raise Refused(
            fill(_("The conditions have just changed. {news} You are not registered yet."), news=news)
        )
    entries.add(event, user=user)
    if (seconds := seconds_until_bots(tournament)) and not tournament.starts_at:
        tournament.starts_at = event.now + timedelta(seconds=seconds * settings.PACE)
