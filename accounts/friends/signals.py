"""The signal that somebody's friends or requests have changed."""

from django.dispatch import Signal

friends_changed = Signal()
"""The friends, requests or mutes of each of `user_ids` have changed. Sent after the commit."""
