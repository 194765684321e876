"""Saving nights that were played elsewhere."""

from datetime import date, datetime, time, timedelta

from django.utils.translation import gettext

from accounts import clock
from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.names import search_key
from accounts.refusal import Refused
from engine.notation.night_results.reader import Reading
from tournaments.clubs.records import announce
from tournaments.clubs.seasons import days, lifecycle, linking, record
from tournaments.clubs.seasons.correcting import correct_night, finishes_of
from tournaments.clubs.seasons.planning import Action, Choices, Plan, PlannedNight, plan_for
from tournaments.clubs.seasons.roster import Person, Roster
from tournaments.clubs.signals import News
from tournaments.models import Correction, Evening, Result

MAX_ENTERED = 5_000
"""Nights entered by hand, in one club."""
STILL_NEWS = timedelta(days=7)


def enter_nights(
    *, club_id: int, by: User, reading: Reading, choices: Choices, into_a_season: bool = False
) -> list[Evening]:
    """Save all that are new or replaced, or none. `into_a_season` starts or lengthens a season to take them in."""
    with managing(club_id, by) as club:
        roster = Roster(club)
        plan = plan_for(roster, reading, choices)
        if plan.faults:
            raise Refused(" ".join(plan.faults[:3]))
        if not (nights := plan.to_save):
            return []
        if club.evenings.filter(kind=Evening.Kind.ELSEWHERE).count() + len(nights) > MAX_ENTERED:
            raise Refused(
                fill(
                    gettext("A club can hold up to {most:,} nights that were played elsewhere."),
                    most=MAX_ENTERED,
                )
            )
        _keep_names(roster, by, plan)
        roster = Roster(club)
        added = _add(roster, by, [night for night in nights if night.action is Action.ADD], choices.counts)
        replaced = [_replace(roster, by, night) for night in nights if night.action is Action.REPLACE]
        if into_a_season and choices.counts:
            for day in sorted({days.day_of(club, evening.starts_at) for evening in added}):
                lifecycle.cover(club, by, day)
        # Old nights are no news, and a whole season of them would flood the club's chat.
        newest = max(reversed(added), key=lambda evening: evening.starts_at, default=None)
        if newest and clock.now() - newest.starts_at < STILL_NEWS:
            announce(newest, News.FINISHED)
        return added + replaced


def _keep_names(roster: Roster, by: User, plan: Plan) -> None:
    """Link each new name that was said to be somebody's, so that the next paste knows it."""
    used = {match.typed for night in plan.to_save for match, _, _ in night.rows}
    chosen = {
        search_key(match.typed): (Person(match.typed), match.person)
        for match in plan.matches
        if match.typed in used
        and match.person
        and match.person.key in roster.people
        and not roster.namesakes(match.typed)
    }
    lines = roster.lines_for([name for name, _ in chosen.values()])
    for name, person in chosen.values():
        linking.link(club_id=roster.club.pk, by=by, player_id=lines[name.key], to=person.key)


def _add(roster: Roster, by: User, nights: list[PlannedNight], counts: bool) -> list[Evening]:
    club = roster.club
    placings = [night.placings(roster) for night in nights]
    lines = roster.lines_for([each.person for night in placings for each in night])
    evenings = []
    for night, given in zip(nights, placings, strict=True):
        at = _moment(club, night.day or days.today(club))
        evening = club.evenings.create(
            kind=Evening.Kind.ELSEWHERE,
            status=Evening.Status.FINISHED,
            title=night.title,
            starts_at=at,
            ended_at=at,
            counts=counts,
        )
        finishes = finishes_of(given, lines)
        played_as = {lines[each.person.key]: each.played_as for each in given}
        Result.objects.bulk_create(
            Result(
                evening=evening, player_id=pk, played_as_id=played_as[pk], place=place, knock_outs=knock_outs
            )
            for pk, place, knock_outs in finishes
        )
        facts = record.night_facts(club, evening, finishes)
        record.write(club, by, Correction.Kind.NIGHT_ENTERED, after=facts, evening=evening)
        evenings.append(evening)
    return evenings


def _replace(roster: Roster, by: User, night: PlannedNight) -> Evening:
    assert night.like
    placings = night.placings(roster)
    correct_night(club_id=roster.club.pk, by=by, evening_id=night.like.pk, placings=placings, is_news=False)
    return night.like


def _moment(club: Club, day: date) -> datetime:
    """Noon, which keeps its date if the club's time zone is changed."""
    return min(datetime.combine(day, time(12), club.zone), clock.now())
