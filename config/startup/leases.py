"""Renewing the leases of a web process's sockets: their seats, and their users' being online."""

from datetime import datetime

from accounts.friends import online
from accounts.plumbing import broadcast, last_commit
from tables.play import heartbeat, presence

Watchers = set[tuple[int, int]]
"""Table ids with user ids."""


class Leases:
    """At rest each is written once, ahead to the rest's end, and is taken back when its socket closes."""

    def __init__(self) -> None:
        self._ahead: tuple[Watchers, set[int]] = (set(), set())
        self._checked: tuple[str, datetime] | None = None
        self._online: set[int] = set()

    def renew(self, watchers: Watchers, user_ids: set[int]) -> None:
        until = heartbeat.rests_until()
        # Another process may have taken back a lease that this one holds too.
        state = (last_commit.mark(), until) if until else None
        if state and state == self._checked and (watchers, user_ids) == self._ahead:
            return
        presence.renew(self._ahead[0] - watchers)
        online.renew(self._ahead[1] - user_ids)
        self._ahead, self._checked = (watchers, user_ids) if until else (set(), set()), None
        presence.renew(watchers, seen_at=until)
        online.renew(user_ids, seen_at=until)
        self._checked = state
        if user_ids - self._online:
            # For its list of friends who are online.
            broadcast.changed(broadcast.LOBBY)
        self._online = user_ids
