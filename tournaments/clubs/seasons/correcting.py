"""Correcting a night in the club's record, and deleting one that was entered by hand. No chip or credit moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from django.utils.translation import gettext as _

from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.plumbing.stale_forms import digest
from accounts.refusal import Refused
from engine.season import Finish, placed
from tournaments.clubs.records import announce
from tournaments.clubs.seasons import days, record
from tournaments.clubs.seasons.roster import Person, Roster
from tournaments.clubs.signals import News
from tournaments.models import Correction, Evening, Result


class ChangedMeanwhile(Refused):
    """Somebody else has corrected the night since the page was opened."""


@dataclass(frozen=True)
class Placing:
    person: Person
    place: Decimal | int
    """Only the order matters, so 2.5 puts somebody between second and third."""
    knock_outs: int = 0
    played_as: int | None = None
    """The linked line whose name was typed."""
    instead_of: int | None = None
    """The player whose row this was. If they are gone from the night, this one takes its entry and prize."""


def has_places(evening: Evening) -> bool:
    return evening.status == Evening.Status.FINISHED and evening.kind != Evening.Kind.CASH


def facts_of(club: Club, evening: Evening) -> record.Facts:
    rows = evening.results.values_list("player", "place", "knock_outs") if has_places(evening) else ()
    return record.night_facts(club, evening, (Finish(pk, place or 0, count) for pk, place, count in rows))


def fingerprint(club: Club, evening: Evening) -> str:
    return digest(facts_of(club, evening))


def correct_night(
    *,
    club_id: int,
    by: User,
    evening_id: int,
    title: str | None = None,
    day: date | None = None,
    counts: bool | None = None,
    placings: Sequence[Placing] | None = None,
    seen: str = "",
    reason: str = "",
    is_news: bool = True,
) -> bool:
    """Change what is given, and say whether anything did change. `seen` is the `fingerprint` of what was shown."""
    with managing(club_id, by) as club:
        if (evening := club.evenings.filter(pk=evening_id).first()) is None:
            raise Refused(_("That night has been deleted."))
        is_finished = evening.status == Evening.Status.FINISHED
        if not is_finished and (title or day or placings is not None):
            raise Refused(_("Only a finished evening can be corrected."))
        if evening.kind == Evening.Kind.CASH and (counts or placings is not None):
            raise Refused(_("A cash game has no places, and does not count toward a season."))
        before = facts_of(club, evening)
        if day and day != days.day_of(club, evening.starts_at):
            _move(club, evening, day)
        evening.title, evening.counts = title or evening.title, evening.counts if counts is None else counts
        # A game that is still on writes its own title and times.
        evening.save(update_fields=["counts", *(("title", "starts_at", "ended_at") if is_finished else ())])
        if placings is not None:
            _place(Roster(club), evening, placings)
        if (after := facts_of(club, evening)) == before:
            return False
        if seen and seen != digest(before):
            raise ChangedMeanwhile(
                _(
                    "This night changed after you opened the page, as its record below shows. Save again to "
                    "replace that."
                )
            )
        record.write(
            club,
            by,
            Correction.Kind.NIGHT_CORRECTED,
            before=before,
            after=after,
            evening=evening,
            reason=reason,
        )
        if is_finished and is_news:
            announce(evening, News.CORRECTED)
        return True


def delete_night(*, club_id: int, by: User, evening_id: int, reason: str = "") -> None:
    with managing(club_id, by) as club:
        if (evening := club.evenings.filter(pk=evening_id).first()) is None:
            return
        if evening.kind != Evening.Kind.ELSEWHERE:
            raise Refused(
                _("An evening that was played here cannot be deleted. Mark it as not counting instead.")
            )
        record.write(club, by, Correction.Kind.NIGHT_DELETED, before=facts_of(club, evening), reason=reason)
        evening.delete()


def finishes_of(placings: Sequence[Placing], lines: dict[str, int]) -> list[Finish]:
    seen = set()
    for each in placings:
        if (line := lines[each.person.key]) in seen:
            raise Refused(fill(_("{name} is in the night twice."), name=each.person.name))
        seen.add(line)
    order = {place: at for at, place in enumerate(sorted({each.place for each in placings}))}
    return placed(Finish(lines[each.person.key], order[each.place], each.knock_outs) for each in placings)


def _move(club: Club, evening: Evening, day: date) -> None:
    if why_not := days.why_not_played(club, day):
        raise Refused(why_not)
    moved = datetime.combine(day, evening.starts_at.astimezone(club.zone).time(), club.zone)
    if evening.ended_at:
        evening.ended_at += moved - evening.starts_at
    evening.starts_at = moved


def _place(roster: Roster, evening: Evening, placings: Sequence[Placing]) -> None:
    results = {result.player_id: result for result in evening.results.all()}
    if len(placings) < min(2, len(results)):
        raise Refused(_("A night needs two players. Mark it as not counting instead."))
    lines = roster.lines_for([each.person for each in placings])
    given = {lines[each.person.key]: each for each in placings}
    gone = {pk: result for pk, result in results.items() if pk not in given}
    for player, place, knock_outs in finishes_of(placings, lines):
        if player not in results:
            results[player] = gone.pop(given[player].instead_of or 0, Result(evening=evening))
            results[player].player_id, results[player].played_as_id = player, given[player].played_as
        results[player].place, results[player].knock_outs = place, knock_outs
    Result.objects.filter(pk__in=[result.pk for result in gone.values()]).delete()
    kept = [results[player] for player in given]
    Result.objects.bulk_update(
        [each for each in kept if each.pk], ["player", "played_as", "place", "knock_outs"]
    )
    Result.objects.bulk_create(each for each in kept if not each.pk)
