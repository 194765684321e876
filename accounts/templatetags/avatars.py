"""Tags that draw an avatar, and the picker."""

from django import template
from django.utils.html import format_html

from accounts.avatars import NAMES, avatar_key
from accounts.models import User

register = template.Library()


@register.simple_tag
def avatar(user: User) -> str:
    return avatar_of(user.name, user.avatar)


@register.simple_tag
def avatar_of(name: str, chosen: str = "", is_bot: bool = False) -> str:
    return format_html('<i class="avatar is-{}" aria-hidden="true"></i>', avatar_key(name, chosen, is_bot))


@register.inclusion_tag("accounts/avatar_picker.html", takes_context=True)
def avatar_picker(context: template.Context, user: User) -> dict[str, object]:
    return {
        "names": NAMES,
        "own": avatar_key(user.name, user.avatar),
        "csrf_token": context.get("csrf_token"),
    }
