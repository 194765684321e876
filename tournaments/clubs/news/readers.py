"""Who may be told of a club's evenings away from the site, where no log-in is checked, and in which language."""

from django.conf import settings

from accounts.languages.choice import is_offered
from accounts.models import Member


def may_be_told(member: Member) -> bool:
    """A banned or deleted account is not active."""
    user = member.user
    return member.is_admitted and member.club.is_active and user.is_active and not user.is_suspended


def language_for(member: Member, asked_in: str) -> str:
    """The language that the account has chosen, or else the one in which its mail or feed was asked for."""
    return member.user.language if is_offered(member.user.language) else offered_or_default(asked_in)


def offered_or_default(language: str) -> str:
    return language if is_offered(language) else settings.LANGUAGE_CODE
