"""Whether a table's page that has only just been loaded may have missed anything before its socket opened.

Nearly none has. Asking here costs a tenth of what the page's own requests for its notices and chat would.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from accounts import site
from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables.models import ChatMessage
from tables.notices import notices_for

LOADING_TIME = timedelta(minutes=1)
"""The longest that it may have been from drawing the page to its socket's first attempt."""


def may_have_missed(user: User | None, *, table_id: int, code: str, connected_at: datetime) -> bool:
    """Of a page that shows no notice."""
    settings = site.current()
    if settings.announcement or settings.is_in_maintenance:
        return True
    # Whatever was said later has been pushed.
    if _said_between(table_id, connected_at - LOADING_TIME, connected_at):
        return True
    return user is not None and bool(notices_for(user, here=reverse("table", args=[code])))


@compiled
def _said_between(table_id: int, since: datetime, until: datetime) -> QuerySet[Any, int]:
    return ChatMessage.objects.filter(table=table_id, sent_at__range=(since, until)).values_list(
        "pk", flat=True
    )[:1]
