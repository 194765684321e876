"""The clubs and unfinished tournaments of all a page's viewers, in a few queries for them all.

It is a part of what `visible_to` gives each of them: it leaves out passes and the next dates of a series.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from accounts.models import Member
from accounts.plumbing.compiled import compiled
from tournaments.models import Entry, Tournament
from tournaments.models.tournament import topic_of

UNFINISHED = (Tournament.Status.REGISTERING, Tournament.Status.RUNNING)


class OwnEvent(NamedTuple):
    pk: int
    club_id: int | None
    creator_id: int | None
    status: str
    name: str
    starts_at: Any
    code: str
    is_private: bool


class OwnEvents:
    def __init__(self, user_ids: Collection[int]) -> None:
        self.user_ids = user_ids

    @cached_property
    def clubs(self) -> defaultdict[int, list[int]]:
        """By user."""
        clubs = defaultdict(list)
        if self.user_ids:
            for user_id, club_id in _memberships(self.user_ids):
                clubs[user_id].append(club_id)
        return clubs

    @cached_property
    def all_clubs(self) -> set[int]:
        return {pk for ids in self.clubs.values() for pk in ids}

    @cached_property
    def entries(self) -> defaultdict[int | None, dict[int, Entry]]:
        """By user, and then by tournament."""
        entries: defaultdict[int | None, dict[int, Entry]] = defaultdict(dict)
        if self.user_ids:
            for entry in _entries(self.user_ids):
                entries[entry.user_id][entry.tournament_id] = entry
        return entries

    def of(self, user_id: int) -> list[OwnEvent]:
        """Those of their clubs, and any other that they made or entered."""
        clubs, entered = self.clubs[user_id], self.entries[user_id]
        return [
            it
            for it in self.events
            if (it.club_id in clubs if it.club_id else it.creator_id == user_id or it.pk in entered)
        ]

    def topics(self, user_id: int) -> frozenset[str]:
        """Of their private ones that have no club, and so are announced to no list."""
        return frozenset(topic_of(it.code) for it in self.of(user_id) if it.is_private and not it.club_id)

    def facts(self, user_id: int) -> object:
        entries = sorted((pk, it.state, it.seat_id) for pk, it in self.entries[user_id].items())
        return self.of(user_id), entries, self.clubs[user_id]

    @cached_property
    def events(self) -> list[OwnEvent]:
        if not self.user_ids:
            return []
        entered = {pk for entries in self.entries.values() for pk in entries}
        return list(map(OwnEvent._make, _events(self.user_ids, self.all_clubs, entered)))


@compiled
def _memberships(user_ids: Collection[int]) -> QuerySet[Any, tuple[int, int]]:
    return Member.objects.in_force().filter(user__in=user_ids).order_by("club").values_list("user", "club")


@compiled
def _entries(user_ids: Collection[int]) -> QuerySet[Entry]:
    return Entry.objects.entered().filter(user__in=user_ids, tournament__status__in=UNFINISHED)


@compiled
def _events(creators: Collection[int], clubs: Collection[int], ids: Collection[int]) -> QuerySet[Any, Any]:
    theirs = Q(creator__in=creators) | Q(club__in=clubs) | Q(pk__in=ids)
    return (
        Tournament.objects.filter(theirs, status__in=UNFINISHED).order_by("pk").values_list(*OwnEvent._fields)
    )
