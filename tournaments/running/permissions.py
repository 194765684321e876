"""Who may direct what."""

from accounts.models import User
from accounts.refusal import Refused
from tournaments.models import Tournament


def is_site_director(user: User | None) -> bool:
    """Whether the user is in the Directors group, or has its permission in another way."""
    return user is not None and user.has_perm("tournaments.direct")


def can_direct(user: User | None, tournament: Tournament) -> bool:
    """Whether the user directs it: the group directs public tournaments, and a private one's creator that one."""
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
        raise Refused("Only the tournament's director can do that.")
    if tournament.status not in statuses:
        stage = "has started" if tournament.is_running else "has not started"
        raise Refused(f"The tournament {'is over' if tournament.is_over else stage}.")


def require_impartial(user: User, tournament: Tournament, what: str) -> None:
    if not is_impartial(user, tournament):
        raise Refused(f"You are playing in this tournament, so you cannot {what} after the start.")
