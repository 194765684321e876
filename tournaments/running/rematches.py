"""Playing a small private tournament again, on the same terms."""

from dataclasses import replace
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts import clock
from accounts.models import Member, User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables.models import RemovedGame
from tournaments.models import Rematch, Tournament
from tournaments.running import registration, scheduling, term_changes
from tournaments.running.permissions import can_direct, is_site_director
from tournaments.running.terms import Terms

MAX_PLAYERS = 30
"""Of a larger field, too few are still there at the end for it to be the same game."""
MINUTES_TO_JOIN = 5
"""Before the rematch of a scheduled event starts. A Sit & Go starts when it is full."""


def rematch_of(tournament: Tournament) -> Rematch | None:
    """One that was cancelled makes room for another."""
    live = Rematch.objects.exclude(tournament__status=Tournament.Status.CANCELLED)
    return live.filter(of=tournament).select_related("tournament__creator").first()


def is_invited(user: User | None, tournament: Tournament) -> bool:
    """Whether they may know of its rematch. A private code is kept from spectators, and from whoever was removed."""
    if user is None or tournament.status != Tournament.Status.FINISHED or not tournament.is_private:
        return False
    played = tournament.entries.entered().filter(user=user, was_removed=False)
    return played.exists() or can_direct(user, tournament)


def why_not_open(user: User, tournament: Tournament) -> str | None:
    """Why somebody who is invited cannot open it."""
    if tournament.entries.entered().count() > MAX_PLAYERS:
        return _("This tournament is too large for a rematch.")
    if tournament.club_id and not Member.objects.of(user).managers().filter(club=tournament.club_id).exists():
        return _("Only the club’s managers can open a rematch.")
    if tournament.guarantee and not is_site_director(user):
        return _("Only the site's directors can guarantee a pool.")
    if RemovedGame.among(tournament.rotation.keys):
        return _("One of its games has been removed from the site.")
    return None


def open_rematch(*, tournament: Tournament, by: User) -> Rematch:
    """Its rematch, which is opened, with `by` as its host, unless there is one."""
    if not is_invited(by, tournament):
        raise Refused(_("A rematch is for the players of a private tournament that has finished."))
    if (rematch := rematch_of(tournament)) is None:
        if reason := why_not_open(by, tournament):
            raise Refused(reason)
        try:
            with transaction.atomic():
                return _open(tournament, by)
        except IntegrityError:
            # Somebody else may have opened it first. The tournament that was made here is rolled back.
            if (rematch := rematch_of(tournament)) is None:
                raise
    if not Tournament.objects.open_to(by).filter(pk=rematch.tournament_id).exists():
        raise Refused(_("This tournament is for the members of a club."))
    return rematch


def join(*, rematch: Rematch, user: User) -> None:
    """Register, unless its terms are no longer those that were played. A second tap does nothing."""
    entered = rematch.tournament.entries.entered().filter(user=user)
    try:
        registration.register(tournament_id=rematch.tournament_id, user=user, terms_shown=rematch.terms)
    except Refused:
        if not entered.exists():
            raise


def is_as_opened(rematch: Rematch) -> bool:
    return not term_changes.OF_PLAY.intersection(
        term_changes.changed_since(rematch.terms, rematch.tournament)
    )


def _open(tournament: Tournament, by: User) -> Rematch:
    starts_at = clock.now() + timedelta(minutes=MINUTES_TO_JOIN) if tournament.is_scheduled else None
    again = replace(
        Terms.of(tournament), starts_at=starts_at, repeats=Tournament.Repeats.NEVER, local_time=None
    )
    # A game that nobody planned must not move a club's season.
    made = scheduling.schedule(by=by, conditions=again, counts=False)
    Rematch.objects.filter(of=tournament, tournament__status=Tournament.Status.CANCELLED).delete()
    rematch = Rematch.objects.create(of=tournament, tournament=made, terms=term_changes.fingerprint(made))
    after_commit(broadcast.changed, tournament.topic)
    for user_id in tournament.entries.entered().exclude(user=None).values_list("user", flat=True):
        after_commit(broadcast.changed, broadcast.user_group(user_id))
    return rematch
