"""Each table as this process last committed it. The row may have changed since, so whoever uses one must check."""

from accounts.plumbing.latest import Latest
from tables.play.live import LiveTable

MAX_TABLES = 1000

_tables: Latest[LiveTable] = Latest(MAX_TABLES)


def recall(table_id: int) -> LiveTable | None:
    return _tables.get(table_id)


def keep(live: LiveTable) -> None:
    if live.current:
        _tables.keep(live.table.id, live)
    else:
        forget(live.table.id)


def forget(table_id: int) -> None:
    _tables.forget(table_id)
