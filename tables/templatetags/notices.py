"""The tag that shows a user's notices on every page."""

from typing import Any

from django import template

from accounts.visitors import visitor
from tables.notices import notices_for

register = template.Library()


@register.inclusion_tag("layout/notices.html", takes_context=True)
def notices(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    user = visitor(request) if request else None
    here = context.get("here") or (request.path if request else "")
    return {"here": here, "notices": notices_for(user, here=here) if user else []}
