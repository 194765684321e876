"""Each table as this process last committed it. The row may have changed since, so whoever uses one must check."""

from threading import Lock

from tables.play.live import LiveTable

MAX_TABLES = 1000

_tables: dict[int, LiveTable] = {}
"""By id, the one that changed longest ago first."""
_changing = Lock()


def recall(table_id: int) -> LiveTable | None:
    return _tables.get(table_id)


def keep(live: LiveTable) -> None:
    with _changing:
        _tables.pop(live.table.pk, None)
        if live.current:
            _tables[live.table.pk] = live
        if len(_tables) > MAX_TABLES:
            del _tables[next(iter(_tables))]


def forget(table_id: int) -> None:
    with _changing:
        _tables.pop(table_id, None)
