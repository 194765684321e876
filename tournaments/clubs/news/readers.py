"""Who may be told of a club's evenings away from the site, where no log-in is checked."""

from accounts.models import Member


def may_be_told(member: Member) -> bool:
    """A banned or deleted account is not active."""
    user = member.user
    return member.is_admitted and member.club.is_active and user.is_active and not user.is_suspended
