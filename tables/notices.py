"""What a user is told on every page, until it no longer holds: a seat won or lost, say, or an invitation."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from accounts.models import User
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


def notices_for(user: User, *, here: str) -> list[Notice]:
    answers: list[tuple[Any, Any]] = signals.gathering_notices.send(User, user=user)
    gathered = [notice for _, notices in answers for notice in notices or ()]
    return [notice for notice in gathered if not here or here not in (notice.path, notice.told_at)]
