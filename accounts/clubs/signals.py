"""The signals by which a club reaches its games and records, in the apps above."""

from django.dispatch import Signal

member_left = Signal()
"""The user `user_id` has left `club`, or been removed or banned. Sent after the commit, with no lock held."""

member_ousted = Signal()
"""`member` is being removed or banned. Their row stays, so each receiver deletes what it gave them.

Sent inside the transaction.
"""

club_stopped = Signal()
"""`club` has been suspended or deleted. Sent after the commit, with no lock held, and perhaps more than once."""

club_erasing = Signal()
"""`club` is being deleted, and each receiver deletes its own rows. Sent inside the transaction."""
