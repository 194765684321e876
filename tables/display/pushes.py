"""Scenes as HTML: what changed, rendered once for the whole table, or everything for one viewer."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from threading import Lock
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from engine.commentary import Line
from tables.display.door import BEHIND_CLOSED_DOORS
from tables.display.layout import places
from tables.display.scene import QUEUED, WATCHERS, Fragments, Scene, scene
from tables.models import Table
from tables.play.live import LiveTable
from tables.sockets import broadcast

MOST_LINES = 500
"""Of the log in a whole table, which must fit in one message however long a raising war goes on."""
MOST_REMEMBERED = 500

_pushed: dict[int, tuple[tuple[str, int], Scene]] = {}
_remembering = Lock()


def last_pushed(table: Table) -> Scene | None:
    """What the table shows, if this process made its last push: it need not be worked out again."""
    moment, shown = _pushed.get(table.pk, (None, None))
    return shown if moment == (table.code, table.version) else None


def _remember(table_id: int, version: int, shown: Scene) -> None:
    with _remembering:
        _pushed.pop(table_id, None)
        _pushed[table_id] = ((shown.code, version), shown)
        if len(_pushed) > MOST_REMEMBERED:
            del _pushed[next(iter(_pushed))]


def push(live: LiveTable, version: int, before: Scene, after: Scene) -> None:
    _remember(live.table.pk, version, after)
    told = len(before.log) if before.hand_number == after.hand_number else 0
    lines = _log([*map(Line, live.notes), *after.log[told:]])
    log = format_html('<ol id="log" hx-swap-oob="beforeend">{}</ol>', lines) if lines else ""
    # Whoever sat down or left has the table turned round, and so needs all of it.
    moved = {user_id for user_id, _ in before.positions.items() ^ after.positions.items()}
    message = {
        "type": "push",
        "version": version,
        "public": _changed(before.public, after.public) + log,
        "private": {
            str(user_id): _changed(before.private[user_id], parts)
            for user_id, parts in after.private.items()
            if user_id not in moved
        },
        "redraw": list(moved),
        "code": after.code,
        "audience": None if after.allows_spectators else list(filter(after.may_watch, after.positions)),
    }
    broadcast.send(broadcast.table_group(live.table.pk), message)
    if before.listing != after.listing:
        if not live.table.is_private:
            broadcast.changed(broadcast.LOBBY)
        for user_id in moved:
            broadcast.changed(broadcast.user_group(user_id))


@dataclass(frozen=True)
class Whole:
    version: int
    code: str
    may_watch: bool
    html: str


def whole_tables(table_id: int, user_ids: Collection[int]) -> dict[int, Whole]:
    """All who only watch share one drawing."""
    live = LiveTable.read(table_id)
    now = scene(live)
    viewers = {user_id: user_id if user_id in now.positions else WATCHERS for user_id in user_ids}
    drawn = {}
    for viewer in set(viewers.values()):
        context = _drawing(live, now, viewer)
        html = render_to_string("table/whole.html", context)
        drawn[viewer] = Whole(live.table.version, live.table.code, context["may_watch"], html)
    return {user_id: drawn[viewer] for user_id, viewer in viewers.items()}


def drawing(live: LiveTable, user_id: int) -> dict[str, Any]:
    """The context of the templates that draw a whole table for one viewer."""
    return _drawing(live, scene(live), user_id)


def _drawing(live: LiveTable, now: Scene, user_id: int) -> dict[str, Any]:
    may_watch, position = now.may_watch(user_id), now.positions.get(user_id)
    public = now.public if may_watch else {"terms": now.public["terms"], **BEHIND_CLOSED_DOORS}
    parts = {
        name: part.render()
        for name, part in (public | now.private.get(user_id, now.private[WATCHERS])).items()
    }
    spots = places(live.table.size, max(0, position or 0)) if may_watch else []
    return {
        "table": live.table,
        "may_watch": may_watch,
        "role": "watching" if position is None else "queued" if position == QUEUED else "seated",
        "places": [(place.spot, parts[f"chair-{place.position}"]) for place in spots],
        "parts": parts,
        "log": _log((*now.log[:1], *now.log[1:][-MOST_LINES:]) if may_watch else ()),
    }


def refusal(text: str) -> SafeString:
    return format_html('<p id="refusal">{}</p>', text)


def _changed(before: Fragments, after: Fragments) -> str:
    return "".join(part.render() for name, part in after.items() if part != before.get(name))


def _log(lines: Iterable[Line]) -> SafeString:
    heading = SafeString(' class="heading"')
    return format_html_join(
        "", "<li{}>{}</li>", ((heading if line.is_heading else "", line.text) for line in lines)
    )
