"""The reading of the lobby."""

from collections.abc import Collection
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from accounts.friends import friend_lists
from accounts.models import Club, Member
from accounts.names import finder
from accounts.plumbing.compiled import compiled
from accounts.plumbing.paging import Pager
from accounts.sockets.live_pages.drawing import NOTHING, draw, draw_once, filled
from accounts.sockets.live_pages.reading import Reading, Viewer, per_language
from tables.models import Table
from tables.models.table import title_in_words
from tables.views import listed_tables
from tables.views.own_tables import OwnTable, own_tables
from tournaments.display import listing
from tournaments.live.own_events import OwnEvents
from tournaments.live.tiles import tiles
from tournaments.models import Evening

PAGE_LENGTH = 30
TURNS_SECONDS = 4.0
"""To announce each action to the lobby would cost more than to look at the tables that are in play."""
FRIENDS_SECONDS = 30.0
"""Nothing is announced when a friend's lease runs out."""


class LobbyReading(Reading):
    def parts(self, viewer: Viewer) -> dict[str, SafeString]:
        user_id = viewer.user_id
        own, clubs = self._own_tables.get(user_id, []), self._events.clubs[user_id]
        own_ids = {it.table.pk for it in own}
        of_clubs = [it for it in self._club_tables if it.club_id in clubs and it.pk not in own_ids]
        pager, ids = self._page(viewer.page, viewer.sought)
        listed = tuple(pk for pk in ids if viewer.sought or pk not in own_ids)
        tables = self._public_tables(pager, listed, viewer.sought)
        if not (tables or own or of_clubs):
            tables = draw_once("lobby/first_game.html", None)
        entries = self._events.entries[user_id]
        soon = self._soon_for(user_id if any(it.tournament.pk in entries for it in self._soon) else 0)
        return {
            "open_to_all": SafeString(f'<div id="open-to-all">{self._tournaments(soon)}{tables}</div>'),
            "own_tables": draw("lobby/own_tables.html", own=own, listed_below=listed) if own else NOTHING,
            "friends": _friends_panel(self._friends.get(user_id, [])),
            **{f"table-{it.pk}": self._tile(it) for it in of_clubs},
            **{f"club-{pk}": self._club(pk) for pk in sorted(clubs, key=lambda pk: self._clubs[pk].name)},
        }

    def facts(self, viewer: Viewer) -> object:
        user_id, clubs = viewer.user_id, self._events.clubs[viewer.user_id]
        nights = [(it, replies.get(user_id)) for it, replies in self._cash_nights.items() if it[1] in clubs]
        own = sorted(it.table.pk for it in self._own_tables.get(user_id, ()))
        return self._events.facts(user_id), nights, own

    def follows(self, user_id: int) -> frozenset[str]:
        return self._events.topics(user_id).union(*(it.topics for it in self._own_tables.get(user_id, ())))

    @property
    def lasts(self) -> float | None:
        if any(it.is_in_play for own in self._own_tables.values() for it in own):
            return TURNS_SECONDS
        is_anybody_online = any(it.is_online for friends in self._friends.values() for it in friends)
        return FRIENDS_SECONDS if is_anybody_online else None

    @per_language
    def _page(self, number: str, sought: str) -> tuple[Pager, list[int]]:
        found = self._public
        if sought:
            is_found = finder(sought)
            found = [it for it in found if is_found(title_in_words(it.title))]
        pager = Pager.at(number, count=len(found), length=PAGE_LENGTH, name=sought)
        ids = [it.pk for it in pager.cut(found)]
        if missing := [pk for pk in ids if pk not in self._loaded]:
            self._loaded.update((table.pk, table) for table in listed_tables.with_ids(missing))
        return pager, [pk for pk in ids if pk in self._loaded]

    @per_language
    def _public_tables(self, pager: Pager, ids: tuple[int, ...], sought: str) -> SafeString:
        if not (ids or sought or pager.has_other_pages):
            return NOTHING
        frame = draw_once("lobby/public_tables.html", (pager, sought), pager=pager, sought=sought)
        return filled(frame, listed_tables.as_items(self._tile(self._loaded[pk]) for pk in ids))

    @per_language
    def _tile(self, table: Table) -> SafeString:
        return listed_tables.tile(table)

    @per_language
    def _soon_for(self, user_id: int) -> SafeString:
        return tiles(self._soon, lambda it: self._events.entries[user_id].get(it.tournament.pk))

    @per_language
    def _tournaments(self, soon: SafeString) -> SafeString:
        offers = {} if soon else self._quickest_offers
        facts = [(it.standing.pk, it.bots_fill) if it else None for it in offers.values()]
        return draw_once("tournaments/parts/in_lobby.html", (soon, *facts), soon=soon, **offers)

    @per_language
    def _club(self, pk: int) -> SafeString:
        club = self._clubs[pk]
        return draw_once("lobby/own_club.html", (pk, club.code, club.name, club.member_count), club=club)

    @cached_property
    def _public(self) -> list[listed_tables.PublicTable]:
        return listed_tables.public_tables()

    @cached_property
    def _loaded(self) -> dict[int, Table]:
        """The public tables of the pages that are open."""
        return {}

    @cached_property
    def _soon(self) -> list[listing.Listed]:
        return listing.starting_soon()

    @cached_property
    def _quickest_offers(self) -> dict[str, listing.Offer | None]:
        offers = sorted(listing.offers(), key=lambda offer: not offer.bots_fill)
        return {
            "sit_and_go": next((offer for offer in offers if not offer.standing.is_spin), None),
            "spin": next((offer for offer in offers if offer.standing.is_spin), None),
        }

    @cached_property
    def _own_tables(self) -> dict[int, list[OwnTable]]:
        return own_tables(self.user_ids)

    @cached_property
    def _events(self) -> OwnEvents:
        return OwnEvents(self.user_ids)

    @cached_property
    def _clubs(self) -> dict[int, Any]:
        return {club.pk: club for club in _clubs(self._events.all_clubs)}

    @cached_property
    def _club_tables(self) -> list[Table]:
        return listed_tables.of_clubs(clubs) if (clubs := self._events.all_clubs) else []

    @cached_property
    def _cash_nights(self) -> dict[tuple[Any, ...], dict[int, str]]:
        """Each with its replies, by user."""
        nights: dict[tuple[Any, ...], dict[int, str]] = {}
        for *night, user_id, reply in _cash_nights(clubs) if (clubs := self._events.all_clubs) else ():
            nights.setdefault(tuple(night), {})[user_id] = reply
        return nights

    @cached_property
    def _friends(self) -> dict[int, list[friend_lists.Friend]]:
        return friend_lists.by_user(self.user_ids)


def _friends_panel(friends: list[friend_lists.Friend]) -> SafeString:
    if not friends:
        return NOTHING
    present = [friend for friend in friends if friend.is_online]
    return draw_once("lobby/friends_online.html", tuple(friends), friends=friends, friends_online=present)


@compiled
def _clubs(ids: Collection[int]) -> QuerySet[Any]:
    members = Count("members", filter=Q(members__state=Member.State.ADMITTED))
    return Club.objects.filter(pk__in=ids).annotate(member_count=members).only("name", "code")


@compiled
def _cash_nights(club_ids: Collection[int]) -> QuerySet[Any, tuple[Any, ...]]:
    planned = Evening.objects.filter(club__in=club_ids, kind=Evening.Kind.CASH, status=Evening.Status.PLANNED)
    columns = ("pk", "club", "title", "starts_at", "answers__member__user", "answers__reply")
    return planned.order_by("pk").values_list(*columns)
