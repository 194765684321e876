"""Telling an evening's guests of its news, so that their lobbies and waiting pages keep up."""

from typing import Any

from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from tournaments.models import Evening


def tell_guests(evening: Evening, **kwargs: Any) -> None:
    """They may not watch the club's topic, which would tell of its other games."""
    for user_id in evening.pass_holders.filter(is_shut_out=False).values_list("user", flat=True):
        after_commit(broadcast.changed, broadcast.user_group(user_id))
