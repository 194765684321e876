"""The signal that a rehearsal listens to."""

from django.dispatch import Signal

dealing = Signal()
"""`tournament` is about to deal at `table_id`, and the seats in `leaving` are out. Sent under its lock."""
