"""Scenes as HTML: what changed, rendered once for the whole table, or everything for one viewer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from engine.commentary import Line
from tables.display.door import BEHIND_CLOSED_DOORS
from tables.display.layout import places
from tables.display.scene import QUEUED, WATCHERS, Fragments, Scene, scene
from tables.play.live import LiveTable
from tables.sockets import broadcast


def push(live: LiveTable, before: Scene, after: Scene) -> None:
    told = len(before.log) if before.hand_number == after.hand_number else 0
    lines = _log([*map(Line, live.notes), *after.log[told:]])
    log = format_html('<ol id="log" hx-swap-oob="beforeend">{}</ol>', lines) if lines else ""
    # Whoever sat down or left has the table turned round, and so needs all of it.
    moved = {user_id for user_id, _ in before.positions.items() ^ after.positions.items()}
    message = {
        "type": "push",
        "version": live.table.version,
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


def whole_table(table_id: int, user_id: int) -> Whole:
    live = LiveTable.read(table_id)
    context = drawing(live, user_id)
    return Whole(
        live.table.version,
        live.table.code,
        context["may_watch"],
        render_to_string("table/whole.html", context),
    )


def drawing(live: LiveTable, user_id: int) -> dict[str, Any]:
    """The context of the templates that draw a whole table for one viewer."""
    now = scene(live)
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
        "log": _log(now.log if may_watch else ()),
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
