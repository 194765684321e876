"""The signals by which running a tournament reaches rehearsals and clubs."""

from django.dispatch import Signal

dealing = Signal()
"""`tournament` is about to deal at `table_id`, and the seats in `leaving` are out. Sent under its lock."""

club_event_changed = Signal()
"""A club's `tournament` has been made, or saved with another name, start or status. Sent under its lock."""
