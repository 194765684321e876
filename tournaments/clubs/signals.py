"""The signal that tells of a club's evenings."""

from enum import StrEnum

from django.dispatch import Signal


class News(StrEnum):
    PLANNED = "planned"
    CHANGED = "changed"
    """Its title or its start."""
    OPENED = "opened"
    CANCELLED = "cancelled"
    FINISHED = "finished"
    CORRECTED = "corrected"


evening_news = Signal()
"""`news`, a `News`, has happened to `evening`, which is saved with its results.

It is sent inside the transaction, perhaps under a table's lock. A receiver only writes a few rows, and cannot refuse.
"""
