"""How `tables` tells apps that it knows nothing of."""

from django.dispatch import Signal

time_lost = Signal()
"""The site was down from `since` until `now`. Sent once, inside the transaction that shifts the deadlines."""
