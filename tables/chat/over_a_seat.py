"""Pushes that change how a seat looks, and not the table: a reaction, or a new avatar."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string

from accounts.languages.choice import in_every_language
from accounts.plumbing import broadcast
from tables.models import Seat, Table


def push(seat: Seat, *, hidden_from: Sequence[int] = (), **shown: object) -> None:
    """`shown` is for `chat/over_a_seat.html`."""
    audience = None
    if not Table.objects.filter(pk=seat.table_id, allows_spectators=True).exists():
        people = Seat.objects.filter(table=seat.table_id, left_at=None, user__isnull=False)
        audience = list(people.values_list("user", flat=True))
    message = {
        "type": "chat",
        "html": in_every_language(lambda: render_to_string("chat/over_a_seat.html", {"seat": seat, **shown})),
        "hidden_from": list(hidden_from),
        "audience": audience,
        "is_new_avatar": "avatar" in shown,
    }
    broadcast.send(broadcast.table_group(seat.table_id), message)


def show_avatar(user_id: int, key: str, **kwargs: Any) -> None:
    for seat in Seat.objects.filter(user=user_id, left_at=None):
        push(seat, avatar=key)
