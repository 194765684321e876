"""Who may direct what."""

from accounts.models import User
from tournaments.models import Tournament


def is_site_director(user: User | None) -> bool:
    """In the Directors group, or given its permission in another way."""
    return user is not None and user.has_perm("tournaments.direct")


def can_direct(user: User | None, tournament: Tournament) -> bool:
    """The group directs public tournaments, and a private one's creator directs that."""
    if tournament.is_private:
        return user is not None and (user.pk == tournament.creator_id or user.is_superuser)
    return is_site_director(user)
