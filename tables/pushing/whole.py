"""Draws a whole table for one viewer: for its page, and for a socket that connects or has missed a push."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.languages.catalogue import readers_language
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from tables.display.layout import places
from tables.display.log import log_html
from tables.display.scene import QUEUED, WATCHERS, Scene, positions_at, scene
from tables.display.sitting_down import without_spectators
from tables.models import Table
from tables.play import rights
from tables.play.change import pause_for_error
from tables.play.live import LiveTable
from tables.pushing import readers

MAX_LINES = 500
"""Of the log in a whole table, which must fit in one message however long a raising war goes on."""


@dataclass(frozen=True)
class Whole:
    version: int
    code: str
    may_watch: bool
    html: str
    is_seated: bool
    is_manager: bool
    viewer: int
    """Whose private parts it has: the user's own, or those of all who watch."""
    place: str
    """Among the table's readers."""


@dataclass(frozen=True)
class _Public:
    """What is drawn once for all who may watch, or for all who may not."""

    parts: dict[str, SafeString]
    log: SafeString


def whole_tables(
    table_id: int, user_ids: Collection[int], *, will_follow: bool = False, as_read: LiveTable | None = None
) -> dict[int, Whole]:
    """Draw the table for each user id, in the active language. If they `will_follow` it, so is every later push.

    One that cannot be drawn is paused, or its players would time out blind.
    """
    live = as_read or LiveTable.read(table_id)
    if will_follow:
        positions = positions_at(live)
        places_read = {readers.place_of(positions.get(user_id)) for user_id in user_ids}
        if readers.register(live.table, readers_language(), places_read):
            live = LiveTable.read(table_id)
    try:
        return _draw_for_each(live, user_ids)
    except DATABASE_FAILURES:
        raise
    except Exception as error:
        if live.table.status != Table.Status.OPEN:
            raise
        pause_for_error(table_id, live.table.hand_number, error)
    return _draw_for_each(LiveTable.read(table_id), user_ids)


def page_context(live: LiveTable, user_id: int) -> dict[str, Any]:
    """The context of the templates that draw a whole table."""
    is_manager = bool(rights.managers_among(live.table, [user_id]))
    now = scene(live, {user_id, WATCHERS})
    return _context(live, now, user_id, _public(now, now.may_watch(user_id)), is_manager=is_manager)


def _draw_for_each(live: LiveTable, user_ids: Collection[int]) -> dict[int, Whole]:
    """Draw the table for each user. All who only watch share one drawing."""
    is_watched = not positions_at(live).keys() >= set(user_ids)
    now = scene(live, {*user_ids, WATCHERS} if is_watched else user_ids)
    managers = rights.managers_among(live.table, user_ids)
    viewers = {
        user_id: user_id if user_id in now.positions or user_id in managers else WATCHERS
        for user_id in user_ids
    }
    drawn = {}
    public = {may_watch: _public(now, may_watch) for may_watch in set(map(now.may_watch, viewers.values()))}
    for viewer in set(viewers.values()):
        context = _context(live, now, viewer, public[now.may_watch(viewer)], is_manager=viewer in managers)
        html = render_to_string("table/whole.html", context)
        drawn[viewer] = Whole(
            version=live.table.version,
            code=live.table.code,
            may_watch=context["may_watch"],
            html=html,
            is_seated=context["role"] == "seated",
            is_manager=viewer in managers,
            viewer=viewer if viewer in now.positions else WATCHERS,
            place=readers.place_of(now.positions.get(viewer)),
        )
    return {user_id: drawn[viewer] for user_id, viewer in viewers.items()}


def _public(now: Scene, may_watch: bool) -> _Public:
    parts = (
        now.public
        if may_watch
        else {name: now.public[name] for name in ("terms", "game")} | without_spectators()
    )
    lines = now.log.lines() if now.log and may_watch else []
    log = log_html([*lines[:1], *lines[1:][-MAX_LINES:]])
    return _Public({name: part.render() for name, part in parts.items()}, log)


def _context(
    live: LiveTable, now: Scene, user_id: int, public: _Public, *, is_manager: bool
) -> dict[str, Any]:
    may_watch, position = now.may_watch(user_id), now.positions.get(user_id)
    viewer = user_id if user_id in now.private else WATCHERS
    own = now.private[viewer] | (now.for_managers[viewer] if is_manager else {})
    parts = public.parts | {name: part.render() for name, part in own.items()}
    spots = places(live.table.size, max(0, position or 0)) if may_watch else []
    return {
        "table": live.table,
        "game": live.game,
        "may_watch": may_watch,
        "role": "watching" if position is None else "queued" if position == QUEUED else "seated",
        "places": [(place.spot, parts[f"chair-{place.position}"]) for place in spots],
        "parts": parts,
        "log": public.log,
    }
