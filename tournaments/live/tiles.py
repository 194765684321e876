"""Draws a tournament's tile, for the lobby and the list of tournaments."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from django.utils.safestring import SafeString

from accounts.sockets.live_pages.drawing import NOTHING, draw_once
from tournaments.display.listing import Listed
from tournaments.models import Entry


def tile(listed: Listed, own: Entry | None) -> SafeString:
    facts = (listed.facts, own and (own.state, own.place, own.won))
    seen = partial(replace, listed, own=own)
    return draw_once("tournaments/parts/tile.html", facts, seen=seen, it=listed.tournament)


def tiles(listed: Iterable[Listed], own: Callable[[Listed], Entry | None] = lambda it: it.own) -> SafeString:
    items = "".join(f'<li id="tile-{it.tournament.code}">{tile(it, own(it))}</li>' for it in listed)
    return SafeString(f'<ul class="tiles dated">{items}</ul>') if items else NOTHING
