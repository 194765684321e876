"""The reading of the list of tournaments."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from accounts.plumbing.compiled import compiled
from accounts.sockets.live_pages.drawing import draw_once
from accounts.sockets.live_pages.reading import Reading, Viewer, per_language
from engine.tournament.spin import Odds
from tournaments.display import listing
from tournaments.display.listing import Listed, Offer
from tournaments.display.prizes import odds_rows
from tournaments.live.own_events import OwnEvents
from tournaments.live.tiles import tile, tiles
from tournaments.models import Entry
from tournaments.running import spin_odds

PLAYING_SECONDS = 10.0
"""Once a tournament's registration has closed, its knock-outs and breaks are not announced to the list."""


class ListingReading(Reading):
    def parts(self, viewer: Viewer) -> dict[str, SafeString]:
        user_id = viewer.user_id
        own = [self._listed[it.pk] for it in self._own.of(user_id) if it.pk in self._listed]
        entries = self._own.entries[user_id]
        # What is listed as their own is not listed again.
        theirs = frozenset(it.tournament.pk for it in own if not it.tournament.is_private)
        entered = frozenset(
            it.tournament.pk for it in own if it.tournament.standing_id and it.tournament.pk in entries
        )
        return {
            "to_come": self._to_come(theirs, entered),
            "recent": self._recent(frozenset(self._results.get(user_id, ()))),
            **{f"tile-{it.tournament.pk}": tile(it, entries.get(it.tournament.pk)) for it in own},
        }

    def facts(self, viewer: Viewer) -> object:
        return self._own.facts(viewer.user_id)

    def follows(self, user_id: int) -> frozenset[str]:
        return self._own.topics(user_id)

    @property
    def lasts(self) -> float | None:
        listed = (it.tournament for it in self._listed.values())
        return PLAYING_SECONDS if any(it.is_running and not it.is_stopped for it in listed) else None

    @per_language
    def _to_come(self, theirs: frozenset[int], entered: frozenset[int]) -> SafeString:
        public = self._public
        lists = {
            name: tiles(it for it in getattr(public, name) if it.tournament.pk not in theirs)
            for name in ("scheduled", "players_sit_and_gos", "running")
        }
        context = lists | {
            "sit_and_gos": [_offer(it, entered) for it in public.offers if not it.standing.is_spin],
            "spins": [_offer(it, entered) for it in public.offers if it.standing.is_spin],
            "odds": odds_rows(self._odds, entry=0),
        }
        return draw_once("tournaments/listing/to_come.html", repr(context), **context)

    @per_language
    def _recent(self, theirs: frozenset[int]) -> SafeString:
        shown = tiles(
            [it for it in self._public.recent if it.tournament.pk not in theirs][: listing.MAX_RECENT]
        )
        return draw_once("tournaments/listing/recent.html", shown, tiles=shown)

    @cached_property
    def _odds(self) -> tuple[Odds, ...]:
        return tuple(spin_odds.on_offer())

    @cached_property
    def _public(self) -> listing.PublicLists:
        return listing.public_lists()

    @cached_property
    def _own(self) -> OwnEvents:
        return OwnEvents(self.user_ids)

    @cached_property
    def _listed(self) -> dict[int, Listed]:
        """The unfinished ones, public or a viewer's own."""
        known = {it.tournament.pk: it for it in self._public.unfinished}
        if others := [it.pk for it in self._own.events if it.pk not in known]:
            known |= {it.tournament.pk: it for it in listing.with_ids(others)}
        return known

    @cached_property
    def _results(self) -> dict[int | None, set[int]]:
        """By user, the recently finished ones that they made or entered."""
        recent = [it.tournament for it in self._public.recent]
        entered = _entered(self.user_ids, [it.pk for it in recent]) if recent and self.user_ids else []
        results: dict[int | None, set[int]] = {}
        for user_id, pk in (
            *entered,
            *((it.creator_id, it.pk) for it in recent),
        ):
            results.setdefault(user_id, set()).add(pk)
        return results


@compiled
def _entered(user_ids: Collection[int], ids: Collection[int]) -> QuerySet[Any, tuple[int | None, int]]:
    return (
        Entry.objects.entered()
        .filter(user__in=user_ids, tournament__in=ids)
        .values_list("user", "tournament")
    )


def _offer(offer: Offer, entered: frozenset[int]) -> SafeString:
    is_in = offer.copy is not None and offer.copy.tournament.pk in entered
    standing = offer.standing
    facts = (standing.pk, standing.name, offer.rotation.name, offer.entry, offer.seats, offer.bots_fill)
    state = (offer.copy and offer.copy.facts, offer.top_multiplier, is_in)
    return draw_once("tournaments/listing/offer.html", (facts, state), offer=offer, is_in=is_in)
