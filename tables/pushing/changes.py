"""After each commit: compare the table's scenes before and after, and broadcast the fragments that differ.

There is one message for each language in which the table is being read, whatever that of whoever made the change.
An error here loses only the push. The move stands, and each socket fetches the whole table when it finds itself behind.
"""

from threading import Lock
from typing import Any

from django.conf import settings
from django.utils import translation

from accounts.models.clubs import topic_of
from accounts.plumbing import broadcast
from tables.display.log import event_line, log_html
from tables.display.scene import Fragments, Scene, positions_at, scene
from tables.models import Table
from tables.play.live import LiveTable
from tables.pushing import readers

MAX_CACHED_SCENES = 500

_Scenes = dict[tuple[str, frozenset[int] | None], Scene]
"""By language, and the viewers that it was made for."""

_scenes: dict[int, tuple[int, _Scenes]] = {}
"""By table id, the version and scenes that this process pushed last. The next push need not work them out again."""
_caching = Lock()


def push_change(live: LiveTable, **kwargs: Any) -> None:
    table = live.table
    wanted = readers.by_language(table, positions_at(live)) or {settings.LANGUAGE_CODE: None}
    version, cached = _scenes.get(table.pk, (None, {}))
    shown: _Scenes = {}
    for key in wanted.items():
        language, viewers = key
        with translation.override(language):
            before = cached.get(key) if version == table.version - 1 else None
            if not before or before.code != table.code:
                before = scene(live.as_loaded(), viewers)
            after = shown[key] = scene(live, viewers)
            message = _message(live, before, after)
        message.update(language=language, languages=list(wanted))
        broadcast.send(broadcast.table_group(table.pk), message)
    _cache(table.pk, table.version, shown)
    if before and before.listing != after.listing:
        _tell_lists(table, message["redraw"])


def html_for(
    message: broadcast.Message, *, language: str, viewer: str, may_watch: bool, is_manager: bool
) -> str | None:
    """One socket's share of a push. None if it has none: its lease has lapsed, or its user has moved."""
    if message["language"] != language or viewer not in message["private"]:
        return None
    html: str = message["public"] * may_watch + message["private"][viewer]
    return html + message["for_managers"][viewer] if is_manager else html


def _message(live: LiveTable, before: Scene, after: Scene) -> broadcast.Message:
    lines = [*map(event_line, live.events), *(after.log.lines(since=before.log) if after.log else ())]
    log = f'<ol id="log" data-append>{log_html(lines)}</ol>' if lines else ""
    # Whoever sat down or left has the table turned round, and so needs all of it.
    moved = {user_id for user_id, _ in before.positions.items() ^ after.positions.items()}
    message = {
        "type": "push",
        "version": live.table.version,
        "public": _changed(before.public, after.public) + log,
        "private": _changed_for_each(before.private, after.private, moved),
        "redraw": list(moved),
        "code": after.code,
        "audience": None if after.allows_spectators else list(filter(after.may_watch, after.positions)),
    }
    if after.for_managers:
        message["for_managers"] = _changed_for_each(before.for_managers, after.for_managers, moved)
    return message


def _tell_lists(table: Table, moved: list[int]) -> None:
    if not table.is_private:
        broadcast.changed(broadcast.LOBBY)
    if table.club_id and table.is_cash:
        broadcast.changed(topic_of(table.club_id))
    for user_id in moved:
        broadcast.changed(broadcast.user_group(user_id))


def _cache(table_id: int, version: int, shown: _Scenes) -> None:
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
