"""Who may direct what, and who may enter a club's tournament."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Member, User
from accounts.refusal import Refused
from tournaments.models import Tournament


def is_site_director(user: User | None) -> bool:
    """Whether the user is in the Directors group, or has its permission in another way."""
    return user is not None and user.has_perm("tournaments.direct")


def can_direct(user: User | None, tournament: Tournament) -> bool:
    """The group directs public tournaments, a club's managers the club's, and its creator any other."""
    if tournament.club_id:
        is_manager = Member.objects.of(user).managers().filter(club=tournament.club_id).exists()
        return is_manager or (user is not None and user.is_superuser)
    if tournament.is_private:
        return user is not None and (user.pk == tournament.creator_id or user.is_superuser)
    return is_site_director(user)


def can_remove_bots(user: User | None, tournament: Tournament) -> bool:
    """Only the site's directors can where the house has paid the bots' entries."""
    return tournament.is_for_chips or is_site_director(user)


def is_impartial(user: User | None, tournament: Tournament) -> bool:
    """False for a user with an entry, even one that is out, in a running tournament with credits at stake."""
    if not (user and tournament.is_running and tournament.has_credits_at_stake):
        return True
    return not tournament.entries.entered().filter(user=user).exists()


def require_director(user: User, tournament: Tournament, *statuses: Tournament.Status) -> None:
    if not can_direct(user, tournament):
        raise Refused(_("Only the tournament's director can do that."))
    if tournament.status not in statuses:
        if tournament.is_over:
            raise Refused(_("The tournament is over."))
        raise Refused(
            _("The tournament has started.")
            if tournament.is_running
            else _("The tournament has not started.")
        )


_PARTIAL = {
    "remove players": gettext_lazy(
        "You are playing in this tournament, so you cannot remove players after the start."
    ),
    "void a hand": gettext_lazy(
        "You are playing in this tournament, so you cannot void a hand after the start."
    ),
    "cancel it": gettext_lazy("You are playing in this tournament, so you cannot cancel it after the start."),
}


def require_impartial(user: User, tournament: Tournament, what: str) -> None:
    if not is_impartial(user, tournament):
        raise Refused(str(_PARTIAL[what]))


def can_enter(user_id: int, tournament: Tournament) -> bool:
    """False only for a club's tournament, and somebody who is not a member and has no pass."""
    return not tournament.club_id or Tournament.objects.admitting(user_id).filter(pk=tournament.pk).exists()


def require_entrant(user: User, tournament: Tournament) -> None:
    if not can_enter(user.pk, tournament):
        raise Refused(_("This tournament is for the members of a club."))
