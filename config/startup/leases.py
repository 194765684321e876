"""Renewing the leases of a web process's sockets: their seats, and their users' being online."""

from accounts.friends import online
from accounts.plumbing import broadcast
from tables.play import heartbeat, presence

Watchers = set[tuple[int, int]]
"""Table ids with user ids."""


class Leases:
    """At rest each is written once, ahead to the rest's end, and is taken back when its socket closes."""

    def __init__(self) -> None:
        self._seats_ahead: Watchers = set()
        self._users_ahead: set[int] = set()
        self._online: set[int] = set()

    def renew(self, watchers: Watchers, user_ids: set[int]) -> None:
        """At rest, call it after any write: another process may have taken back a lease that this one holds too."""
        until = heartbeat.rests_until()
        closed = self._seats_ahead - watchers
        # A seat that is locked is taken back next time, or it would stay connected for as long as the rest.
        still_ahead = set() if presence.renew(closed) else closed
        online.renew(self._users_ahead - user_ids)
        self._seats_ahead = still_ahead | watchers if until else still_ahead
        self._users_ahead = user_ids if until else set()
        presence.renew(watchers, seen_at=until)
        online.renew(user_ids, seen_at=until)
        if user_ids - self._online:
            # For its list of friends who are online.
            broadcast.changed(broadcast.LOBBY)
        self._online = user_ids
