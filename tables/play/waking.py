"""Who wakes a table for its deadline: a timer in this process, or a Celery task. The sweep makes up for either."""

from collections.abc import Callable
from datetime import datetime

from django.conf import settings

from accounts.plumbing import wake_ups
from accounts.plumbing.after_commit import after_commit
from tables.models import Table
from tables.play.live import LiveTable

PAUSES = (Table.Due.NEXT_HAND, Table.Due.DEALER)
"""They nearly always run to their end, and a task would cost more than the step that follows."""

Timer = Callable[[int, datetime], None]
_set_timer: Timer | None = None


def time_pauses_with(set_timer: Timer) -> None:
    """`set_timer(table_id, due_at)` will be called from any thread."""
    global _set_timer
    _set_timer = set_timer


def arrange(live: LiveTable) -> None:
    table = live.table
    if not (_set_timer and table.due_for in PAUSES and settings.QUEUES_WAKE_UPS):
        wake_ups.queue(table, "tables.tasks.wake", live.now, within=wake_ups.NEAR)
    elif table.due_at and table.wake_at != table.due_at:
        table.wake_at = table.due_at
        after_commit(_set_timer, table.pk, table.due_at)
