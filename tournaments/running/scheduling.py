"""Making a tournament for somebody, and changing its terms before it starts."""

from dataclasses import replace

from django.db import transaction
from django.utils.text import get_text_list

from accounts import clock
from accounts.models import User
from accounts.refusal import Refused
from tournaments.models import Tournament
from tournaments.running import terms
from tournaments.running.change import changing
from tournaments.running.rights import is_site_director, require_director

MOST_WAITING = 10
"""To start or to end, of the tournaments made by somebody outside the group."""
FIXED_BY_AN_ENTRY = (
    "entry",
    "guarantee",
    "shares",
    "re_entries",
    "late_levels",
    "least_players",
    "bots_fill",
)
"""The terms that decide what a player pays, and what they can win."""

_TERMS_IN_WORDS = {
    "name": "the name",
    "game": "the game",
    "starts_at": "the start",
    "repeats": "how it repeats",
    "entry": "the entry",
    **dict.fromkeys(("guarantee", "shares"), "the prizes"),
    **dict.fromkeys(("least_players", "most_players"), "the number of players"),
    "table_size": "the table size",
    "stack": "the stack",
    "structure": "the levels",
    "antes": "the antes",
    "turn_seconds": "the time for a turn",
    "late_levels": "late registration",
    "re_entries": "re-entry",
    "bots_fill": "bots",
}


def schedule(*, by: User, conditions: terms.Terms) -> Tournament:
    """Anybody can make a Sit & Go, or a private tournament."""
    _require_rights(by, conditions)
    with transaction.atomic():
        # Without the lock, tournaments made together would each count the others as not yet made.
        User.objects.select_for_update(no_key=True).get(pk=by.pk)
        unfinished = Tournament.objects.filter(creator=by, ended_at=None)
        if not is_site_director(by) and unfinished.count() >= MOST_WAITING:
            raise Refused(
                f"You have {MOST_WAITING} tournaments waiting or under way, which is the most at a time."
            )
        return terms.create(conditions, creator=by)


def edit(*, tournament_id: int, by: User, conditions: terms.Terms) -> None:
    with changing(tournament_id) as event:
        require_director(by, event.tournament, Tournament.Status.REGISTERING)
        tournament, old = event.tournament, terms.Terms.of(event.tournament)
        _require_rights(by, conditions)
        if (players := event.entries.count()) and any(
            getattr(old, n) != getattr(conditions, n) for n in FIXED_BY_AN_ENTRY
        ):
            raise Refused("Somebody has registered, so the entry and prize terms cannot change.")
        if players > conditions.most_players:
            raise Refused(f"{players:,} players have registered already.")
        if conditions.kind != tournament.kind or tournament.standing_id:
            raise Refused("This tournament's conditions cannot be changed.")
        if not tournament.is_scheduled:
            # When its bots come is set by the first registration, which may be newer than the form.
            conditions = replace(conditions, starts_at=tournament.starts_at)
        for name, value in conditions.columns().items():
            setattr(tournament, name, value)
        tournament.game, tournament.structure = conditions.game, conditions.structure
        changed = (
            words
            for name, words in _TERMS_IN_WORDS.items()
            if getattr(old, name) != getattr(conditions, name)
        )
        if what := get_text_list(list(dict.fromkeys(changed)), "and"):
            event.log(f"Changed: {what}.", by)


def _require_rights(by: User, conditions: terms.Terms) -> None:
    if conditions.kind == Tournament.Kind.SCHEDULED and (conditions.starts_at or clock.now()) <= clock.now():
        raise Refused("The start must be in the future.")
    if is_site_director(by):
        return
    if conditions.guarantee:
        raise Refused("Only the site's directors can guarantee a pool.")
    if conditions.kind == Tournament.Kind.SCHEDULED and not conditions.is_private:
        raise Refused("Only the site's directors can schedule a public event.")
