"""Tags for where a user can invite friends, and is invited."""

from django import template

from accounts.models import User
from tables import codes
from tables.invites import destinations, inviting

register = template.Library()


@register.simple_tag
def tables_of(user: User) -> list[destinations.Place]:
    return destinations.tables_of(user)


@register.filter
def is_invited_to(user: User, code: str) -> bool:
    return inviting.waiting_for(user).filter(code=codes.read_code(code) or "").exists()
