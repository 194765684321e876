"""Reading a table's recent chat."""

from dataclasses import dataclass

from accounts.friends import muting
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
        muted = tuple(muting.mutes_by(access.user).values_list("target", flat=True)) if access.user else ()
        shown = ChatMessage.objects.filter(table=access.table).exclude(author__in=muted)
        return cls(tuple(shown.select_related("author").order_by("-pk")[:MAX_SHOWN])[::-1], muted)
