"""What a live page shows to each of its viewers, from one reading of the database.

A page has *parts*, which are pushed: elements with an id, drawn with no request, so that they hold no form's token.
All the rest is drawn by its view, for one person. The *stamp* is a hash of the facts that decide that rest, and a page
fetches itself again when it changes.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from functools import wraps
from hashlib import blake2b
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from accounts.languages.catalogue import readers_language
from accounts.models import User
from accounts.plumbing.compiled import compiled
from accounts.plumbing.paging import sought_in

P = ParamSpec("P")
R = TypeVar("R")
S = TypeVar("S", bound="Reading")


@dataclass(frozen=True)
class Viewer:
    user_id: int
    """0 for a visitor who is not logged in."""
    language: str
    page: str = ""
    """The page of its long list that they asked for."""
    sought: str = ""

    @classmethod
    def asking(cls, user_id: int, query: Mapping[str, Any]) -> Self:
        return cls(user_id, readers_language(), query.get("page", "")[:9], sought_in(query))

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls.asking(request.user.pk or 0, request.GET)


@dataclass(frozen=True)
class Sight:
    """What one viewer sees."""

    stamp: str
    parts: dict[str, SafeString]
    follows: frozenset[str] = frozenset()
    """Other topics whose changes show."""


class Reading(ABC):
    """One page's state, for these users. Its number of queries must not grow with them."""

    def __init__(self, name: str, user_ids: Collection[int]) -> None:
        """`name` is what follows the dot in the page's topic."""
        self.name, self.user_ids = name, [pk for pk in user_ids if pk]
        self.memo: dict[Hashable, Any] = {}

    def admits(self, user_id: int) -> bool:
        return True

    @abstractmethod
    def parts(self, viewer: Viewer) -> dict[str, SafeString]:
        """By name. One that is empty is not on the page."""

    @abstractmethod
    def facts(self, viewer: Viewer) -> object:
        """All that decides the rest of the page. Its `repr` must be the same in every process."""

    def follows(self, user_id: int) -> frozenset[str]:
        return frozenset()

    @property
    def lasts(self) -> float | None:
        """The seconds after which it is out of date although no change is announced, if it ever is."""
        return None

    def sight(self, viewer: Viewer) -> Sight:
        """Call it with the viewer's language active, and only for one whom it `admits`."""
        parts = {name: html for name, html in self.parts(viewer).items() if html}
        facts = (settings.PAGE_VERSION, self._bars.get(viewer.user_id), list(parts), self.facts(viewer))
        stamp = blake2b(repr(facts).encode(), digest_size=8).hexdigest()
        return Sight(stamp, parts, self.follows(viewer.user_id))

    @cached_property
    def _bars(self) -> dict[int, tuple[Any, ...]]:
        """What the site's header shows of each user."""
        return {row[0]: row for row in _names_and_credits(self.user_ids)} if self.user_ids else {}


@compiled
def _names_and_credits(user_ids: Collection[int]) -> QuerySet[Any, tuple[Any, ...]]:
    return User.objects.filter(pk__in=user_ids).values_list("pk", "name", "wallet__balance")


readings: dict[str, type[Reading]] = {}
"""By what precedes the dot in a topic. The apps above add theirs."""


def per_language(method: Callable[Concatenate[S, P], R]) -> Callable[Concatenate[S, P], R]:
    """Decorate a method of a reading, so that it runs once for each language and set of arguments."""

    @wraps(method)
    def once(self: S, /, *args: P.args, **kwargs: P.kwargs) -> R:
        key = (method, get_language(), args, *kwargs.items())
        if key not in self.memo:
            self.memo[key] = method(self, *args, **kwargs)
        result: R = self.memo[key]
        return result

    return once
