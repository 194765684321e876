"""Starting, changing, closing and deleting a season."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from accounts import clock
from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.plumbing.stale_forms import digest
from accounts.refusal import Refused
from engine.season import Formula, Scoring
from tournaments.clubs.seasons import days, record
from tournaments.clubs.seasons.points import plain
from tournaments.clubs.seasons.standings import Standings, counting_evenings, standings_of
from tournaments.clubs.seasons.wording import day_words
from tournaments.models import Correction, Evening, FinalNight, FinalStanding, Season

MAX_SEASONS = 200

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class SeasonTerms:
    name: str
    starts_on: date
    ends_on: date
    scoring: Scoring = Scoring()


def terms_of(season: Season) -> SeasonTerms:
    return SeasonTerms(season.name, season.starts_on, season.ends_on, season.scoring)


def suggested_terms(club: Club) -> SeasonTerms:
    """The next season follows the last, with its scoring. The first takes in every night played so far."""
    seasons, today = list(club.seasons.all()), days.today(club)
    names = {season.shown_name for season in seasons}
    name = next(
        name
        for at in range(1, MAX_SEASONS + 2)
        if (name := fill(_("Season {number}"), number=len(seasons) + at)) not in names
    )
    if seasons:
        starts_on, scoring = seasons[0].ends_on + _DAY, seasons[0].scoring
    else:
        first = counting_evenings(club).order_by("starts_at").first()
        starts_on, scoring = days.day_of(club, first.starts_at) if first else today, Scoring()
    begins = max(starts_on, today)
    return SeasonTerms(name, starts_on, date(begins.year + 1, begins.month, 1) - _DAY, scoring)


def start_season(*, club_id: int, by: User, terms: SeasonTerms) -> Season:
    with managing(club_id, by) as club:
        seasons = list(club.seasons.all())
        if same := next((season for season in seasons if terms_of(season) == terms), None):
            return same
        if len(seasons) >= MAX_SEASONS:
            raise Refused(fill(_("A club can have up to {most} seasons."), most=MAX_SEASONS))
        season = Season(club=club)
        _save(club, season, terms)
        record.write(club, by, Correction.Kind.SEASON_STARTED, after=record.season_facts(season))
        return season


def change_season(*, club_id: int, by: User, season_id: int, terms: SeasonTerms, reason: str = "") -> None:
    with managing(club_id, by) as club:
        season = _open_season(club, season_id)
        before = record.season_facts(season)
        _save(club, season, terms)
        if (after := record.season_facts(season)) != before:
            record.write(club, by, Correction.Kind.SEASON_CHANGED, before=before, after=after, reason=reason)


def delete_season(*, club_id: int, by: User, season_id: int) -> None:
    """Its nights stay."""
    with managing(club_id, by) as club:
        if club.seasons.filter(pk=season_id).exists():
            season = _open_season(club, season_id)
            record.write(club, by, Correction.Kind.SEASON_DELETED, before=record.season_facts(season))
            season.delete()


def why_not_close(club: Club, table: Standings) -> str | None:
    if not table.nights:
        return _("No night has scored in this season, so it has no champion. Change its dates, or delete it.")
    dates = days.span(club, table.season.starts_on, table.season.ends_on)
    if playing := club.evenings.filter(status=Evening.Status.ON, counts=True, starts_at__range=dates).first():
        return fill(
            _("“{title}” is still being played. Let it finish, or mark it as not counting."),
            title=playing.shown_title,
        )
    return None


def last_day_if_closed(club: Club, table: Standings) -> date:
    """A season that is closed early gives up its other days, so that tonight's game can count in the next."""
    played = max((night.day for night in table.nights), default=table.season.starts_on)
    return min(table.season.ends_on, max(played, days.today(club) - _DAY))


def fingerprint(table: Standings) -> str:
    return digest([(line.standing.player, line.standing.place, line.standing.points) for line in table.lines])


def close_season(*, club_id: int, by: User, season_id: int, seen: str = "", reason: str = "") -> None:
    """Freeze its places and points. `seen` is the `fingerprint` of the standings that the manager was shown."""
    with managing(club_id, by) as club:
        if club.seasons.filter(pk=season_id, closed_at__isnull=False).exists():
            return
        season = _open_season(club, season_id)
        table = standings_of(club, season)
        if why_not := why_not_close(club, table):
            raise Refused(why_not)
        if seen and seen != fingerprint(table):
            raise Refused(
                _("The standings changed after you opened this page. Look at them, and close it again.")
            )
        before = record.season_facts(season)
        _freeze(table)
        season.closed_at, season.ends_on = clock.now(), last_day_if_closed(club, table)
        season.save()
        champions = [line.standing.player for line in table.lines if line.standing.place == 1]
        season.champions.set(champions)
        after = record.season_facts(season) | {"champions": champions}
        record.write(club, by, Correction.Kind.SEASON_CLOSED, before=before, after=after, reason=reason)


def season_to_reach(seasons: list[Season], day: date) -> Season | None:
    """The open season that would take in an earlier day by starting sooner. `seasons` has the latest first."""
    following = next((season for season in reversed(seasons) if season.ends_on >= day), None)
    return following if following and not following.is_closed and following.starts_on > day else None


def cover(club: Club, by: User, day: date) -> None:
    """Start a first season, or move a season's start back, so that the day is in one."""
    if not (seasons := list(club.seasons.all())):
        start_season(club_id=club.pk, by=by, terms=suggested_terms(club))
    elif season := season_to_reach(seasons, day):
        change_season(
            club_id=club.pk, by=by, season_id=season.pk, terms=replace(terms_of(season), starts_on=day)
        )


def erase_club(club: Club, **kwargs: Any) -> None:
    club.seasons.all().delete()
    club.corrections.all().delete()


def _open_season(club: Club, season_id: int) -> Season:
    if (season := club.seasons.filter(pk=season_id).first()) is None:
        raise Refused(_("That season has been deleted."))
    if season.is_closed:
        raise Refused(fill(_("“{name}” is closed, and can no longer be changed."), name=season.shown_name))
    return season


def _save(club: Club, season: Season, terms: SeasonTerms) -> None:
    if terms.ends_on < terms.starts_on:
        raise Refused(_("The last day comes before the first."))
    others = club.seasons.exclude(pk=season.pk)
    if other := others.filter(starts_on__lte=terms.ends_on, ends_on__gte=terms.starts_on).first():
        first, last = day_words(other.starts_on), day_words(other.ends_on)
        raise Refused(
            fill(
                _("Seasons cannot overlap, and “{name}” runs from {first} to {last}."),
                name=other.shown_name,
                first=first,
                last=last,
            )
        )
    scoring = terms.scoring
    season.name, season.starts_on, season.ends_on = terms.name, terms.starts_on, terms.ends_on
    season.formula = scoring.formula.value
    season.listed_points = list(map(plain, scoring.listed)) if scoring.formula is Formula.LIST else []
    season.per_knock_out = Decimal(plain(scoring.per_knock_out))
    season.for_taking_part = Decimal(plain(scoring.for_taking_part))
    season.best, season.min_field = scoring.best, scoring.min_field
    season.save()


def _freeze(table: Standings) -> None:
    FinalNight.objects.bulk_create(
        FinalNight(
            season=table.season,
            evening_id=night.evening_id,
            title=night.title,
            day=night.day,
            scores=[
                [player, score.place, score.is_shared, score.knock_outs, str(score.points)]
                for player, score in night.scores.items()
            ],
        )
        for night in table.nights
    )
    FinalStanding.objects.bulk_create(
        FinalStanding(
            season=table.season,
            player_id=line.standing.player,
            place=line.standing.place,
            points=str(line.standing.points),
            dropped=sorted(line.standing.dropped),
        )
        for line in table.lines
    )
