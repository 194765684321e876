"""Making a tournament for somebody, and changing its terms before it starts."""

from collections.abc import Collection
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import clock
from accounts.clubs.locking import managing, tell_pages
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.request_keys import request_key
from accounts.refusal import Refused
from tables import catalogue
from tables.wording.games import game_name
from tournaments.models import EntryNotice, Evening, Tournament
from tournaments.running import club_limits, notifying, series, term_changes, term_checks, terms
from tournaments.running.change import changing
from tournaments.running.live import LiveEvent, Logged
from tournaments.running.permissions import is_site_director, require_director

MAX_WAITING = 10
"""To start or to end, of the tournaments made by somebody outside the group."""
_NEVER_CHANGED = ("kind", "is_private", "is_for_chips")


class StaleEdit(Refused):
    """The terms have changed since the form was drawn."""


class MadeAlready(Exception):
    """The same form has been sent before, and made `tournament`."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament


def schedule(*, by: User, conditions: terms.Terms, form_id: str = "", counts: bool = True) -> Tournament:
    """Make a tournament.

    Anybody can make a Sit & Go, or a private tournament. `form_id` is drawn for each form that is shown.
    Only its managers can make a club's, and `counts` says whether that counts toward its season.
    """
    _require_rights(by, conditions)
    # With the terms, since somebody may go back to the form to make a different one.
    key = form_id and request_key(form_id, conditions.columns())
    if conditions.club_id:
        return _schedule_for_club(conditions.club_id, by, conditions, key, counts)
    with transaction.atomic():
        # Without the lock, tournaments made together would each count the others as not yet made.
        User.objects.select_for_update(no_key=True).get(pk=by.pk)
        unfinished = Tournament.objects.filter(creator=by, club=None, ended_at=None)
        if key and (made := unfinished.filter(form_key=key).first()):
            raise MadeAlready(made)
        if not is_site_director(by) and unfinished.count() >= MAX_WAITING:
            raise Refused(
                fill(
                    _("You have {most} tournaments waiting or under way, which is the most at a time."),
                    most=MAX_WAITING,
                )
            )
        return terms.create(conditions, creator=by, form_key=key)


def _schedule_for_club(club_id: int, by: User, conditions: terms.Terms, key: str, counts: bool) -> Tournament:
    if not conditions.is_private:
        raise Refused(_("A club’s games are private."))
    with managing(club_id, by):
        if key and (made := Tournament.objects.filter(club=club_id, ended_at=None, form_key=key).first()):
            raise MadeAlready(made)
        club_limits.require_room(club_id)
        tournament = terms.create(conditions, creator=by, form_key=key)
        Evening.objects.filter(tournament=tournament).update(counts=counts)
    return tournament


def edit(
    *,
    tournament_id: int,
    by: User,
    conditions: terms.Terms,
    terms_shown: str = "",
    this_date_only: bool = False,
    counts: bool | None = None,
) -> None:
    """Change a tournament's terms. `terms_shown` is the `fingerprint` of those that the director started from."""
    with changing(tournament_id) as event:
        tournament = event.tournament
        require_director(by, tournament, Tournament.Status.REGISTERING)
        conditions = replace(conditions, club_id=tournament.club_id)
        _require_rights(by, conditions, kept=tournament.rotation.keys)
        if not tournament.is_scheduled:
            # When its bots come is set by the first registration, which may be newer than the form.
            conditions = replace(conditions, starts_at=tournament.starts_at)
        _require_unlocked(event, conditions)
        before, usual = term_changes.fingerprint(tournament), series.usual_terms(tournament)
        missed = term_changes.changed_since(terms_shown, tournament) if terms_shown else []
        missed_values = term_changes.new_values(tournament, missed)

        for name, value in conditions.columns().items():
            setattr(tournament, name, value)
        tournament.game, tournament.mix = conditions.game, conditions.mix
        tournament.structure = conditions.structure
        changed = term_changes.changed_since(before, tournament)
        # A form that is sent twice is stale too, but changes nothing.
        if missed and changed:
            raise StaleEdit(
                fill(
                    _(
                        "This was changed after you opened the form. {changes} Nothing is saved yet: save again to "
                        "replace that with what is here."
                    ),
                    changes=" ".join(missed_values),
                )
            )
        is_series = Tournament.Repeats.NEVER not in (usual.repeats, conditions.repeats)
        usually_counts = series.usually_counts(tournament)
        is_unusual = replace(usual, repeats=conditions.repeats) != conditions or counts not in (
            None,
            usually_counts,
        )
        is_exception = is_series and this_date_only and is_unusual
        tournament.series_terms = series.dump(usual, counts=usually_counts) if is_exception else None
        if counts is not None and tournament.club_id:
            Evening.objects.filter(tournament=tournament).update(counts=counts)
            tell_pages(tournament.club_id)
        for term in changed:
            event.log(Logged.TERM_CHANGED, by=by, term=term, value=term_changes.value_of(tournament, term))
        if news := term_changes.OF_PLAY.intersection(changed):
            notifying.notify(event, event.entries, EntryNotice.Kind.CHANGED, by=by, terms=news)


def _require_unlocked(event: LiveEvent, conditions: terms.Terms) -> None:
    tournament, old = event.tournament, terms.Terms.of(event.tournament)
    if (
        any(getattr(old, name) != getattr(conditions, name) for name in _NEVER_CHANGED)
        or tournament.standing_id
    ):
        raise Refused(_("This tournament's conditions cannot be changed."))
    if not (players := event.entries.count()):
        return
    if players > conditions.most_players:
        raise Refused(fill(_("{players:,} players have registered already."), players=players))
    if tournament.is_for_chips:
        return
    if any(getattr(old, name) != getattr(conditions, name) for name in terms.FIXED_BY_AN_ENTRY):
        raise Refused(_("Somebody has registered, so the entry and prize terms cannot change."))
    if Tournament(**conditions.columns()).smallest_field != tournament.smallest_field:
        raise Refused(
            fill(
                _(
                    "Somebody has registered, so bots must still bring the field up to {players:,}: their "
                    "entries are part of the pool. Put back the seats a table, or the most entrants."
                ),
                players=tournament.smallest_field,
            )
        )


def _require_fit_for_public(conditions: terms.Terms, kept: Collection[str]) -> None:
    if conditions.is_for_chips:
        raise Refused(_("Only a private tournament can be for chips only."))
    allowed = {*catalogue.on_offer(), *kept}
    for key, game in conditions.mix.games if conditions.mix else [(conditions.game_key, conditions.game)]:
        if key not in allowed:
            raise Refused(
                fill(
                    _("{game} is for private play. Make the tournament private, or choose another game."),
                    game=game_name(game.name),
                )
            )


def _require_rights(by: User, conditions: terms.Terms, kept: Collection[str] = ()) -> None:
    """`kept` are the keys of the games that it has already, which may have been retired since."""
    term_checks.require_sound(conditions)
    if not conditions.is_private:
        _require_fit_for_public(conditions, kept)
    if conditions.kind == Tournament.Kind.SCHEDULED and (conditions.starts_at or clock.now()) <= clock.now():
        raise Refused(_("The start must be in the future."))
    if is_site_director(by):
        return
    if conditions.guarantee:
        raise Refused(_("Only the site's directors can guarantee a pool."))
    if conditions.kind == Tournament.Kind.SCHEDULED and not conditions.is_private:
        raise Refused(_("Only the site's directors can schedule a public event."))
