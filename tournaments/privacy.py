"""What tournaments forget of a deleted account, beside its name in their titles and logs."""

from collections.abc import Callable

from accounts.models import User
from tournaments.models import Entry, EntryNotice, Tournament


def forget(user: User, rename: Callable[[str], str]) -> None:
    """Erase a user's notices and reasons for removal. `rename` replaces their former names in a text."""
    EntryNotice.objects.filter(user=user).delete()
    Entry.objects.filter(user=user).exclude(removal_reason="").update(removal_reason="")
    edited = Tournament.objects.filter(creator=user, series_terms__isnull=False)
    for pk, usual in edited.values_list("pk", "series_terms"):
        if usual:
            edited.filter(pk=pk).update(series_terms=usual | {"name": rename(usual["name"])[:60]})
