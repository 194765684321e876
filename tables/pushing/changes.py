"""After each commit: compare the table's scenes before and after, and broadcast the fragments that differ.

An error here loses only the push. The move stands, and each socket fetches the whole table when it finds itself behind.
"""

from threading import Lock
from typing import Any

from accounts.models.clubs import topic_of
from accounts.plumbing import broadcast
from tables.display.log import event_line, log_html
from tables.display.scene import Fragments, Scene, scene
from tables.play.live import LiveTable

MAX_CACHED_SCENES = 500

_scenes: dict[int, tuple[int, Scene]] = {}
"""By table id, the version and scene that this process pushed last. The next push need not work it out again."""
_caching = Lock()


def push_change(live: LiveTable, **kwargs: Any) -> None:
    table = live.table
    before, after = _scene_before(live), scene(live)
    _cache(table.pk, table.version, after)
    lines = [*map(event_line, live.events), *(after.log.lines(since=before.log) if after.log else ())]
    log = f'<ol id="log" data-append>{log_html(lines)}</ol>' if lines else ""
    # Whoever sat down or left has the table turned round, and so needs all of it.
    moved = {user_id for user_id, _ in before.positions.items() ^ after.positions.items()}
    message = {
        "type": "push",
        "version": table.version,
        "public": _changed(before.public, after.public) + log,
        "private": _changed_for_each(before.private, after.private, moved),
        "redraw": list(moved),
        "code": after.code,
        "audience": None if after.allows_spectators else list(filter(after.may_watch, after.positions)),
    }
    if after.for_managers:
        message["for_managers"] = _changed_for_each(before.for_managers, after.for_managers, moved)
    broadcast.send(broadcast.table_group(table.pk), message)
    if before.listing != after.listing:
        if not table.is_private:
            broadcast.changed(broadcast.LOBBY)
        if table.club_id and table.is_cash:
            broadcast.changed(topic_of(table.club_id))
        for user_id in moved:
            broadcast.changed(broadcast.user_group(user_id))


def _scene_before(live: LiveTable) -> Scene:
    version, cached = _scenes.get(live.table.pk, (None, None))
    if cached and (version, cached.code) == (live.table.version - 1, live.table.code):
        return cached
    return scene(live.as_loaded())


def _cache(table_id: int, version: int, shown: Scene) -> None:
    with _caching:
        _scenes.pop(table_id, None)
        _scenes[table_id] = (version, shown)
        if len(_scenes) > MAX_CACHED_SCENES:
            del _scenes[next(iter(_scenes))]


def _changed_for_each(
    before: dict[int, Fragments], after: dict[int, Fragments], moved: set[int]
) -> dict[str, str]:
    return {
        str(user_id): _changed(before[user_id], parts)
        for user_id, parts in after.items()
        if user_id not in moved
    }


def _changed(before: Fragments, after: Fragments) -> str:
    return "".join(part.render() for name, part in after.items() if part != before.get(name))
