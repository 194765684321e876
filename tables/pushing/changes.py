"""After each commit: compare the table's scenes before and after, and broadcast what differs.

One message has it in each language in which the table is being read, whatever that of whoever made the change.
An error here loses only the push. The move stands, and each socket fetches the whole table when it finds itself behind.
"""

from collections.abc import Hashable, Iterable
from contextlib import nullcontext
from typing import Any, NamedTuple

from django.conf import settings
from django.utils import translation

from accounts.models.clubs import topic_of
from accounts.plumbing import broadcast
from accounts.plumbing.latest import Latest
from tables.display.fragment import Fragments
from tables.display.log import event_line, log_html
from tables.display.memo import Memos
from tables.display.scene import WATCHERS, Scene, scene_on
from tables.display.stage import Stage
from tables.models import Table
from tables.play.live import LiveTable
from tables.play.remembered import MAX_TABLES
from tables.pushing import readers
from tables.pushing.differences import Differences, changed

_Readers = dict[str, frozenset[int] | None]
"""By language, the viewers who read it. None is everybody."""


class _Pushed(NamedTuple):
    """What this process pushed last for one table. The next push need not work it out again."""

    version: int
    code: str
    readers: _Readers
    scenes: dict[str, Scene]
    memos: Memos
    frames: dict[str, Hashable]
    """Of the chairs that it has sent whole. A name can change with no push, so pages may lack any other."""


_pushed: Latest[_Pushed] = Latest(MAX_TABLES)


def push_change(live: LiveTable, **kwargs: Any) -> None:
    table, last = live.table, _pushed.get(live.table.pk)
    stage, frames = Stage(live, last.memos if last else None), dict(last.frames) if last else {}
    wanted = readers.by_language(table, stage.positions) or {settings.LANGUAGE_CODE: None}
    if last and (last.version, last.code, last.readers) == (table.version - 1, table.code, wanted):
        earlier = last.scenes
    else:
        earlier = _scenes_of(Stage(live.as_loaded(), stage.memos), wanted, stage.positions)
    before = next(iter(earlier.values()))
    # Whoever sat down or left has the table turned round, and so needs all of it.
    moved = {user_id for user_id, _ in before.positions.items() ^ stage.positions.items()}
    felt = Differences(before.felt, stage.felt, frames)
    hand_lines = stage.log.lines(since=before.log) if stage.log else []
    scenes, drawn = {}, {}
    active = translation.get_language()
    for language, viewers in wanted.items():
        with nullcontext() if language == active else translation.override(language):
            after = scenes[language] = scene_on(stage, language, viewers)
            lines = log_html([*map(event_line, live.events), *hand_lines])
            drawn[language] = _drawn(earlier[language], after, language, moved, felt.html(language), lines)
    message = {
        "type": "push",
        "version": table.version,
        "languages": drawn,
        "redraw": list(moved),
        "code": table.code,
        "audience": None if table.allows_spectators else list(filter(after.may_watch, after.positions)),
    }
    readers.send(table, message)
    _pushed.keep(table.id, _Pushed(table.version, table.code, wanted, scenes, stage.memos, frames))
    if before.listing != stage.listing:
        _tell_lists(table, list(moved))


def html_for(
    message: broadcast.Message, *, language: str, viewer: str, may_watch: bool, is_manager: bool
) -> str | None:
    """One socket's share of a push. None if it has none: its lease has lapsed, or its user has moved."""
    drawn = message["languages"].get(language)
    if drawn is None or viewer not in drawn["private"]:
        return None
    html: str = drawn["public"] * may_watch + drawn["private"][viewer]
    return html + drawn["for_managers"][viewer] if is_manager and "for_managers" in drawn else html


def _scenes_of(stage: Stage, wanted: _Readers, staying: Iterable[int]) -> dict[str, Scene]:
    scenes = {}
    for language, viewers in wanted.items():
        with translation.override(language):
            scenes[language] = scene_on(stage, language, {WATCHERS, *staying} if viewers is None else viewers)
    return scenes


def _drawn(
    before: Scene, after: Scene, language: str, moved: set[int], felt: str, lines: str
) -> dict[str, Any]:
    def for_each(old: dict[int, Fragments], new: dict[int, Fragments]) -> dict[str, str]:
        return {str(it): changed(old[it], parts, language) for it, parts in new.items() if it not in moved}

    drawn = {
        "public": felt + changed(before.worded, after.worded, language) + lines,
        "private": for_each(before.private, after.private),
    }
    if after.for_managers:
        drawn["for_managers"] = for_each(before.for_managers, after.for_managers)
    return drawn


def _tell_lists(table: Table, moved: list[int]) -> None:
    if not table.is_private:
        broadcast.changed(broadcast.LOBBY)
    if table.club_id and table.is_cash:
        broadcast.changed(topic_of(table.club_id))
    # A tournament tells its players itself, in one message.
    for user_id in () if table.is_tournament else moved:
        broadcast.changed(broadcast.user_group(user_id))
