"""Renewing the leases of a web process's sockets: their seats, and their users' being online."""

from accounts.friends import online
from accounts.plumbing import broadcast
from tables.play import heartbeat, presence

Watchers = set[tuple[int, int]]
"""Table ids with user ids."""


class Leases:
    """At rest each is written once, ahead to the rest's end, and is taken back when its socket closes."""

    def __init__(self) -> None:
        self._ahead: tuple[Watchers, set[int]] = (set(), set())
        self._online: set[int] = set()

    def renew(self, watchers: Watchers, user_ids: set[int]) -> None:
        """At rest, call it after any write: another process may have taken back a lease that this one holds too."""
        until = heartbeat.rests_until()
        presence.renew(self._ahead[0] - watchers)
        online.renew(self._ahead[1] - user_ids)
        self._ahead = (watchers, user_ids) if until else (set(), set())
        presence.renew(watchers, seen_at=until)
        online.renew(user_ids, seen_at=until)
        if user_ids - self._online:
            # For its list of friends who are online.
            broadcast.changed(broadcast.LOBBY)
        self._online = user_ids
