"""What a user is told on every page, until it no longer holds: a seat won or lost, say, or an invitation."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from typing import Any, NamedTuple

from django.db.models import Exists, QuerySet

from accounts import clock
from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables import signals


class Words(NamedTuple):
    text: str
    button: str


@dataclass(frozen=True, kw_only=True)
class Notice:
    kind: str
    """Its `data-notice`."""
    words: Words
    path: str = ""
    """Where its button leads, if it has one. The notice is not shown on that page."""
    told_at: str = ""
    """The path of another page that says the same, on which it is not shown either."""
    leads_from: tuple[str, ...] = ()
    """A page at one of these paths follows the link by itself when the notice arrives."""
    dismiss_path: str = ""
    """Where a POST takes the notice down, if it can be."""
    avatar: str = ""
    """The key of the avatar of whom it is from."""


Gather = Callable[..., list[Notice]]
Probe = Callable[[int, datetime], QuerySet[Any, Any]]
"""Given a user's id and the time, it builds a query that has a row whenever they may have a kind of notice."""

_probes: list[Probe] = []


def unless_empty(*probes: Probe) -> Callable[[Gather], Gather]:
    """Decorate a receiver of `gathering_notices`. Most people have no notice, and one query then shows that."""
    _probes.extend(probes)

    def decorate(gather: Gather) -> Gather:
        @wraps(gather)
        def receiver(user: User, empty: Collection[Probe] = (), **kwargs: Any) -> list[Notice]:
            return [] if all(probe in empty for probe in probes) else gather(user, **kwargs)

        return receiver

    return decorate


@compiled
def _probe_all(user_id: int, now: datetime) -> QuerySet[Any, Any]:
    return User.objects.filter(pk=user_id).values_list(*(Exists(probe(user_id, now)) for probe in _probes))


def notices_for(user: User, *, here: str) -> list[Notice]:
    rows = _probe_all(user.pk, clock.now())
    empty = {probe for row in rows for probe, has_rows in zip(_probes, row, strict=False) if not has_rows}
    answers: list[tuple[Any, Any]] = signals.gathering_notices.send(User, user=user, empty=empty)
    gathered = [notice for _, notices in answers for notice in notices or ()]
    return [notice for notice in gathered if not here or here not in (notice.path, notice.told_at)]
