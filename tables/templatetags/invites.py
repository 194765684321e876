"""Tags for where a user can invite friends, and is invited."""

from typing import Any

from django import template
from django.db.models import QuerySet

from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables import codes
from tables.invites import destinations, inviting
from tables.models import Invite

register = template.Library()


@register.simple_tag
def tables_of(user: User) -> list[destinations.Place]:
    return destinations.tables_of(user)


@register.filter
def is_invited_to(user: User, code: str) -> bool:
    code = codes.read_code(code) or ""
    return bool(_invitations(user.pk, code)) and inviting.waiting_for(user).filter(code=code).exists()


@compiled
def _invitations(user_id: int, code: str) -> QuerySet[Any, int]:
    return Invite.objects.filter(recipient=user_id, code=code).values_list("pk", flat=True)
