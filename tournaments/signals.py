from django.dispatch import Signal

dealing = Signal()
"""`tournament` is about to deal at `table_id`. Sent under the tournament's lock, for a rehearsal's checks."""
