"""Reading a table's recent chat."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import Mute
from accounts.plumbing.compiled import compiled
from tables.chat.access import Access
from tables.models import ChatMessage

MAX_SHOWN = 50


@dataclass(frozen=True)
class History:
    """A table's recent chat, for one reader."""

    lines: tuple[ChatMessage, ...] = ()
    """Oldest first."""
    muted: tuple[int, ...] = ()

    @classmethod
    def read(cls, access: Access) -> "History":
        if not access.can_read:
            return cls()
        muted = tuple(_muted_by(access.user.pk)) if access.user else ()
        return cls(tuple(_latest(access.table.pk, muted))[::-1], muted)


@compiled
def _muted_by(user_id: int) -> QuerySet[Mute, int]:
    return Mute.objects.filter(user=user_id).order_by("target").values_list("target", flat=True)


@compiled
def _latest(table_id: int, muted: Collection[int]) -> QuerySet[ChatMessage]:
    shown = ChatMessage.objects.filter(table=table_id).exclude(author__in=muted)
    return shown.select_related("author").order_by("-pk")[:MAX_SHOWN]
